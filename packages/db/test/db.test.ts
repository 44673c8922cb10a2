import { signalTree } from "@cupel/embedded-stores";
import { createLogger } from "@cupel/runtime";
import { startPgBouncer } from "@cupel/testing/pgbouncer";
import { MIGRATIONS, startTestStores } from "@cupel/testing/stores";
import { until } from "@cupel/testing/until";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { connect, isOutage, migrate, outageCause, sql as query, trialClaims, whileLeading } from "../src/index.ts";

const stores = await startTestStores({ migrated: false, local: true });
const { sql } = stores.db;
afterAll(() => stores.close());

test("many processes may migrate at once, and each migration is applied once", async () => {
  await Promise.all(Array.from({ length: 8 }, () => migrate(stores.databaseUrl, MIGRATIONS)));
  const applied = await sql`select from drizzle.__drizzle_migrations`;
  expect(applied.count).toBe(readMigrationFiles({ migrationsFolder: MIGRATIONS }).length);
});

test("the private Postgres wants its password", async () => {
  const stranger = connect(stores.databaseUrl.replace(/:\w+@/, ":guess@"));
  await expect(stranger.sql`select 1`).rejects.toMatchObject({ code: "28P01" });
  await stranger.close();
});

test("behind a pooler, more queries than connections are all answered", async () => {
  const pooler = await startPgBouncer(stores.databaseUrl);
  const db = connect(pooler.url, { max: 2, query_timeout: 10 });
  onTestFinished(() => db.close().finally(pooler.close));
  const sizes = Array.from({ length: 200 }, (_, n) => [1, 3000, 4090, 9000, 200_000][n % 5] + n);
  const lengthOf = async (size) => (await db.execute(query`select length(${"x".repeat(size)}::text)`))[0].length;
  expect(await Promise.all(sizes.map(lengthOf))).toEqual(sizes);
});

test("one process leads at a time, also after Postgres has crashed", async () => {
  const log = createLogger("test", { CUPEL_LOG_LEVEL: "silent" });
  const leaders = new Set();
  const stops = [0, 1].map((id) =>
    whileLeading(stores.db, "duty", log, () => {
      leaders.add(id);
      return async () => leaders.delete(id);
    }),
  );
  await until(() => leaders.size === 1, "a leader");
  await stores.postgres.crash();
  expect(isOutage(await sql`select 1`.catch((error) => error))).toBe(true);
  await until(() => leaders.size === 0, "the leader to step down");
  await stores.postgres.start();
  await until(() => leaders.size === 1, "a leader again");

  const [first] = leaders;
  await stops[first]();
  await until(() => leaders.has(1 - first), "the other to take over");
  expect(leaders.size).toBe(1);
  await stops[1 - first]();
  expect(isOutage(await sql`select nonsense`.catch((error) => error))).toBe(false);
});

test("a leader that has stopped renewing its lease is taken over", async () => {
  await sql`insert into leases values ('frozen duty', 'a frozen process', now() + interval '1 second')`;
  let leading = false;
  const stop = whileLeading(stores.db, "frozen duty", createLogger("test", { CUPEL_LOG_LEVEL: "silent" }), () => {
    leading = true;
    return async () => {};
  });
  await until(() => leading, "the takeover");
  await stop();
});

test("a frozen Postgres fails every wait and commits none of them later, while a slow statement runs on", async () => {
  const { db, postgres } = stores;
  const slow = connect(stores.databaseUrl);
  await slow.execute(query`select pg_sleep(4)`);
  await slow.close();

  signalTree(postgres.pid, "SIGSTOP");
  try {
    const waits = [
      db.select().from(trialClaims),
      db.transaction((tx) => tx.insert(trialClaims).values({ sourceHash: "late" })),
    ];
    const causes = await Promise.all(waits.map((wait) => wait.catch(outageCause)));
    expect(causes).toEqual(Array(2).fill("The database does not answer"));
  } finally {
    signalTree(postgres.pid, "SIGCONT");
  }
  await until(() => db.execute(query`select 1`).catch(() => false), "Postgres to be back");
  await until(
    async () =>
      (await sql`select from pg_stat_activity where xact_start is not null and application_name = 'cupel'`).count === 1,
    "the transaction to end",
  );
  expect(await db.select().from(trialClaims)).toEqual([]);
});
