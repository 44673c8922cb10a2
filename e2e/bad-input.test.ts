import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { MiB } from "@cupel/contract";
import { zip } from "@cupel/testing/archives";
import { startNpmRegistry } from "@cupel/testing/npm-registry";
import { startOsvBucket } from "@cupel/testing/osv";
import { startSystem } from "@cupel/testing/system";
import { afterAll, describe, expect, test } from "vitest";
import { HONEST, inline } from "./samples.ts";

const [registry, bucket] = await Promise.all([startNpmRegistry(), startOsvBucket()]);
await registry.publish({ name: "one", version: "1.0.0", files: { "index.js": HONEST } });
const system = await startSystem({ env: { CUPEL_NPM_REGISTRY: registry.url, CUPEL_OSV_URL: bucket.url } });
const key = await system.key({ credits: 10_000 });
afterAll(() => Promise.all([system, registry, bucket].map((one) => one.close())));

const post = (path, body, headers = {}) => system.post(path, body, { key, headers });
const credits = async () => (await system.get("/v1/usage", { key })).body.credits;
const packages = ["one@1.0.0"];
const tool = (name, args) => ({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: args } });

async function refused(send, status, cause) {
  const before = await credits();
  expect(await send()).toMatchObject({ status, body: { detail: expect.stringMatching(cause) } });
  expect(await credits()).toBe(before);
}

/** The value with one of its leaves spoilt, in every way. */
function spoilt(value) {
  if (typeof value !== "object") return [`${value}\0`, `${value}\ud800`, `\udc00${value}`, "", null, 1e300, {}];
  return Object.entries(value).flatMap(([name, item]) =>
    spoilt(item).map((other) => Object.assign(structuredClone(value), { [name]: other })),
  );
}

describe("a NUL, half a surrogate pair or a wrong type in any field", () => {
  const lock = { lockfileVersion: 3, packages: { "node_modules/one": { version: "1.0.0", integrity: "sha512-a" } } };
  const target = { type: "inline", content: HONEST, name: "a.js" };

  test.each([
    ["/v1/scan", { target, depth: "full" }],
    ["/v1/scan", { target: { type: "npm_package", ref: "one@1.0.0" } }],
    ["/v1/scan", { target: { type: "mcp_tools", content: '[{"name":"a"}]' } }],
    ["/v1/lockfile", lock],
    ["/v1/lockfile/diff", { base: "a==1", head: "a==2" }],
    ["/-/npm/v1/security/advisories/bulk", { one: ["1.0.0"] }],
    ["/v1/watch", { packages: [...packages, { name: "a", version: "1.0.0" }], webhook_url: "https://example.com/a" }],
    ["/v1/scan/batch", { packages: [{ name: "one", version: "1.0.0", ecosystem: "npm" }] }],
    ["/v1/verify", { attestation: "a.b.c" }],
    ["/v1/credits/topup", { bundle: "pro" }],
    ["/mcp", tool("find_attestation", { subject: "github:a/b@c" })],
    ["/mcp", tool("scan_artifact", target)],
  ])("of %s (%#) is no fault of the service, and a refusal is free", async (path, valid) => {
    for (const body of spoilt(valid)) {
      const before = await credits();
      const { status, body: reply } = await post(path, body);
      const sent = JSON.stringify(body);
      expect(status, sent).toBeLessThan(500);
      expect(JSON.stringify(reply), sent).not.toMatch(/internal_error|-32603/);
      if (status >= 400 || reply.error || reply.result?.isError) expect(await credits(), sent).toBe(before);
    }
  });

  test("of a path is a 4xx", async () => {
    for (const route of ["known-bad", "attestations", "watch", "audits"]) {
      for (const segment of ["a%00", "%ED%A0%80", "%", "a".repeat(5000)]) {
        const { status, body } = await system.get(`/v1/${route}/${segment}`, {
          key,
          headers: { "x-watch-token": "a" },
        });
        expect([400, 404], `${route} ${body.detail}`).toContain(status);
      }
    }
  });
});

describe("a JSON body", () => {
  const json = JSON.stringify(inline("// café\n"));

  test("gives one hash in UTF-8 and UTF-16, with a byte order mark", async () => {
    const wide = Buffer.from(`\ufeff${json}`, "utf16le");
    const bodies = [json, `\ufeff${json}`, wide, Buffer.from(wide).swap16()];
    const replies = await Promise.all(bodies.map((body) => post("/v1/scan", body)));
    expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
    expect(new Set(replies.map(({ body }) => body.target_hash)).size).toBe(1);
  });

  test("in Latin-1 is refused, as its hash would be of another text", () =>
    refused(() => post("/v1/scan", Buffer.from(json, "latin1")), 400, /UTF-8/));

  test("may nest 200 levels and no more", async () => {
    const nested = (levels) => `{"attestation":"a","more":${"[".repeat(levels - 1)}${"]".repeat(levels - 1)}}`;
    expect((await post("/v1/verify", nested(200))).status).toBe(200);
    await refused(() => post("/v1/verify", nested(201)), 400, /200 levels/);
  });
});

describe("sizes", () => {
  test("content may have 4 MiB, counted in bytes", async () => {
    const most = "é".repeat(2 * MiB);
    expect((await post("/v1/scan", inline(most, "lookup"))).status).toBe(200);
    await refused(() => post("/v1/scan", inline(`${most}a`)), 413, /4 MiB/);
    await refused(() => post("/v1/scan", { target: { type: "mcp_tools", content: `${most}a` } }), 413, /4 MiB/);
  });

  test.each([
    ["/v1/scan/batch", 32],
    ["/v1/scan/archive", 128],
  ])("%s takes %i MiB after decoding", async (path, mebibytes) => {
    const body = Buffer.concat(Array(mebibytes + 1).fill(gzipSync(Buffer.alloc(MiB, " "))));
    await refused(() => post(path, body, { "content-encoding": "gzip" }), 413, `${mebibytes} MiB`);
  });
});

describe("a slip with curl", () => {
  const FORM = { "content-type": "application/x-www-form-urlencoded" };

  test.each([
    ["/v1/scan/archive", () => zip({ "a.js": HONEST, "b.js": HONEST })],
    ["/v1/lockfile", () => "a==1.0\n"],
  ])("-F on %s is named", async (path, file) => {
    const form = new FormData();
    form.set("file", new Blob([await file()]), "file");
    const body = new Uint8Array(await new Response(form).arrayBuffer());
    await refused(() => post(path, body), 400, /multipart form.*--data-binary/);
  });

  test.each([
    "a==1.0\n    # via b\nc==2.0\n",
    "lockfileVersion: '9.0'\npackages:\n  a@1.0.0: {}\n",
    'version = 1\n[[package]]\nname = "a"\nversion = "1.0"\n',
  ])("-d, which joins the lines of %j, is named and is no all-clear", async (file) => {
    for (const path of ["/v1/lockfile", "/v1/watch"]) {
      await refused(() => post(path, file.replaceAll("\n", ""), FORM), 400, /line breaks.*--data-binary/);
    }
  });

  test("-d does no harm to JSON, a single line or lines that end in CR", async () => {
    for (const body of ['{ "packages": ["a==1.0", "b==2.0"] }', "a==1.0  # pinned", "a==1.0\rb==2.0\r"]) {
      expect((await post("/v1/lockfile", body, FORM)).body.all_clear).toBe(true);
    }
  });

  test("in dry_run never starts an audit", async () => {
    for (const query of ["dry_run", "dry_run=on", "dry-run=true", "dryRun=1"]) {
      const { status, body } = await post(`/v1/audits?${query}`, { packages });
      expect([status, body.cost_credits, body.audit_id]).toEqual([200, 1, undefined]);
    }
    await refused(() => post("/v1/audits?dry_run=ture", { packages }), 400, /true or false/);
  });
});

test.each([
  ["GET /v1/attestations/a b HTTP/1.1", 400, "invalid_request"],
  ["POST /v1/verify HTTP/1.1\r\nContent-Length: -1", 400, "invalid_request"],
  ["POST /v1/verify HTTP/1.1\r\nExpect: more", 417, "expectation_failed"],
  [`GET /v1/health HTTP/1.1\r\nCookie: ${"a".repeat(17_000)}`, 431, "headers_too_large"],
])("what reaches no route (%#) has the usual error body", async (head, status, error) => {
  const socket = connect(Number(new URL(system.url).port), "127.0.0.1");
  await once(socket, "connect");
  socket.write(`${head}\r\nHost: localhost\r\nConnection: close\r\n\r\n`);
  const reply = await text(socket);
  expect(reply).toMatch(`HTTP/1.1 ${status} `);
  expect(JSON.parse(/\{.*\}/.exec(reply)[0])).toEqual({ error, detail: expect.any(String) });
});
