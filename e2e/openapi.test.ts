import { freePort } from "@cupel/embedded-stores";
import { apiAt } from "@cupel/testing/api";
import { tarball } from "@cupel/testing/archives";
import { startChain } from "@cupel/testing/chain";
import { newBuyer, toHeader } from "@cupel/testing/chain-buyer";
import { startFacilitator } from "@cupel/testing/facilitator";
import { startNpmRegistry } from "@cupel/testing/npm-registry";
import { advisory, startOsvBucket } from "@cupel/testing/osv";
import { startStripe } from "@cupel/testing/stripe";
import { startSystem } from "@cupel/testing/system";
import { until } from "@cupel/testing/until";
import { Validator } from "@seriousme/openapi-schema-validator";
import { Ajv2020 } from "ajv/dist/2020.js";
import { afterAll, beforeAll, expect, test } from "vitest";
import { HONEST, inline, npm, STEALER } from "./samples.ts";

const PAY_TO = `0x${"12".repeat(20)}`;
const packages = ["good@1.0.0", "evil@1.0.0", "missing@1.0.0", "range@^1"];

let system, registry, bucket, chain, facilitator, stripe, document, operations, key;
const ajv = new Ajv2020({ strict: false });
const succeeded = new Set();

/** The document leaves objects open for later releases; this release must send nothing that it does not name. */
function closed(schema) {
  if (typeof schema !== "object" || schema === null || Array.isArray(schema)) {
    return Array.isArray(schema) ? schema.map(closed) : schema;
  }
  const copy = Object.fromEntries(Object.entries(schema).map(([name, value]) => [name, closed(value)]));
  return copy.type === "object" && copy.properties ? { additionalProperties: false, ...copy } : copy;
}

/** Calls an operation by its id, and holds the reply to the served document. */
async function call(id, status, { api = system, params = {}, query = "", body, ...options } = {}) {
  const { path, method, responses } = operations.get(id);
  const url = path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(params[name] ?? "unknown")) + query;
  const answer = await (method === "post" ? api.post(url, body, options) : api[method](url, options));
  const label = `${id} gave ${answer.status} ${JSON.stringify(answer.body).slice(0, 300)}`;
  if (status) expect(answer.status, label).toBe(status);
  const declared = responses[answer.status];
  expect(declared, label).toBeDefined();
  for (const name of ["Retry-After", "X-RateLimit-Remaining", "PAYMENT-REQUIRED", "PAYMENT-RESPONSE"]) {
    if (answer.headers.has(name)) expect(declared.headers, label).toHaveProperty(name);
  }
  const type = answer.headers.get("content-type")?.replace(/;.*/, "");
  if (type) {
    expect(Object.keys(declared.content ?? {}), label).toContain(type);
    const { $ref, ...schema } = declared.content[type].schema;
    expect(ajv.validate($ref ? `api${$ref}` : schema, answer.body), `${label}: ${ajv.errorsText()}`).toBe(true);
  } else expect(declared.content, label).toBeUndefined();
  if (answer.status < 400) succeeded.add(id);
  return answer;
}

async function anotherGateway(env) {
  const port = await freePort();
  await system.spawn("gateway", { CUPEL_PORT: String(port), ...env });
  return apiAt(`http://127.0.0.1:${port}`);
}

beforeAll(async () => {
  [registry, bucket, chain, stripe] = await Promise.all([
    startNpmRegistry(),
    startOsvBucket([advisory("evil")]),
    startChain(),
    startStripe(),
  ]);
  facilitator = await startFacilitator(chain);
  await registry.publish({ name: "good", version: "1.0.0", files: { "index.js": HONEST } });
  const payments = { ...stripe.env, CUPEL_X402_PAY_TO: PAY_TO, CUPEL_X402_FACILITATOR_URL: facilitator.url };
  system = await startSystem({ env: { CUPEL_NPM_REGISTRY: registry.url, CUPEL_OSV_URL: bucket.url, ...payments } });
  key = await system.key({ credits: 1000 });
  document = (await system.get("/openapi.json")).body;
  ajv.addSchema({ components: closed(document.components) }, "api");
  operations = new Map(
    Object.entries(document.paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => [operation.operationId, { ...operation, path, method }]),
    ),
  );
});
afterAll(() => Promise.all([system, registry, bucket, facilitator, chain, stripe].map((part) => part?.close())));

test("the document is valid OpenAPI 3.1, with a date-and-letter version", async () => {
  const validator = new Validator();
  expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
  expect(validator.version).toBe("3.1");
  expect(document.info.version).toMatch(/^\d{4}-\d\d-\d\d[a-z]$/);
  expect(operations.size).toBe(Object.values(document.paths).flatMap(Object.keys).length);
});

test("scans and attestations", async () => {
  const { attestation, target_hash } = (await call("scan", 200, { key, body: npm("good@1.0.0") })).body;
  for (const body of [inline(STEALER), npm("evil@1.0.0")]) await call("scan", 200, { key, body });
  await call("scan", 422, { key, body: npm("missing@1.0.0") });
  await call("scan", 413, { key, body: inline("x".repeat(5 << 20)) });
  await call("scan", 402, { key: await system.key({ credits: 0 }), body: inline(HONEST) });
  const once = { key, headers: { "idempotency-key": "once" } };
  await call("scan", 200, { ...once, body: inline(HONEST) });
  await call("scan", 409, { ...once, body: inline(STEALER) });
  await call("scanArchive", 200, { key, body: await tarball({ "index.js": HONEST }) });
  await call("listGateRefusals", 200, { key });
  await call("scanArchive", 422, { key, body: "not an archive" });
  const sides = { base: inline(HONEST).target, head: inline(STEALER).target };
  const compared = (await call("compare", 200, { key, body: sides })).body;
  const { comparison, ...head } = (await call("readScan", 200, { key, params: { id: compared.head.scan_id } })).body;
  expect({ ...comparison, head }).toEqual(compared);

  for (const token of [attestation, "forged"]) await call("verifyAttestation", 200, { body: { attestation: token } });
  for (const subject of [target_hash, "npm:other@1.0.0"]) await call("findAttestation", 200, { params: { subject } });
  await call("lookUpKnownBad", 200, { params: { sha256: target_hash } });
  await call("lookUpKnownBad", 400);
});

test("lockfiles, watches, batches and audits", async () => {
  const body = { packages };
  await call("checkLockfile", 200, { body });
  await call("checkLockfileAsText", 200, { body });
  await call("diffLockfiles", 200, { body: { base: "six==1.0.0\n", head: "six==1.1.0\n" } });
  await call("npmBulkAudit", 200, { body: { evil: ["1.0.0"] } });
  const tree = { dependencies: { ".": { dependencies: { evil: { version: "1.0.0", integrity: "sha512-x" } } } } };
  for (const id of ["pnpmAudit", "pnpmQuickAudit"]) await call(id, 200, { body: tree });
  await call("scanBatch", 200, { key, body });

  const { watch_id, watch_token } = (await call("createWatch", 200, { key, body })).body;
  const watch = { params: { id: watch_id }, headers: { "x-watch-token": watch_token } };
  for (const status of [200, 404]) for (const id of ["readWatch", "deleteWatch"]) await call(id, status, watch);

  await call("startAudit", 200, { key, body, query: "?dry_run=true" });
  const audit = { key, params: { id: (await call("startAudit", 202, { key, body })).body.audit_id } };
  await until(async () => (await call("readAudit", 200, audit)).body.status === "done", "the audit");
  for (const id of ["listAudits", "listScans", "listWatches", "exposure"]) await call(id, 200, { key });
  const scan = { key, params: { id: (await call("readAudit", 200, audit)).body.results[0].scan_id } };
  await call("readScan", 200, scan);
  for (const [noun, owned] of Object.entries({ Scan: scan, Audit: audit })) {
    const link = { params: { token: (await call(`share${noun}`, 200, owned)).body.url.split("/").at(-1) } };
    await call(`readShared${noun}`, 200, link);
    await call(`unshare${noun}`, 200, owned);
    await call(`readShared${noun}`, 404, link);
  }
  for (const id of ["readAuditRemainder", "resumeAudit", "cancelAudit"]) await call(id, 200, audit);
  for (const id of ["readAudit", "resumeAudit", "cancelAudit"]) await call(id, 404, { key });
});

test("keys and payments", async () => {
  await call("claimTrial", 200);
  await call("claimTrial", 429);
  await call("claimTrial", 403, { headers: { "sec-fetch-site": "cross-site" } });
  await call("usage", 200, { key });

  const buyer = await newBuyer(chain, 10);
  for (const [id, body] of Object.entries({ scan: inline(HONEST), topUp: { bundle: "starter" } })) {
    const payment = await buyer.sign(await call(id, 402, { body }));
    await call(id, 200, { body, headers: { "payment-signature": toHeader(payment) } });
  }
  const { url, claim_secret } = (await call("checkout", 200, { body: { bundle: "starter" } })).body;
  await call("stripeWebhook", 200, stripe.event("checkout.session.completed", stripe.pay(url)));
  await call("claimPurchase", 200, { body: { claim_secret } });
  await call("claimPurchase", 404, { body: { claim_secret: "unknown" } });
  expect((await call("agentCard", 200)).body.payment.x402).toMatchObject({ enabled: true, pay_to: PAY_TO });
});

test("MCP, status and discovery", async () => {
  await call("mcp", 200, { body: { jsonrpc: "2.0", id: 1, method: "tools/list" } });
  await call("mcp", 202, { body: { jsonrpc: "2.0", method: "notifications/initialized" } });
  await call("mcp", 403, { headers: { origin: "https://example.com" } });
  await call("describeMcp", 405, { headers: { accept: "text/event-stream" } });
  await call("metrics", 403, { headers: { "x-forwarded-for": "192.0.2.1" } });
  await call("buy", 302);
  for (const [id, { method, path, security }] of operations) {
    if (!succeeded.has(id) && method === "get" && !path.includes("{") && security.length === 0) await call(id, 200);
  }
});

test("every operation has succeeded above", () => {
  expect([...operations.keys()].filter((id) => !succeeded.has(id))).toEqual([]);
});

test("every operation refuses a bad key, a bad body and a flood as the document says", async () => {
  const api = await anotherGateway({ CUPEL_RATE_LIMIT_FACTOR: "0.001" });
  for (const [id, { security, requestBody, responses }] of operations) {
    if (security.length > 0 && id !== "mcp") await call(id, 401, { key: "wrong" });
    if (requestBody) await call(id, 400, { key, body: requestBody.content["application/json"] ? "{" : "" });
    if (requestBody) await call(id, 415, { key, body: "{}", headers: { "content-encoding": "unknown" } });
    if (responses[429]) await until(async () => (await call(id, undefined, { api })).status === 429, `${id} to refuse`);
  }
});

test("with a stale corpus, the refusals are as the document says", async () => {
  const api = await anotherGateway({ CUPEL_CORPUS_MAX_AGE_SECONDS: "1", CUPEL_TRIALS: "off" });
  const params = { sha256: "a".repeat(64) };
  await until(async () => (await call("lookUpKnownBad", undefined, { api, params })).status === 503, "staleness");
  for (const id of ["checkLockfile", "checkLockfileAsText", "createWatch", "claimTrial"]) {
    await call(id, 503, { api, key, body: { packages } });
  }
  await call("health", 200, { api });
});
