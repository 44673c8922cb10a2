import { generateKeyPairSync } from "node:crypto";
import { CupelError } from "@cupel/contract";
import { PaymentRequiredV1Schema, PaymentRequiredV2Schema } from "@x402/core/schemas";
import fc from "fast-check";
import { jwtVerify } from "jose";
import { describe, expect, test } from "vitest";
import { paymentSettings } from "../src/settings.ts";
import { cdpToken, parseCdpKey } from "../src/x402/cdp.ts";
import { readSettlement } from "../src/x402/facilitator.ts";
import { challenge, facilitatorRequest, mismatch, readTender } from "../src/x402/protocol.ts";

const PAY_TO = `0x${"ab".repeat(20)}`;
const OFFER = { url: "https://cupel.example/v1/scan", description: "One scan", cents: 3 };
const settingsWith = (env = {}) => paymentSettings({ CUPEL_X402_PAY_TO: PAY_TO, ...env }).x402;
const settings = settingsWith();
const authorization = {
  from: `0x${"cd".repeat(20)}`,
  to: PAY_TO,
  value: "30000",
  validAfter: "0",
  validBefore: "99999999999",
  nonce: `0x${"ef".repeat(32)}`,
};
const payload = { signature: "0x1234", authorization };
const payment = { x402Version: 2, accepted: { scheme: "exact", network: "eip155:84532" }, payload };
const read = (value) => readTender(Buffer.from(JSON.stringify(value)).toString("base64"), settings);

const ed25519 = generateKeyPairSync("ed25519");
const { d, x } = ed25519.privateKey.export({ format: "jwk" });
const ED_SECRET = Buffer.concat([d, x].map((half) => Buffer.from(half, "base64url"))).toString("base64");

describe("x402 messages", () => {
  test("the challenge meets the official schemas of both versions", () => {
    const { body, headers } = challenge(OFFER, settings, { detail: "Pay." });
    expect(PaymentRequiredV1Schema.parse(body).accepts).toHaveLength(1);
    expect(PaymentRequiredV2Schema.parse(JSON.parse(atob(headers["PAYMENT-REQUIRED"]))).accepts).toHaveLength(1);
  });

  test("the facilitator is given our terms, never the buyer's", () => {
    const cheap = {
      ...payment.accepted,
      amount: "1",
      asset: authorization.from,
      extra: { assetTransferMethod: "permit2" },
    };
    const request = facilitatorRequest(read({ ...payment, accepted: cheap, extensions: { a: 1 } }), OFFER, settings);
    expect(request).toEqual(facilitatorRequest(read(payment), OFFER, settings));
    expect(request.paymentPayload.accepted).toMatchObject({ amount: "30000", asset: settings.network.usdc });
  });

  test("another scheme or network is named as the fault", () => {
    const faultOf = (change) =>
      mismatch(read({ ...payment, accepted: { ...payment.accepted, ...change } }), OFFER, settings)?.[0];
    expect([{}, { scheme: "upto" }, { network: "eip155:8453" }].map(faultOf)).toEqual([
      undefined,
      "invalid_scheme",
      "invalid_network",
    ]);
  });

  test.each([
    ["Permit2", { ...payment, payload: { ...payload, permit2Authorization: null } }],
    ["x402Version", { ...payment, x402Version: 3 }],
    ["nonce", { ...payment, payload: { ...payload, authorization: { ...authorization, nonce: "0x1" } } }],
    ["value", { ...payment, payload: { ...payload, authorization: { ...authorization, value: "3e4" } } }],
  ])("a payment with a bad %s is malformed", (field, value) => {
    expect(() => read(value)).toThrow(
      expect.objectContaining({ status: 400, message: expect.stringContaining(field) }),
    );
  });

  test("no header does worse than a 400", () => {
    const damaged = fc.tuple(fc.constantFrom(...Object.keys(authorization)), fc.jsonValue()).map(([field, value]) => ({
      ...payment,
      payload: { ...payload, authorization: { ...authorization, [field]: value } },
    }));
    const survives = (value) => {
      try {
        mismatch(read(value), OFFER, settings);
        return true;
      } catch (error) {
        return error instanceof CupelError && error.status === 400;
      }
    };
    fc.assert(fc.property(fc.oneof(fc.jsonValue(), damaged), survives), { seed: 402, numRuns: 500 });
  });
});

describe("a reply to /settle", () => {
  const failed = (errorReason, more = {}) => ({ success: false, transaction: "", errorReason, ...more });
  test.each([
    ["settled", { success: true, transaction: "0xaa" }],
    ["refused", failed("insufficient_funds")],
    ["refused", failed("invalid_exact_evm_payload_authorization_valid_before")],
    ["refused", failed("invalid_exact_evm_signature")],
    ["refused", failed("settle_exact_failed_onchain")],
    ["refused", failed("invalid_exact_evm_transaction_failed", { transaction: "0xaa" })],
    ["unknown", failed("invalid_exact_evm_transaction_failed")],
    [
      "unknown",
      failed("invalid_exact_evm_transaction_failed", { transaction: "0xaa", errorMessage: "settlement_pending, but" }),
    ],
    ["unknown", failed("settlement_pending", { transaction: "0xaa" })],
    ["unknown", failed("invalid_exact_evm_nonce_already_used")],
    ["unknown", failed("unexpected_settle_error")],
    ["unknown", failed("Timed out, not insufficient_funds")],
    ["unknown", failed(null)],
    ["unknown", { success: "true" }],
    ["unknown", null],
  ])("is %s for %j", (state, reply) => {
    expect(readSettlement(reply).state).toBe(state);
  });

  test("is made fit for the database and a terminal", () => {
    expect(readSettlement(failed("a\0\x1b[2J")).reason).toBe("a\\u{0}\\u{1b}[2J");
  });
});

describe("settings", () => {
  const cdp = { CUPEL_CDP_KEY_ID: "key-1", CUPEL_CDP_KEY_SECRET: ED_SECRET };

  test("everything is off by default", () => {
    expect(paymentSettings({})).toEqual({ x402: undefined, cards: undefined });
  });

  test("mainnet takes the hosted facilitator and its own token domain", () => {
    expect(settingsWith({ CUPEL_X402_NETWORK: "eip155:8453", ...cdp })).toMatchObject({
      facilitatorUrl: "https://api.cdp.coinbase.com/platform/v2/x402",
      network: { v1Name: "base", domain: { name: "USD Coin" } },
      rpcUrl: expect.any(String),
    });
  });

  test("another facilitator is not paired with the public node", () => {
    expect(settingsWith({ CUPEL_X402_FACILITATOR_URL: "http://127.0.0.1:1" }).rpcUrl).toBeUndefined();
  });

  test.each([
    ["CUPEL_X402_PAY_TO", { CUPEL_X402_PAY_TO: "0x123" }],
    ["CUPEL_X402_PAY_TO", { CUPEL_X402_PAY_TO: `0x${"0".repeat(40)}` }],
    ["CUPEL_X402_NETWORK", { CUPEL_X402_NETWORK: "solana" }],
    ["CUPEL_CDP_KEY_ID", { CUPEL_X402_NETWORK: "base" }],
    ["CUPEL_CDP_KEY_SECRET is not valid", { ...cdp, CUPEL_CDP_KEY_SECRET: "-----BEGIN nonsense" }],
    ["CUPEL_STRIPE_WEBHOOK_SECRET is not set", { CUPEL_STRIPE_SECRET_KEY: "sk_test_1" }],
  ])("a bad one is named: %s", (name, env) => {
    expect(() => settingsWith(env)).toThrow(name);
  });
});

describe("a token for the hosted facilitator", () => {
  const p256 = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const oneLinePem = p256.privateKey.export({ type: "pkcs8", format: "pem" }).replaceAll("\n", "\\n");

  test.each([
    ["EdDSA", ED_SECRET, ed25519.publicKey],
    ["ES256", oneLinePem, p256.publicKey],
  ])("is signed with %s", async (alg, secret, publicKey) => {
    const token = await cdpToken(parseCdpKey("key-1", secret), new URL("https://facilitator.example/v2/x402/settle"));
    const { payload, protectedHeader } = await jwtVerify(token, publicKey);
    expect(protectedHeader).toEqual({ alg, kid: "key-1", typ: "JWT", nonce: expect.stringMatching(/^[0-9a-f]{32}$/) });
    const { iat } = payload;
    const uris = ["POST facilitator.example/v2/x402/settle"];
    expect(payload).toEqual({ sub: "key-1", iss: "cdp", iat, nbf: iat, exp: iat + 120, uris });
  });
});
