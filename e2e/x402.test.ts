// Real money on a private chain: the official client pays, and the official facilitator code settles.
import { generateKeyPairSync, randomUUID } from "node:crypto";
import { once } from "node:events";
import { request as httpRequest } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { ScanReport, TopUp, WaysToPay } from "@cupel/contract";
import { freePort } from "@cupel/embedded-stores";
import { apiAt } from "@cupel/testing/api";
import { startChain, USDC } from "@cupel/testing/chain";
import { fromHeader, newBuyer, toHeader } from "@cupel/testing/chain-buyer";
import { startFacilitator } from "@cupel/testing/facilitator";
import { startNpmRegistry } from "@cupel/testing/npm-registry";
import { startOsvBucket } from "@cupel/testing/osv";
import { startSystem } from "@cupel/testing/system";
import { answer, send } from "@cupel/testing/tls";
import { until } from "@cupel/testing/until";
import { jwtVerify } from "jose";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { HONEST, inline, npm } from "./samples.ts";

const [SCAN, TOPUP, STARTER] = ["/v1/scan", "/v1/credits/topup", { bundle: "starter" }];
let chain, facilitator, registry, bucket, system, second, secondPort, payTo, takings;

const unique = () => inline(`${HONEST}// ${randomUUID()}\n`);
const credits = async (key) => (await system.get("/v1/usage", { key })).body.credits;
const earned = async () => Number(((await chain.dollars(payTo)) - takings).toFixed(6));
const scansRun = () => system.logs.filter((line) => line.includes('"scan done"') && line.includes("gateway")).length;
const attested = async ({ target_hash }) => (await system.get(`/v1/attestations/${target_hash}`)).body.found;
const receipt = ({ headers }) => fromHeader(headers.get("payment-response") ?? headers.get("x-payment-response"));
const sign = async (buyer, path, body, options) => buyer.sign(await system.post(path, body), options);

function present(payment, path, body, { api = system, key, headers } = {}) {
  const name = payment.x402Version === 1 ? "x-payment" : "payment-signature";
  return api.post(path, body, { key, headers: { [name]: toHeader(payment), ...headers } });
}

async function buy(buyer, path, body, headers = {}) {
  const response = await buyer.fetch(system.url + path, { method: "POST", body: JSON.stringify(body), headers });
  return { status: response.status, headers: response.headers, body: await response.json() };
}

/** Makes something happen between a payment's verification and its settlement. */
const beforeSettling = (work) => facilitator.intercept("/settle", () => work().then(() => "continue"), 1);

/** The money moves, and the gateway never hears of it. */
const loseReply = () =>
  facilitator.intercept(
    "/settle",
    (request, response) => facilitator.settle(request).then(() => response.destroy()),
    1,
  );

const rowOf = async (buyer) =>
  (
    await system.stores.db.sql`select * from payments where payer = ${buyer.address.toLowerCase()} order by created_at`
  )[0];

/** Skips the coordinator's pauses until the buyer's first payment looks as wanted. */
const reconciled = (buyer, wanted) =>
  until(async () => {
    const row = await rowOf(buyer);
    if (wanted(row)) return row;
    await system.stores.db.sql`update payments set check_at = now() where id = ${row.id} and check_at is not null`;
  }, "the coordinator");

async function restartGateways(env = {}) {
  await system.kill("gateway");
  await Promise.all([system.spawn("gateway", env), system.spawn("gateway", { ...env, CUPEL_PORT: secondPort })]);
  await system.ready();
}

/** Sends a request to a gateway that is killed as soon as its money has moved. */
async function dieAfterSettling(request, env = {}) {
  const port = String(await freePort());
  const doomed = await system.spawn("gateway", { ...env, CUPEL_PORT: port });
  const api = apiAt(`http://127.0.0.1:${port}`);
  await until(async () => (await api.get("/v1/ready")).status === 200, "the gateway");
  facilitator.intercept("/settle", (settling) => facilitator.settle(settling).then(() => doomed.kill()), 1);
  await expect(request(api)).rejects.toThrow();
}

beforeAll(async () => {
  [chain, registry, bucket] = await Promise.all([startChain(), startNpmRegistry(), startOsvBucket()]);
  facilitator = await startFacilitator(chain);
  payTo = (await chain.wallet(0)).address;
  const env = {
    CUPEL_X402_PAY_TO: payTo,
    CUPEL_X402_FACILITATOR_URL: facilitator.url,
    CUPEL_NPM_REGISTRY: registry.url,
    CUPEL_NPM_TOKEN: registry.token,
    CUPEL_OSV_URL: bucket.url,
    CUPEL_CONTACT: "billing@example.com",
  };
  system = await startSystem({ env });
  secondPort = String(await freePort());
  await system.spawn("gateway", { CUPEL_PORT: secondPort });
  second = apiAt(`http://127.0.0.1:${secondPort}`);
  await until(async () => (await second.get("/v1/ready")).status === 200, "the second gateway");
});
beforeEach(async () => {
  takings = await chain.dollars(payTo);
});
afterAll(() => Promise.all([system, facilitator, chain, registry, bucket].map((part) => part?.close())));

describe("a scan paid per call", () => {
  test("is offered to both generations of clients in one 402", async () => {
    const { status, body, headers } = await system.post(SCAN, unique());
    const terms = { scheme: "exact", asset: USDC, payTo, extra: { name: "USDC", version: "2" } };
    expect(status).toBe(402);
    expect(body).toMatchObject({
      error: "payment_required",
      price_usd: 0.03,
      x402Version: 1,
      accepts: [
        {
          ...terms,
          network: "base-sepolia",
          maxAmountRequired: "30000",
          resource: system.url + SCAN,
          mimeType: "application/json",
        },
      ],
    });
    expect(fromHeader(headers.get("payment-required"))).toMatchObject({
      x402Version: 2,
      accepts: [{ ...terms, network: "eip155:84532", amount: "30000" }],
    });
    expect(WaysToPay.parse((await system.get("/v1/credits")).body).x402).toMatchObject({
      enabled: true,
      pay_to: payTo,
    });
  });

  test("moves three cents, and gives an attestation and a receipt", async () => {
    const buyer = await newBuyer(chain, 1, { capped: true });
    const paid = await buy(buyer, SCAN, unique());
    expect(ScanReport.parse(paid.body)).toMatchObject({ verdict: "clear", attestation: expect.any(String) });
    expect(receipt(paid)).toEqual({
      success: true,
      network: "eip155:84532",
      payer: buyer.address.toLowerCase(),
      transaction: expect.stringMatching(/^0x[0-9a-f]{64}$/),
    });
    expect([await buyer.dollars(), await earned(), await attested(paid.body)]).toEqual([0.97, 0.03, true]);
  });

  test("works over version 1", async () => {
    const [buyer, request] = [await newBuyer(chain, 1), unique()];
    const paid = await present(await sign(buyer, SCAN, request, { version: 1 }), SCAN, request);
    expect(paid.body.attestation).toBeDefined();
    expect(fromHeader(paid.headers.get("x-payment-response"))).toMatchObject({
      success: true,
      network: "base-sepolia",
    });
    expect(await earned()).toBe(0.03);
  });

  test("is one scan and one transfer when twenty requests share a payment across two gateways", async () => {
    const buyer = await newBuyer(chain, 1);
    const payment = await sign(buyer, SCAN, unique());
    const [scans, settlements] = [scansRun(), facilitator.count("/settle")];
    const replies = await Promise.all(
      Array.from({ length: 20 }, (_, n) => present(payment, SCAN, unique(), { api: n % 2 ? system : second })),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, ...Array(19).fill(409)]);
    expect([await buyer.dollars(), await earned()]).toEqual([0.97, 0.03]);
    expect([scansRun() - scans, facilitator.count("/settle") - settlements]).toEqual([1, 1]);
  });

  test("an error verdict moves nothing, and its payment is in use however it is dressed", async () => {
    const buyer = await newBuyer(chain, 5);
    const payment = await sign(buyer, SCAN, unique());
    const failed = await present(payment, SCAN, npm("no-such-package@1.0.0"));
    expect([failed.status, failed.body.verdict]).toEqual([422, "error"]);

    const { payload } = payment;
    const upper = (hex) => `0x${hex.slice(2).toUpperCase()}`;
    const authorization = {
      ...payload.authorization,
      nonce: upper(payload.authorization.nonce),
      from: upper(buyer.address),
    };
    const reencoded = Buffer.from(JSON.stringify(payment, null, 1)).toString("base64url");
    const asked = facilitator.requests.length;
    const replies = await Promise.all([
      system.post(SCAN, unique(), { headers: { "x-payment": reencoded } }),
      present({ ...payment, payload: { signature: upper(payload.signature), authorization } }, SCAN, unique()),
      present({ x402Version: 1, scheme: "exact", network: "base-sepolia", payload }, SCAN, unique(), { api: second }),
      present(payment, TOPUP, STARTER),
    ]);
    for (const { status, body } of replies) expect([status, body.error]).toEqual([409, "payment_in_use"]);
    expect([facilitator.requests.length, await buyer.dollars()]).toEqual([asked, 5]);
  });

  test("a malformed target leaves the payment usable, and a key overrides it", async () => {
    const buyer = await newBuyer(chain, 1);
    const payment = await sign(buyer, SCAN, unique());
    const [one, none] = [await system.key({ credits: 1 }), await system.key({ credits: 0 })];
    expect((await present(payment, SCAN, { target: { type: "floppy" } })).status).toBe(400);
    expect((await present(payment, SCAN, unique(), { key: one })).status).toBe(200);
    expect((await present(payment, SCAN, unique(), { key: none })).body.error).toBe("insufficient_credits");
    expect((await present(payment, SCAN, unique(), { key: "cupel_wrong" })).status).toBe(401);
    expect([await credits(one), await earned()]).toEqual([0, 0]);
    expect((await present(payment, SCAN, unique())).status).toBe(200);
  });

  test("never reads private content", async () => {
    await registry.publish({ name: "@acme/secret", version: "1.0.0", private: true });
    const request = npm("@acme/secret@1.0.0");
    expect((await system.post(SCAN, request, { key: await system.key({ private: true }) })).status).toBe(200);
    expect((await buy(await newBuyer(chain, 1), SCAN, request)).status).toBe(422);
    expect(await earned()).toBe(0);
  });

  test("a payment that is short, long, misdirected, about to expire, forged or unfunded buys nothing", async () => {
    const [buyer, pauper, request, scans] = [await newBuyer(chain, 1), await newBuyer(chain, 0), unique(), scansRun()];
    const wrongTerms = [{ amount: "29999" }, { amount: "30001" }, { payTo: pauper.address }, { maxTimeoutSeconds: 45 }];
    const payments = await Promise.all(wrongTerms.map((terms) => sign(buyer, SCAN, request, { terms })));
    const forged = await sign(pauper, SCAN, request);
    forged.payload.authorization.from = buyer.address;
    const reasons = [];
    for (const payment of [...payments, forged, await sign(pauper, SCAN, request)]) {
      const { status, body } = await present(payment, SCAN, request);
      expect([status, body.accepts.length]).toEqual([402, 1]);
      reasons.push(/mismatch|valid_before|signature|balance/.exec(body.reason)?.[0]);
    }
    expect(reasons).toEqual(["mismatch", "mismatch", "mismatch", "valid_before", "signature", "balance"]);
    expect((await system.post(SCAN, request, { headers: { "x-payment": "not base64" } })).status).toBe(400);
    expect([scansRun(), await earned()]).toEqual([scans, 0]);
  });

  test("a large body is not waited for when the payment is no good", async () => {
    const [pauper, buyer] = [await newBuyer(chain, 0), await newBuyer(chain, 1)];
    const [unfunded, spent] = [await sign(pauper, SCAN, unique()), await sign(buyer, SCAN, unique())];
    await present(spent, SCAN, unique(), { headers: { "idempotency-key": "mine" } });
    const statuses = [];
    for (const payment of [unfunded, spent]) {
      const headers = {
        "content-length": 20_000_000,
        "payment-signature": toHeader(payment),
        "idempotency-key": "guess",
      };
      const sent = httpRequest(system.url + SCAN, { method: "POST", headers });
      sent.flushHeaders();
      statuses.push((await once(sent, "response"))[0].statusCode);
      sent.destroy();
    }
    expect(statuses).toEqual([402, 409]);
  });

  test("nothing runs while the facilitator cannot verify", async () => {
    facilitator.intercept("/verify", answer(502, "Bad Gateway"), 1);
    const { status, body, headers } = await buy(await newBuyer(chain, 1), SCAN, unique());
    expect([status, body.error, headers.has("retry-after")]).toEqual([503, "facilitator_unavailable", true]);
  });

  test("a refused settlement withholds the attestation, and the payer must wait", async () => {
    const buyer = await newBuyer(chain, 1);
    beforeSettling(() => chain.empty(buyer.address));
    const refused = await buy(buyer, SCAN, unique());
    expect([refused.status, refused.body.attestation, refused.body.payment]).toEqual([200, undefined, undefined]);
    expect(receipt(refused)).toMatchObject({ success: false, errorReason: expect.stringContaining("balance") });
    expect(await attested(refused.body)).toBe(false);

    await chain.fund(buyer.address, 1);
    const next = await buy(buyer, SCAN, unique());
    expect([next.status, next.body.error]).toEqual([429, "payer_must_wait"]);
    expect(Number(next.headers.get("retry-after"))).toBeGreaterThan(500);
    expect(await earned()).toBe(0);
  });

  test("an unknown settlement gives the payment block, and is collected later without publishing the attestation", async () => {
    const buyer = await newBuyer(chain, 1);
    facilitator.intercept("/settle", answer(200, { success: false, transaction: "", errorReason: "who knows" }), 1);
    const reply = await buy(buyer, SCAN, unique());
    expect([reply.status, reply.body.attestation, receipt(reply)]).toEqual([200, undefined, undefined]);
    expect(ScanReport.parse(reply.body).payment).toMatchObject({ outcome: "unknown", contact: "billing@example.com" });
    await reconciled(buyer, ({ state }) => state === "settled");
    expect([await earned(), await attested(reply.body)]).toEqual([0.03, false]);
  });

  test("a payer has at most five unsettled payments", async () => {
    const buyer = await newBuyer(chain, 1);
    const replies = [];
    const stop = facilitator.intercept("/settle", () =>
      until(() => replies.length >= 3, "refusals").then(() => "continue"),
    );
    const all = Array.from({ length: 8 }, () => buy(buyer, SCAN, unique()).then((reply) => replies.push(reply)));
    await Promise.all(all).finally(stop);
    expect(replies.map(({ body }) => body.error ?? body.verdict)).toEqual([
      ...Array(3).fill("too_many_unsettled"),
      ...Array(5).fill("clear"),
    ]);
    expect((await buy(buyer, SCAN, unique())).status).toBe(200);
    expect(await earned()).toBe(0.18);
  });

  test("an Idempotency-Key makes a repeat free, with the same payment or a new one", async () => {
    const [buyer, request, headers] = [await newBuyer(chain, 1), unique(), { "idempotency-key": randomUUID() }];
    const payment = await sign(buyer, SCAN, request);
    const first = await present(payment, SCAN, request, { headers });
    expect((await present(payment, SCAN, request, { headers, api: second })).body).toEqual(first.body);
    expect((await buy(buyer, SCAN, request, headers)).body).toEqual(first.body);
    expect((await buy(buyer, SCAN, unique(), headers)).body.error).toBe("idempotency_key_reused");
    expect((await present(payment, SCAN, request, { headers: { "idempotency-key": "other" } })).status).toBe(409);
    expect(await earned()).toBe(0.03);
    expect((await buy(await newBuyer(chain, 1), SCAN, request, headers)).body.scan_id).not.toBe(first.body.scan_id);
  });
});

describe("a top-up", () => {
  test("sells each bundle, for a new key or the one presented", async () => {
    const buyer = await newBuyer(chain, 40);
    const first = TopUp.parse((await buy(buyer, TOPUP, STARTER)).body);
    expect(first).toEqual({ api_key: expect.stringMatching(/^cupel_[0-9a-f]{64}$/), credits: 150, bundle: "starter" });
    const headers = { "x-api-key": first.api_key };
    expect((await buy(buyer, TOPUP, { bundle: "pro" }, headers)).body).toEqual({
      ...first,
      credits: 850,
      bundle: "pro",
    });
    expect((await buy(buyer, TOPUP, { bundle: "scale" }, headers)).body.credits).toBe(2450);
    expect((await system.post(SCAN, unique(), { key: first.api_key })).status).toBe(200);
    expect([await credits(first.api_key), await buyer.dollars(), await earned()]).toEqual([2449, 0, 40]);
  });

  test("adds to a trial key, which spends its daily credits first", async () => {
    const key = (await system.post("/v1/trial")).body.api_key;
    expect((await buy(await newBuyer(chain, 3), TOPUP, STARTER, { "x-api-key": key })).body.credits).toBe(160);
    await system.post(SCAN, unique(), { key });
    expect((await system.get("/v1/usage", { key })).body).toMatchObject({ paid_credits: 150, daily_credits: 9 });
  });

  test("is refused before any money moves when it could not be delivered", async () => {
    const buyer = await newBuyer(chain, 3);
    const payment = await sign(buyer, TOPUP, STARTER);
    const statuses = [
      await present(payment, TOPUP, STARTER, { key: `cupel_${"0".repeat(64)}` }),
      await present(payment, TOPUP, STARTER, { key: await system.key() }),
      await present(payment, TOPUP, { bundle: "__proto__" }),
      await present(payment, TOPUP, STARTER, { headers: { "idempotency-key": "1" } }),
      await present(payment, TOPUP, { bundle: "scale" }),
    ].map(({ status }) => status);
    expect([statuses, await buyer.dollars()]).toEqual([[401, 400, 400, 400, 402], 3]);
  });

  test("is blocked by the official client's default spending cap", async () => {
    await expect(buy(await newBuyer(chain, 3, { capped: true }), TOPUP, STARTER)).rejects.toThrow(
      /maxAmountPerPayment/,
    );
  });

  test("made in parallel by one wallet gives a working key each", async () => {
    const buyer = await newBuyer(chain, 9);
    const replies = await Promise.all([1, 2, 3].map(() => buy(buyer, TOPUP, STARTER)));
    expect(await Promise.all(replies.map(({ body }) => credits(body.api_key)))).toEqual([150, 150, 150]);
    expect(await earned()).toBe(9);
  });

  test("that is refused gives no key, and frees its Idempotency-Key", async () => {
    const [buyer, headers] = [await newBuyer(chain, 3), { "idempotency-key": randomUUID() }];
    beforeSettling(() => chain.empty(buyer.address));
    const refused = await buy(buyer, TOPUP, STARTER, headers);
    expect([refused.status, refused.body.api_key, receipt(refused).success]).toEqual([402, undefined, false]);
    await chain.fund(buyer.address, 9);
    const twins = await Promise.all([1, 2, 3].map(() => buy(buyer, TOPUP, STARTER, headers)));
    for (const { body } of twins)
      expect(body).toEqual({ api_key: twins[0].body.api_key, credits: 150, bundle: "starter" });
    expect(await earned()).toBe(3);
  });

  test("whose block is late returns its key, and credits it once the transfer is confirmed", async () => {
    const [buyer, miner] = [await newBuyer(chain, 3), await chain.client()];
    const impatient = await startFacilitator(chain, { confirmationTimeoutMs: 300 });
    const stop = facilitator.intercept("/settle", async (request, response) =>
      send(response, 200, await impatient.settle(request)),
    );
    await miner.setAutomine(false);
    const { body } = await buy(buyer, TOPUP, STARTER);
    await miner.mine({ blocks: 1 });
    await miner.setAutomine(true);
    expect(TopUp.parse(body)).toMatchObject({ credits: 0, payment: { outcome: "unknown" } });
    expect((await rowOf(buyer)).reason).toBe("settlement_pending");
    await reconciled(buyer, ({ state }) => state === "settled").finally(stop);
    await impatient.close();
    expect([await credits(body.api_key), await earned()]).toEqual([150, 3]);
  });

  test("that nothing can confirm is left to the operator, who settles it once", async () => {
    const buyer = await newBuyer(chain, 3);
    loseReply();
    const { api_key: key, payment } = (await buy(buyer, TOPUP, STARTER)).body;
    await reconciled(buyer, ({ reason }) => reason.includes("nonce_already_used"));
    await system.stores.db.sql`update payments set checks = 100 where id = ${payment.id}`;
    await reconciled(buyer, ({ check_at }) => check_at === null);
    expect(await credits(key)).toBe(0);
    expect((await system.cupel(["payments"])).stdout).toMatch(
      new RegExp(`${payment.id} .* starter +\\$3 +unknown .*needs you`),
    );

    const settle = () => system.cupel(["payments", "resolve", payment.id, "--settled"]);
    expect((await Promise.all([settle(), settle()])).map(({ status }) => status)).toEqual([0, 0]);
    const [undo, listed] = await Promise.all([
      system.cupel(["payments", "resolve", payment.id, "--refused"]),
      system.cupel(["payments", "list"]),
    ]);
    expect(undo.stderr).toContain("cannot be undone");
    expect(listed.stdout).not.toContain(payment.id);
    expect([await credits(key), await earned()]).toEqual([150, 3]);
  });

  test("that the operator refuses loses the key that was made for it", async () => {
    loseReply();
    const { api_key: key, payment } = (await buy(await newBuyer(chain, 3), TOPUP, STARTER)).body;
    expect(await credits(key)).toBe(0);
    expect((await system.cupel(["payments", "resolve", payment.id, "--refused"])).status).toBe(0);
    expect((await system.get("/v1/usage", { key })).status).toBe(401);
  });
});

describe("with a node of the chain, and the hosted facilitator's authentication", () => {
  const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  let env;
  beforeAll(async () => {
    const secret = privateKey.export({ type: "sec1", format: "pem" });
    env = { CUPEL_X402_RPC_URL: chain.url, CUPEL_CDP_KEY_ID: "key-1", CUPEL_CDP_KEY_SECRET: secret };
    await restartGateways(env);
  });

  test("each request to the facilitator carries a token for that request", async () => {
    await buy(await newBuyer(chain, 1), SCAN, unique());
    const tokens = facilitator.requests.slice(-2).map(({ headers }) => headers.authorization.replace("Bearer ", ""));
    const verified = await Promise.all(tokens.map((token) => jwtVerify(token, publicKey, { issuer: "cdp" })));
    expect(verified.map(({ payload }) => payload.uris)).toEqual([
      [`POST ${facilitator.host}/verify`],
      [`POST ${facilitator.host}/settle`],
    ]);
  });

  test("a lost reply is found on the chain", async () => {
    const buyer = await newBuyer(chain, 3);
    loseReply();
    const { body } = await buy(buyer, TOPUP, STARTER);
    const { transaction } = await reconciled(buyer, ({ state }) => state === "settled");
    expect([await credits(body.api_key), await earned(), transaction.length]).toEqual([150, 3, 66]);
  });

  test("a nonce that the payer cancelled earns nothing", async () => {
    const buyer = await newBuyer(chain, 3);
    const payment = await sign(buyer, TOPUP, STARTER);
    beforeSettling(() => chain.cancel(buyer.address, payment.payload.authorization.nonce));
    const { body } = await present(payment, TOPUP, STARTER);
    expect(body.payment.outcome).toBe("unknown");
    expect((await reconciled(buyer, ({ state }) => state === "refused")).reason).toBe("authorization_canceled");
    expect([(await system.get("/v1/usage", { key: body.api_key })).status, await earned()]).toEqual([401, 0]);
  });

  test("a gateway that dies after settling costs the buyer nothing", async () => {
    const [buyer, key] = [await newBuyer(chain, 3), await system.key({ credits: 1 })];
    const payment = await sign(buyer, TOPUP, STARTER);
    await dieAfterSettling((api) => present(payment, TOPUP, STARTER, { api, key }), env);
    await reconciled(buyer, ({ state }) => state === "settled");
    expect((await present(payment, TOPUP, STARTER, { key })).status).toBe(409);
    expect([await credits(key), await earned()]).toEqual([151, 3]);
  });

  test("a buyer who never saw the new key gets it on trying again, without paying again", async () => {
    const buyer = await newBuyer(chain, 6);
    const payment = await sign(buyer, TOPUP, STARTER);
    await dieAfterSettling((api) => present(payment, TOPUP, STARTER, { api }), env);
    const [{ body }] = await Promise.all([
      buy(buyer, TOPUP, STARTER),
      reconciled(buyer, ({ state }) => state === "settled"),
    ]);
    const key = body.api_key;
    expect([await credits(key), await earned()]).toEqual([150, 3]);

    expect((await buy(buyer, TOPUP, STARTER)).body.api_key).not.toBe(key);
    expect([await credits(key), await earned()]).toEqual([150, 6]);
  });
});

describe("at the edges", () => {
  test("no key is in the database or a log", async () => {
    const { api_key: key } = (await buy(await newBuyer(chain, 3), TOPUP, STARTER, { "idempotency-key": randomUUID() }))
      .body;
    const { sql } = system.stores.db;
    const rows = await Promise.all(
      ["payments", "api_keys", "stored_replies"].map((table) => sql`select * from ${sql(table)}`),
    );
    expect(JSON.stringify([rows, system.logs])).not.toContain(key.slice(6));
  });

  test("a scan whose report was never delivered is not collected afterwards", async () => {
    const [buyer, request] = [await newBuyer(chain, 1), unique()];
    const payment = await sign(buyer, SCAN, request);
    const hangUp = new AbortController();
    facilitator.intercept(
      "/settle",
      async (_, response) => {
        hangUp.abort();
        await sleep(500);
        response.destroy();
      },
      1,
    );
    const headers = { "payment-signature": toHeader(payment) };
    const sent = fetch(system.url + SCAN, {
      method: "POST",
      body: JSON.stringify(request),
      headers,
      signal: hangUp.signal,
    });
    await expect(sent).rejects.toThrow();
    await until(async () => (await rowOf(buyer)).state === "unknown", "the ending");
    await reconciled(buyer, ({ checks }) => checks > 1);
    expect(await buyer.dollars()).toBe(1);
  });

  test("without Redis no payment is taken, and a spent one stays spent when Redis comes back empty", async () => {
    const buyer = await newBuyer(chain, 6);
    const [spent, fresh] = [await sign(buyer, TOPUP, STARTER), await sign(buyer, TOPUP, STARTER)];
    await present(spent, TOPUP, STARTER);
    await system.stores.redis.crash();
    const refused = await present(fresh, TOPUP, STARTER);
    expect([refused.status, refused.body.error, await earned()]).toEqual([503, "payments_unavailable", 3]);
    await system.stores.redis.start();
    await until(async () => (await present(fresh, TOPUP, STARTER)).status === 200, "payments to resume");
    expect([(await present(spent, TOPUP, STARTER)).status, await earned()]).toEqual([409, 6]);
  });
});
