import { commit, newId, reserve } from "@cupel/billing";
import { Checkout, Claim } from "@cupel/contract";
import { dropAbandonedCheckouts } from "@cupel/payments";
import { startStripe } from "@cupel/testing/stripe";
import { startSystem } from "@cupel/testing/system";
import { answer } from "@cupel/testing/tls";
import { until } from "@cupel/testing/until";
import { afterAll, beforeAll, describe, expect, test } from "vitest";

const WEBHOOK = "/v1/credits/stripe-webhook";
let system, stripe;

const credits = async (key) => (await system.get("/v1/usage", { key })).body.credits;
const checkout = async (bundle, key) =>
  Checkout.parse((await system.post("/v1/credits/checkout", { bundle }, { key })).body);
const claim = async ({ claim_secret }) => Claim.parse((await system.post("/v1/credits/claim", { claim_secret })).body);

function deliver(type, object, signing) {
  const { body, headers } = stripe.event(type, object, signing);
  return system.post(WEBHOOK, body, { headers });
}
const completed = (session) => deliver("checkout.session.completed", session);
const refund = ({ payment_intent, amount_total }, cents = amount_total) =>
  deliver("charge.refunded", { object: "charge", payment_intent, amount: amount_total, amount_refunded: cents });

async function bought(bundle) {
  const order = await checkout(bundle);
  const session = stripe.pay(order.url);
  return { order, session, key: (await claim(order)).api_key };
}

beforeAll(async () => {
  stripe = await startStripe();
  system = await startSystem({ env: stripe.env, services: ["gateway"] });
});
afterAll(() => Promise.all([system?.close(), stripe?.close()]));

describe("buying by card", () => {
  test("is listed among the ways to pay, and x402 is not", async () => {
    const { body } = await system.get("/v1/credits");
    expect(body.bundles).toEqual([
      { name: "starter", credits: 150, price_usd: 3 },
      { name: "pro", credits: 700, price_usd: 12 },
      { name: "scale", credits: 1600, price_usd: 25 },
    ]);
    expect(body.ways.map(({ method }) => method)).toEqual(["trial", "card", "operator"]);
    const topUp = await system.post("/v1/credits/topup", { bundle: "pro" }, { headers: { "x-payment": "e30=" } });
    expect([topUp.status, topUp.body.accepts, topUp.headers.has("payment-required")]).toEqual([402, [], false]);
    expect(topUp.body.detail).toContain("/v1/trial");
  });

  test("shows a working key once, to the holder of the claim secret, and only after payment", async () => {
    const order = await checkout("pro");
    const account = `${system.url}/#/account`;
    const session = stripe.session(order.url);
    expect(session).toMatchObject({ amount_total: 1200, success_url: account, cancel_url: account });
    expect(await claim(order)).toEqual({ status: "pending", bundle: "pro" });

    await completed(stripe.pay(order.url));
    for (const guess of [session.id, order.payment_id, "\0"]) {
      expect((await system.post("/v1/credits/claim", { claim_secret: guess })).status).toBe(404);
    }
    const { api_key: key, ...rest } = await claim(order);
    expect([rest, await claim(order)]).toEqual(Array(2).fill({ status: "paid", bundle: "pro", credits: 700 }));
    expect((await system.get("/v1/usage", { key })).body).toMatchObject({ credits: 700, kind: "paid" });

    const { sql } = system.stores.db;
    const kept = JSON.stringify([
      await sql`select * from payments`,
      await sql`select * from api_keys`,
      system.logs,
      session,
    ]);
    for (const secret of [key, order.claim_secret]) expect(kept).not.toContain(secret.slice(7));
  });

  test("credits once, however the webhooks repeat and race the buyer's return", async () => {
    const order = await checkout("starter");
    const session = stripe.pay(order.url);
    const race = Array.from({ length: 8 }, () => Promise.all([claim(order), completed(session)]));
    const results = await Promise.all(race);
    expect(results.map(([, { status }]) => status)).toEqual(Array(8).fill(200));
    const keys = results.flatMap(([{ api_key }]) => api_key ?? []);
    expect([keys.length, await credits(keys[0])]).toEqual([1, 150]);
  });

  test("tops up the key presented, and never shows or changes it", async () => {
    const key = await system.key({ credits: 5 });
    const order = await checkout("starter", key);
    await completed(stripe.pay(order.url));
    expect(await claim(order)).toEqual({ status: "paid", bundle: "starter", credits: 155 });
    expect(await credits(key)).toBe(155);
  });

  test("waits for a delayed payment, and ends an expired or failed one", async () => {
    const key = await system.key({ credits: 0 });
    const [slow, expired, failed] = await Promise.all([1, 2, 3].map(() => checkout("starter", key)));
    await completed({ ...stripe.session(slow.url), status: "complete" });
    stripe.session(expired.url).status = "expired";
    await deliver("checkout.session.async_payment_failed", stripe.session(failed.url));
    expect([(await claim(expired)).status, (await claim(failed)).status, await credits(key)]).toEqual([
      "expired",
      "expired",
      0,
    ]);
    await deliver("checkout.session.async_payment_succeeded", stripe.pay(slow.url));
    expect(await credits(key)).toBe(150);
  });

  test("is credited even when neither the webhook nor the buyer comes back", async () => {
    const key = await system.key({ credits: 0 });
    const order = await checkout("scale", key);
    stripe.pay(order.url);
    await system.stores.db.sql`update payments set check_at = now() where id = ${order.payment_id}`;
    expect(await until(() => credits(key), "the coordinator")).toBe(1600);
  });

  test("forgets an abandoned checkout after a month, and never a paid one", async () => {
    const { sql } = system.stores.db;
    const [abandoned, { order }] = [await checkout("pro"), await bought("pro")];
    await deliver("checkout.session.expired", { ...stripe.session(abandoned.url), status: "expired" });
    const ids = [abandoned.payment_id, order.payment_id];
    await sql`update payments set ended_at = now() - interval '31 days' where id in ${sql(ids)}`;
    await dropAbandonedCheckouts(system.stores.db);
    expect(await sql`select id from payments where id in ${sql(ids)}`).toEqual([{ id: order.payment_id }]);
  });

  test("lets the operator hand over a key that the buyer never collected", async () => {
    const order = await checkout("starter");
    expect((await system.cupel(["payments", "reissue", order.payment_id])).stderr).toContain("has not settled");
    await completed(stripe.pay(order.url));
    expect((await system.cupel(["payments", "list"])).stdout).toMatch(
      new RegExp(`${order.payment_id} .*key not delivered`),
    );
    const key = (await system.cupel(["payments", "reissue", order.payment_id])).stdout.trim();
    expect([(await claim(order)).api_key, await credits(key)]).toEqual([undefined, 150]);
  });

  test("refuses bad requests before Stripe hears of them, and says when Stripe is down", async () => {
    const start = (bundle, key) => system.post("/v1/credits/checkout", { bundle }, { key });
    const asked = stripe.requests.length;
    const refusals = [await start("mega"), await start("pro", "cupel_wrong"), await start("pro", await system.key())];
    expect([refusals.map(({ status }) => status), stripe.requests.length]).toEqual([[400, 401, 400], asked]);
    const recover = stripe.intercept("/v1/", answer(500, { error: { type: "api_error" } }));
    const { status, body } = await start("pro").finally(recover);
    expect([status, body.error]).toEqual([503, "stripe_unavailable"]);
  });
});

describe("the webhook", () => {
  test("believes only a fresh signature over that very body", async () => {
    const key = await system.key({ credits: 0 });
    const paid = { ...stripe.session((await checkout("scale", key)).url), payment_status: "paid" };
    const type = "checkout.session.completed";
    const genuine = stripe.event(type, { ...paid, payment_status: "unpaid" });
    const replies = [
      await deliver(type, paid, { secret: "whsec_other" }),
      await deliver(type, paid, { ageSeconds: 400 }),
      await system.post(WEBHOOK, genuine.body.replace("unpaid", "paid"), { headers: genuine.headers }),
      await system.post(WEBHOOK, stripe.event(type, paid).body),
      await system.post(WEBHOOK),
    ];
    expect([replies.map(({ status }) => status), await credits(key)]).toEqual([Array(5).fill(400), 0]);
  });

  test("accepts and ignores the account's other business", async () => {
    const replies = [
      await completed({ id: "cs_test_other", payment_status: "paid" }),
      await deliver("invoice.paid", {}),
      await refund({ payment_intent: null, amount_total: 100 }),
    ];
    expect(replies.map(({ status }) => status)).toEqual([200, 200, 200]);
  });
});

describe("a refund", () => {
  test("takes back its share of the credits, once, in whatever order it is told", async () => {
    const { session, key } = await bought("starter");
    await Promise.all([refund(session, 100), refund(session, 100)]);
    expect(await credits(key)).toBe(100);
    await Promise.all([refund(session, 200), refund(session, 100), completed(session)]);
    expect(await credits(key)).toBe(50);
  });

  test("takes only what is unspent, reserved credits included, and leaves later purchases alone", async () => {
    const { sql } = system.stores.db;
    const { order, session, key } = await bought("starter");
    const [{ key_id: keyId }] = await sql`select key_id from payments where id = ${order.payment_id}`;
    await commit(system.stores.db, keyId, [newId("scan")]);
    await reserve(system.stores.db, keyId, [newId("scan")]);
    await refund(session);
    const [reversal] = await sql`select credits from credit_grants where key_id = ${keyId} and credits < 0`;
    expect([await credits(key), reversal.credits]).toEqual([0, -149]);

    await completed(stripe.pay((await checkout("starter", key)).url));
    await refund(session);
    expect(await credits(key)).toBe(150);
  });

  test("counts even when it is told before the payment", async () => {
    const order = await checkout("starter");
    await refund(stripe.pay(order.url));
    expect(await claim(order)).toMatchObject({ status: "paid", credits: 0 });
  });

  test("is what a dispute amounts to", async () => {
    const { session, key } = await bought("pro");
    await deliver("charge.dispute.created", { object: "dispute", payment_intent: session.payment_intent });
    expect(await credits(key)).toBe(0);
  });
});
