import { sql as query } from "@cupel/db";
import { startTestStores } from "@cupel/testing/stores";
import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { balanceOf, createKey, expireReservations, grantCredits, newId, Till, takeBackCredits } from "../src/index.ts";

let stores, db, sql, till;
beforeAll(async () => {
  stores = await startTestStores();
  ({ db } = stores);
  sql = db.sql;
  till = new Till(db, { keepsReports: true, howToGetCredits: "" });
  await sql`create table delivered (id text primary key, key_id text not null)`;
});
afterAll(() => stores?.close());

const small = fc.integer({ min: 1, max: 4 });
const start = fc.record({ do: fc.constant("start"), size: small });
const end = fc.record({
  do: fc.constant("end"),
  which: fc.nat(),
  how: fc.constantFrom("verdict", "verdict", "partly", "error", "crash", "crash while storing"),
});
const step = fc.oneof(
  { arbitrary: start, weight: 4 },
  { arbitrary: end, weight: 4 },
  // Few payment ids, so that the same top-up or refund often arrives again.
  { arbitrary: fc.record({ do: fc.constant("top up"), payment: small }), weight: 2 },
  fc.record({ do: fc.constant("refund"), payment: small }),
  fc.record({ do: fc.constantFrom("expire", "new day") }),
);
const account = fc.record({ credits: fc.nat(4), dailyAllowance: fc.nat(3) });

/** One key, and the real till with work that ends when and how the steps say. */
class Scene {
  open = [];
  /** What should be so, kept without a look at the ledger. */
  paidFor = new Map();
  received = [];

  constructor(key, opening) {
    Object.assign(this, { key, opening });
  }

  run(step) {
    const { id } = this.key;
    const credits = step.payment * 2;
    switch (step.do) {
      case "start":
        return this.start(step.size);
      case "end":
        return this.open.splice(step.which % this.open.length, 1)[0]?.(step.how);
      case "top up":
        this.paidFor.set(step.payment, credits);
        return grantCredits(db, { id: `${id}:paid:${step.payment}`, keyId: id, credits });
      case "refund":
        return survive(
          db.transaction((tx) => takeBackCredits(tx, { id: `${id}:refund:${step.payment}`, keyId: id, credits })),
        );
      case "expire":
        return survive(this.expire());
      default:
        return this.newDay();
    }
  }

  /** Ends once the order holds its credits, or is refused them. */
  start(size) {
    return new Promise((started, failed) => {
      const work = (held) =>
        new Promise((finish, fail) => {
          this.open.push((how) => {
            if (how === "crash") return undefined;
            if (how === "error") fail(new Expected());
            else finish(this.goods(how === "partly" ? held.slice(1) : held, how === "crash while storing"));
            return sale;
          });
          started();
        });
      const ids = Array.from({ length: size }, () => newId("scan"));
      const sold = till.sell({ key: this.key }, { ids, least: 1, work });
      const sale = survive(sold.then((earned) => this.received.push(...earned)));
      sale.then(started, failed);
    });
  }

  goods(earned, crash) {
    const deliver = async (tx) => {
      await tx.execute(query`insert into delivered select unnest(${query.param(earned)}::text[]), ${this.key.id}`);
      if (crash) throw new Expected();
      return earned;
    };
    return { earned, verdicts: [], deliver };
  }

  /** Every reservation runs out, those of living scans too. */
  async expire() {
    await sql`
      update charges set expires_at = now() - interval '1 second'
      where id in (select id from charges where expires_at is not null for update skip locked)`;
    await expireReservations(db);
  }

  /** The clock cannot be moved on, so the past is moved back. */
  async newDay() {
    await sql`update api_keys set daily_day = daily_day - 1 where id = ${this.key.id}`;
    await sql`update charges set created_at = created_at - interval '1 day' where key_id = ${this.key.id}`;
  }

  async check() {
    const { id } = this.key;
    const charges = await sql`
      select id, bucket, expires_at is null as spent, created_at::date as day, created_at::date = current_date as today
      from charges where key_id = ${id}`;
    const refunds = await sql`select credits from credit_grants where key_id = ${id} and id like '%:refund:%'`;
    const delivered = await sql`select id from delivered where key_id = ${id}`;
    const balance = await balanceOf(db, id);

    const given = [this.opening.credits, ...this.paidFor.values(), ...refunds.map(({ credits }) => credits)];
    const paid = charges.filter(({ bucket }) => bucket === "paid");
    expect(balance.paid).toBe(given.reduce((sum, credits) => sum + credits) - paid.length);
    expect(balance.paid).toBeGreaterThanOrEqual(0);

    const daily = charges.filter(({ bucket }) => bucket === "daily");
    expect(balance.dailyLeft).toBe(this.opening.dailyAllowance - daily.filter(({ today }) => today).length);

    const ids = (rows) => rows.map((row) => row.id).sort();
    expect(ids(charges.filter(({ spent }) => spent))).toEqual(this.received.toSorted());
    expect(ids(delivered)).toEqual(this.received.toSorted());
    return charges;
  }
}

class Expected extends Error {}

/** The ledger must balance after refusals and staged failures. Any other error, such as a deadlock, fails the test. */
const survive = (work) =>
  work.catch((error) => {
    if (!(error instanceof Expected) && error.status !== 402) throw error;
  });

async function play(opening, rounds) {
  const { id } = await createKey(db, { kind: "trial", ...opening });
  const scene = new Scene({ id, unmetered: false }, opening);
  for (const together of rounds) {
    // Moving the past is two statements of the test's own, which nothing may come between.
    for (const step of together.filter((one) => one.do === "new day")) await scene.run(step);
    await Promise.all(together.filter((one) => one.do !== "new day").map((step) => scene.run(step)));
    await scene.check();
  }
  await scene.expire();
  expect((await scene.check()).filter(({ spent }) => !spent)).toEqual([]);
}

test("the ledger balances after every step of any sequence", async () => {
  const rounds = fc.array(fc.tuple(step), { minLength: 10, maxLength: 30 });
  await fc.assert(fc.asyncProperty(account, rounds, play), { seed: 1, numRuns: 25 });
});

test("the ledger balances when the steps race each other", async () => {
  const rounds = fc.array(fc.array(step, { minLength: 2, maxLength: 6 }), { minLength: 4, maxLength: 10 });
  await fc.assert(fc.asyncProperty(account, rounds, play), {
    seed: 2,
    numRuns: 30,
    endOnFailure: true,
  });
});
