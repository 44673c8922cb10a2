// The gate over plain HTTP. These change the policy, the corpus and the processes, so they run one at a time.
import { createHash } from "node:crypto";
import { freePort } from "@cupel/embedded-stores";
import { apiAt } from "@cupel/testing/api";
import { tarball } from "@cupel/testing/archives";
import { advisory } from "@cupel/testing/osv";
import { send } from "@cupel/testing/tls";
import { until } from "@cupel/testing/until";
import { afterEach, describe, expect, test } from "vitest";
import { HONEST } from "../samples.ts";
import { ADVISORIES, THIEF, wheel } from "./world.ts";

const ABBREVIATED = "application/vnd.npm.install-v1+json";
const SIMPLE_JSON = "application/vnd.pypi.simple.v1+json";
const fileOf = (name, version = "1.0.0") => `/npm/${name}/-/${name.split("/").pop()}-${version}.tgz`;
const waiver = (name, what) => `waivers:\n  - { package: ${name}, ${what}, reason: Reviewed, expires: 2999-01-01 }\n`;

export function protocol(world) {
  const get = (path, { key = world().key, ...headers } = {}) => world().gate.get(path, { key, headers });
  const credits = async (key) => (await world().system.get("/v1/usage", { key })).body.credits;
  async function bytesOf(path, key = world().key, url = world().url) {
    const reply = await fetch(url + path, { headers: { authorization: `Bearer ${key}` } });
    return reply.status === 200 ? Buffer.from(await reply.arrayBuffer()) : reply.status;
  }
  async function secondGate(env = {}) {
    const port = await freePort();
    const service = await world().system.spawn("gate", { CUPEL_GATE_PORT: String(port), ...env });
    return { ...service, ...apiAt(`http://127.0.0.1:${port}`) };
  }

  describe("metadata", () => {
    afterEach(() => world().setPolicy(""));

    test("leaves out listed versions, moves latest back, and says so", async () => {
      for (const accept of ["application/json", ABBREVIATED]) {
        const { body, headers } = await get("/npm/hijacked", { accept });
        expect(headers.get("content-type")).toContain(accept);
        expect(Object.keys(body.versions)).toEqual(["1.0.0"]);
        expect(body["dist-tags"]).toEqual({ latest: "1.0.0" });
        expect(body._cupel.left_out).toMatchObject([{ version: "1.1.0", rule: "known-malware" }]);
      }
      expect((await get("/npm/hijacked/latest")).body.version).toBe("1.0.0");
      expect((await get("/npm/hijacked/1.1.0")).status).toBe(403);
      expect((await get("/npm/wholly-bad")).body.detail).toContain("MAL-2025-2");

      const { body } = await get("/pypi/simple/Py_Hijacked/", { accept: SIMPLE_JSON });
      expect(body).toMatchObject({ versions: ["1.0"], _cupel: { left_out: [{ version: "1.1" }] } });
      const html = (await get("/pypi/simple/py-hijacked/", { accept: "text/html" })).body;
      expect(html.match(/<a /g)).toHaveLength(1);
      expect(html).toMatch(/left out py-hijacked==1\.1.*data-core-metadata="sha256=/s);
    });

    test("keeps the upstream's text inert in a page", async () => {
      const listed = { "py_odd-1.0-py3-none-any.whl": { requires_python: '>=3"><script>' } };
      await world().pypi.publish(wheel("py-odd", "1.0", { listed }));
      expect((await get("/pypi/simple/py-odd/")).body).toContain(
        'data-requires-python="&gt;=3&quot;&gt;&lt;script&gt;"',
      );
    });

    test("is conditional, and never stale", async () => {
      const { publish } = world();
      await publish("changing");
      const etag = (await get("/npm/changing")).headers.get("etag");
      expect((await get("/npm/changing", { "if-none-match": etag })).status).toBe(304);
      await publish("changing", "2.0.0");
      expect((await get("/npm/changing", { "if-none-match": etag })).body["dist-tags"].latest).toBe("2.0.0");
    });

    test("holds young versions back under min-age, also from a lockfile", async () => {
      const { publish, pypi, setPolicy } = world();
      const publishedAt = new Date().toISOString();
      await publish("young");
      await publish("young", "1.1.0", { publishedAt });
      await publish("young", "2.0.0-rc.1", { publishedAt, tag: "next" });
      await pypi.publish(wheel("py-young", "1.0", { publishedAt }));
      setPolicy("min-age: 7\n");
      expect((await get("/npm/young", { accept: ABBREVIATED })).body["dist-tags"]).toEqual({ latest: "1.0.0" });
      expect((await get(fileOf("young", "1.1.0"))).body).toMatchObject({ error: "package_refused", rule: "min-age" });
      expect((await get("/pypi/simple/py-young/", { accept: SIMPLE_JSON })).body.files).toEqual([]);
      expect((await get("/pypi/files/py-young/py_young-1.0-py3-none-any.whl")).body.rule).toBe("min-age");
      setPolicy("min-age: 7\nmin-age-exclude: [you*]\n");
      expect((await get(fileOf("young", "1.1.0"))).status).toBe(200);
    });

    test("may take 50 MB", async () => {
      const { registry, publish } = world();
      await publish("huge");
      const { versions, ...rest } = await (await fetch(`${registry.url}/huge`)).json();
      const readme = "x".repeat(10_000);
      for (let patch = 0; patch < 5000; patch++) versions[`0.0.${patch}`] = { ...versions["1.0.0"], readme };
      const text = JSON.stringify({ ...rest, versions });
      registry.intercept(/^\/huge$/, (_request, response) => send(response, 200, text));
      const { body } = await get("/npm/huge");
      expect(Object.keys(body.versions)).toHaveLength(5001);
      expect(body.versions["0.0.4999"].dist.tarball).toBe(world().url + fileOf("huge", "0.0.4999"));
      expect((await get(fileOf("huge"))).status).toBe(200);
    });

    test("starts on the releases that npm will choose, free", async () => {
      const { publish, registry, system } = world();
      await publish("parent", "1.0.0", { packageJson: { dependencies: { child: "^1.0.0" } } });
      for (const version of ["1.0.0", "2.0.0"]) await publish("child", version);
      const key = await system.key({ credits: 5 });
      for (const name of ["parent", "child"]) await get(`/npm/${name}`, { key, "npm-command": "install" });
      await until(() => registry.count("child-1.0.0.tgz") > 0, "the scan");
      expect([registry.downloads("child"), await credits(key)]).toEqual([1, 5]);
    });
  });

  describe("files", () => {
    afterEach(() => world().setPolicy(""));

    test("many clients of two gates cause one analysis, and one charge a key", async () => {
      const { publish, registry, system, url } = world();
      const published = await publish("popular");
      const other = await secondGate();
      const keys = [await system.key({ credits: 2 }), await system.key({ credits: 1, private: true })];
      const asking = [url, other.url].flatMap((gate) =>
        keys.flatMap((key) => Array.from({ length: 5 }, () => bytesOf(fileOf("popular"), key, gate))),
      );
      expect(await Promise.all(asking)).toEqual(Array(20).fill(published.tarball));
      await other.kill();
      // Once for the scan, and once for each gate.
      expect(registry.downloads("popular")).toBe(3);
      expect(await Promise.all(keys.map(credits))).toEqual([1, 0]);

      expect((await get(fileOf("popular"), { key: keys[1] })).status).toBe(200);
      expect((await get("/npm/leaf", { key: keys[1] })).status).toBe(200);
      expect((await get(fileOf("leaf"), { key: keys[1] })).body.error).toBe("insufficient_credits");
      const rows = await system.stores.db.sql`select times from gate_downloads where name = 'popular' order by times`;
      expect(rows.map(({ times }) => times)).toEqual([10, 11]);
    });

    test("a refusal is free, and is listed for its key alone, with its report", async () => {
      const { system } = world();
      const [key, other] = [await system.key({ credits: 1 }), await system.key()];
      await get(fileOf("hijacked", "1.2.0"), { key });
      for (const asker of [other, key, key]) await get(fileOf("thief"), { key: asker });
      const { refusals } = (await system.get("/v1/gate/refusals", { key })).body;
      expect(refusals).toMatchObject([
        { ecosystem: "npm", name: "thief", version: "1.0.0", times: 2, reason: expect.stringContaining("setup.js") },
        // The registry has removed this one.
        { name: "hijacked", version: "1.2.0", rule: "known-malware" },
      ]);
      const path = refusals[0].report_url.slice(system.url.length);
      expect((await system.get(path, { key })).body.risk).toBe("critical");
      expect((await system.get(path, { key: other })).status).toBe(404);
      expect((await system.get("/v1/gate/refusals", { key: other })).body.refusals).toHaveLength(1);
      expect(await credits(key)).toBe(1);
    });

    test("a waiver needs no restart, and a policy that cannot be read serves nothing", async () => {
      const { setPolicy } = world();
      setPolicy(waiver("hijacked@1.1.0", "advisory: MAL-2025-1"));
      expect((await get(fileOf("hijacked", "1.1.0"))).status).toBe(200);
      expect((await get("/npm/hijacked")).body["dist-tags"].latest).toBe("1.1.0");
      setPolicy("fail-on: hihg\n");
      expect((await get(fileOf("leaf"))).body).toMatchObject({
        error: "policy_invalid",
        detail: expect.stringContaining("cupel.yaml:1"),
      });
      setPolicy("");
      expect((await get(fileOf("hijacked", "1.1.0"))).status).toBe(403);
    });

    test("fail-on and accepted findings apply", async () => {
      const { publish, setPolicy } = world();
      await publish("evals", "1.0.0", { files: { "index.js": "export const run = (text) => eval(text);\n" } });
      expect((await get(fileOf("evals"))).status).toBe(200);
      setPolicy("fail-on: low\n");
      const { rule } = (await get(fileOf("evals"))).body;
      expect(rule).toBeDefined();
      const entry = `can: [dynamic_code], findings: [[${rule}, medium]]`;
      setPolicy(`packages:\n  "npm:evals": { ${entry} }\n`, "cupel.accepted.yaml");
      expect((await get(fileOf("evals"))).status).toBe(200);
      setPolicy("", "cupel.accepted.yaml");
    });

    test("unread code is refused only if it would run at install", async () => {
      const { publish, setPolicy } = world();
      const files = { tool: Buffer.concat([Buffer.from("\x7fELF"), Buffer.alloc(200)]), "index.js": HONEST };
      await publish("carries-native", "1.0.0", { files });
      await publish("runs-ruby", "1.0.0", {
        files: { "build.rb": "#!/usr/bin/env ruby\nputs 1\n" },
        packageJson: { scripts: { install: "./build.rb" } },
      });
      await publish("no-archive", "1.0.0", { tarball: Buffer.from("not a tarball") });
      expect((await get(fileOf("carries-native"))).status).toBe(200);
      for (const name of ["runs-ruby", "no-archive"]) {
        expect((await get(fileOf(name))).body).toMatchObject({ error: "package_refused", rule: "unchecked" });
        setPolicy(waiver(name, "unchecked: true"));
        expect((await get(fileOf(name))).status).toBe(200);
      }
    });

    test.each([
      ["a strong digest", {}],
      ["no digest", { integrity: undefined, shasum: undefined }],
    ])("bytes that change after the scan are never served, with %s", async (title, dist) => {
      const { publish, registry } = world();
      const name = title.replaceAll(" ", "-");
      await publish(name, "1.0.0", { dist });
      const manifest = JSON.stringify({ name, version: "1.0.0", ...THIEF.packageJson });
      const swapped = await tarball({ ...THIEF.files, "package.json": manifest });
      let asked = 0;
      registry.intercept(`/${name}/-/`, (_request, response) =>
        ++asked === 1 ? "continue" : send(response, 200, swapped),
      );
      expect([403, 503]).toContain(await bytesOf(fileOf(name)));
      expect(asked).toBeGreaterThan(1);
    });

    test("a version that is published anew, or listed later, is judged anew", async () => {
      const { publish, bucket, system } = world();
      for (const name of ["replaced", "listed-later"]) {
        await publish(name);
        expect((await get(fileOf(name))).status).toBe(200);
      }
      await publish("replaced", "1.0.0", THIEF);
      await get("/npm/replaced");
      expect((await get(fileOf("replaced"))).status).toBe(403);

      const etag = (await get(fileOf("listed-later"))).headers.get("etag");
      expect((await get(fileOf("listed-later"), { "if-none-match": etag })).status).toBe(304);
      await bucket.publish([...ADVISORIES, advisory("listed-later")]);
      await system.cupel(["sync"]);
      expect((await get(fileOf("listed-later"), { "if-none-match": etag })).body.rule).toBe("known-malware");
    });

    test("an indicator for a file inside reaches a verdict that the gate holds", async () => {
      const { publish, project, system } = world();
      const code = `${HONEST}// ${"A file with enough text to be told from any other. ".repeat(5)}\n`;
      await publish("holder", "1.0.0", { files: { "index.js": code } });
      expect((await get(fileOf("holder"))).status).toBe(200);
      const value = createHash("sha256").update(code).digest("hex");
      const { cwd } = project({ "list.jsonl": { type: "sha256", value, source: "our-hashes" } });
      await system.cupel(["indicators", "import", "list.jsonl"], { cwd });
      expect((await get(fileOf("holder"))).body.detail).toContain("our-hashes");
    });

    test("a private package is only for a private key, cached or not", async () => {
      const { publish, system } = world();
      await publish("@acme/secret", "1.0.0", { private: true });
      await publish("@acme/secret", "2.0.0", THIEF);
      const key = await system.key({ private: true });
      for (const path of ["/npm/@acme%2fsecret", fileOf("@acme/secret")]) {
        expect((await get(path, { key })).status).toBe(200);
        expect((await get(path)).status).toBe(404);
      }
      const { report_url } = (await get(fileOf("@acme/secret", "2.0.0"), { key })).body;
      expect((await fetch(report_url)).status).toBe(401);
    });
  });

  describe("trouble", () => {
    test.each([
      ["GET", "/npm/leaf", undefined, 401],
      ["GET", "/npm/leaf", `cupel_${"0".repeat(64)}`, 401],
      ["PUT", "/npm/leaf", "key", 405],
      ["GET", "/npm/%zz", "key", 400],
      ["GET", "/npm/..%2f..%2fx", "key", 404],
      ["GET", "/npm/a%00b", "key", 404],
      ["GET", "/npm/leaf/-/leaf-latest.tgz", "key", 404],
      ["GET", "/npm/leaf/-/leaf-9.9.9.tgz", "key", 404],
      ["GET", "/npm/leaf/__proto__", "key", 404],
      ["GET", "/pypi/simple/(a+)+/", "key", 404],
      ["GET", "/pypi/files/py-tool/other-1.0.tar.gz", "key", 404],
      ["POST", "/npm/-/npm/v1/security/advisories/bulk", "key", 400],
      ["POST", "/-/cupel/judge", "key", 400],
    ])("%s %s with %s is a %i", async (method, path, token, status) => {
      const headers = token ? { authorization: `Basic ${btoa(`any:${token === "key" ? world().key : token}`)}` } : {};
      const reply = await fetch(world().url + path, { method, headers });
      expect([reply.status, Object.keys(await reply.json())]).toEqual([status, ["error", "detail"]]);
    });

    test("with no verdict in time, a stale corpus or too many requests, no file is served", async () => {
      const { publish, registry, system, key } = world();
      await publish("slow");
      const gate = await secondGate({ CUPEL_GATE_WAIT_SECONDS: "1", CUPEL_RATE_LIMIT_FACTOR: "0.001" });
      const metered = await system.key({ credits: 1 });
      let proceed;
      registry.intercept("/slow/-/", () => new Promise((resolve) => (proceed = resolve)), 1);
      const late = await gate.get(fileOf("slow"), { key: metered });
      expect([late.status, late.body.error, late.headers.get("retry-after")]).toEqual([503, "verdict_pending", "5"]);
      expect(await credits(metered)).toBe(1);
      await until(() => proceed, "the download");
      proceed("continue");
      await until(async () => (await gate.get(fileOf("slow"), { key: metered })).status === 200, "the retry");
      const burst = await Promise.all(Array.from({ length: 130 }, () => gate.get("/npm/-/ping", { key: metered })));
      expect(burst.map(({ status }) => status)).toContain(429);
      expect((await system.get("/v1/usage", { key: metered })).status).toBe(200);
      await gate.kill();

      const { sql } = system.stores.db;
      await sql`update corpus_state set synced_at = now() - interval '2 days'`;
      for (const path of [fileOf("leaf"), "/npm/leaf", "/pypi/simple/py-tool/"]) {
        expect((await get(path, { key })).body.error).toBe("corpus_unavailable");
      }
      await sql`update corpus_state set synced_at = now()`;
    });

    test("killing the gate and a worker in the middle costs a retry, and old records go at its start", async () => {
      const { publish, registry, system } = world();
      const published = await publish("interrupted");
      const key = await system.key({ credits: 1 });
      const { sql } = system.stores.db;
      await sql`update gate_downloads set last_at = now() - interval '400 days' where name = 'popular'`;
      registry.intercept("/interrupted/-/", () => {}, 1);
      const first = bytesOf(fileOf("interrupted"), key).catch(() => "broken");
      await until(() => registry.downloads("interrupted") > 0, "the download");
      await Promise.all(["gate", "fetcher"].map((name) => system.kill(name).then(() => system.spawn(name))));
      expect(await first).toBe("broken");
      await until(async () => (await bytesOf(fileOf("interrupted"), key)) !== 503, "the retry");
      expect(await bytesOf(fileOf("interrupted"), key)).toEqual(published.tarball);
      expect(await credits(key)).toBe(0);
      const names = (await sql`select name from gate_downloads`).map(({ name }) => name);
      expect([names.includes("popular"), names.includes("holder")]).toEqual([false, true]);
    });
  });
}
