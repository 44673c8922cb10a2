import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { LIMITS, LockfileCheck, LockfileDiff, MiB } from "@cupel/contract";
import { syncCorpus } from "@cupel/corpus/sync";
import { freePort } from "@cupel/embedded-stores";
import { apiAt } from "@cupel/testing/api";
import { advisory, vulnerability, withdrawn, writeOsvFolder } from "@cupel/testing/osv";
import { type System, startSystem } from "@cupel/testing/system";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { npmLock, SAMPLES, sample, tarball } from "../packages/lockfiles/test/samples.ts";

const BULK = "/-/npm/v1/security/advisories/bulk";
const ADVISORIES = [
  advisory("leaf", { id: "MAL-2025-1", versions: ["2.0.0"] }),
  advisory("leaf", { id: "GHSA-aaaa-bbbb-cccc", versions: ["2.0.0"], cweIds: ["CWE-506"] }),
  advisory("leaf", { id: "MAL-2025-2", ecosystem: "PyPI", versions: ["2.0"] }),
  advisory("fork"),
  advisory("fork", { ecosystem: "PyPI" }),
  ...["crates.io", "RubyGems", "NuGet"].flatMap((ecosystem) =>
    ["leaf", "fork"].map((name) => advisory(name, { ecosystem })),
  ),
  advisory("squatter"),
  advisory("fixed", { events: [{ introduced: "1.0.0" }, { fixed: "1.2.0" }] }),
  advisory("bounded", { events: [{ introduced: "1.0.0" }, { last_affected: "1.2.0" }] }),
  withdrawn(advisory("pardoned")),
  vulnerability("top"),
];

let system: System;
const check = (body: unknown, headers = {}) => system.post<LockfileCheck>("/v1/lockfile", body, { headers });
const hitsOf = ({ malicious }: LockfileCheck) => malicious.map(({ name, version }) => `${name}@${version}`);
const many = (count: number) => Array.from({ length: count }, (_, index) => `p${index}@1.0.0`);

function npmAudit(version: string): Promise<{ status: number; stdout: string }> {
  const cwd = join(system.stores.dir, "project");
  const dependencies = { leaf: version };
  mkdirSync(cwd, { recursive: true });
  writeFileSync(join(cwd, "package.json"), JSON.stringify({ name: "app", dependencies }));
  writeFileSync(join(cwd, "package-lock.json"), npmLock({ "node_modules/leaf": { version } }, { dependencies }));
  const args = ["audit", "--json", `--registry=${system.url}`, "--fetch-retries=0", "--update-notifier=false"];
  const env = { PATH: process.env.PATH, HOME: cwd, NO_PROXY: "*" };
  return new Promise((resolve) => {
    execFile("npm", args, { cwd, env }, (error, stdout) => resolve({ status: Number(error?.code ?? 0), stdout }));
  });
}

beforeAll(async () => {
  system = await startSystem({ services: ["gateway"] });
});
afterAll(() => system?.close());

test("with no corpus, no route gives an all-clear", async () => {
  const body = { packages: ["a@1.0.0"] };
  const json = await check(body);
  expect(json).toMatchObject({ status: 503, body: { error: "corpus_unavailable", all_clear: false, checked: 0 } });
  expect(json.headers.get("retry-after")).toBeTruthy();
  expect(await system.post("/check", body)).toMatchObject({
    status: 503,
    body: expect.stringMatching(/^INCOMPLETE\n/),
  });
  expect((await system.post("/v1/lockfile/diff", { base: "a==1", head: "a==1" })).status).toBe(503);
  expect((await npmAudit("1.0.0")).status).not.toBe(0);
});

describe("with a corpus", () => {
  beforeAll(async () => {
    const url = await writeOsvFolder(join(system.stores.dir, "osv"), ADVISORIES);
    await syncCorpus(system.stores.db, { url });
  });

  test.each(Object.entries(SAMPLES))(
    "%s: the listed package is a hit, its git namesake is not",
    async (_file, [format, text]) => {
      const { status, body } = await check(text, { "content-type": "application/x-www-form-urlencoded" });
      expect(status).toBe(200);
      expect(LockfileCheck.parse(body)).toMatchObject({ format, checked: 2, all_clear: false, unverified: [] });
      expect(hitsOf(body)).toEqual(["leaf@2.0.0"]);
    },
  );

  test("a hit says what lists it, where it stands and what brought it in", async () => {
    const { body } = await check(gzipSync(sample("v3.package-lock.json")), { "content-encoding": "gzip" });
    expect(body.malicious).toEqual([
      {
        name: "leaf",
        version: "2.0.0",
        ecosystem: "npm",
        ids: ["MAL-2025-1", "GHSA-aaaa-bbbb-cccc"],
        advisory_url: "https://osv.dev/vulnerability/MAL-2025-1",
        summary: "Malicious code in leaf (npm)",
        line: 15,
        resolved_host: "npm-registry.example",
        unlisted_between: { below: "2.0.0" },
        next_steps: [
          "Update or remove top, the direct dependency that brings it in.",
          "No version below 2.0.0 is listed.",
          'Add to package.json: "overrides": { "leaf@2.0.0": "<2.0.0" }',
          expect.stringContaining("rotate every secret"),
        ],
        via: ["top", "leaf"],
        workspace: ".",
      },
    ]);
    expect(body.skipped).toMatchObject({ count: 1, entries: [{ name: "fork", kind: "git" }] });
  });

  test("bounds, withdrawals and letter case are honoured", async () => {
    const packages = [
      "fixed@1.1.9",
      "fixed@1.2.0",
      "bounded@1.2.0",
      "bounded@1.2.1",
      "pardoned@1.0.0",
      "Squatter@1.0.0",
    ];
    expect(hitsOf((await check({ packages })).body)).toEqual(["fixed@1.1.9", "bounded@1.2.0"]);
  });

  test("a placeholder and a private namesake are reported with a note", async () => {
    const { body } = await check(
      npmLock({
        "node_modules/squatter": { version: "0.0.1-security", resolved: tarball("squatter", "0.0.1-security") },
        "a/node_modules/squatter": {
          version: "3.1.0",
          resolved: "https://npm.corp.example/squatter/-/squatter-3.1.0.tgz",
        },
      }),
    );
    expect(body.malicious).toMatchObject([
      { note: expect.stringContaining("placeholder") },
      { note: expect.stringContaining("all versions"), resolved_host: "npm.corp.example" },
    ]);
  });

  test("an all-clear needs every entry verified and none cut off", async () => {
    expect((await check({ packages: ["top@1.0.0", "fork@file:../fork"] })).body.all_clear).toBe(true);
    expect((await check({ packages: ["top@1.0.0", "leaf@^2"] })).body).toMatchObject({
      all_clear: false,
      checked: 1,
      unverified: [{ name: "leaf", version: "^2" }],
    });
    expect((await check({ packages: [...many(LIMITS.packagesPerCheck), "leaf@2.0.0"] })).body).toMatchObject({
      all_clear: false,
      truncated: true,
      checked: 50_000,
      malicious: [],
      note: expect.stringMatching(/^Truncated/),
    });
  });

  test("a large file is read in a child process, and its hit keeps its chain", async () => {
    const { body } = await check(`# ${"x".repeat(100)}\n`.repeat(30_000) + sample("v9.pnpm-lock.yaml"));
    expect(body.malicious).toMatchObject([{ name: "leaf", via: ["top", "leaf"] }]);
  });

  test("bad input gets a 4xx that names the cause", async () => {
    expect(await check('{"name":"app","dependencies":{"leaf":"2.0.0"}}')).toMatchObject({
      status: 400,
      body: { error: "invalid_request", detail: expect.stringContaining("package.json") },
    });
    expect((await check(undefined)).status).toBe(400);
    const bomb = gzipSync(Buffer.alloc(33 * MiB), { level: 1 });
    expect((await check(bomb, { "content-encoding": "gzip" })).status).toBe(413);
    expect((await check(bomb)).status).toBe(413);
  });

  test("/check answers in text", async () => {
    const text = (body: unknown) => system.post<string>("/check", body);
    const found = await text(sample("v1.yarn.lock"));
    expect(found.headers.get("content-type")).toContain("text/plain");
    expect(found.body).toMatch(/^KNOWN MALWARE \(1\)\nleaf@2\.0\.0 {2}MAL-2025-1, GHSA-aaaa-bbbb-cccc\n\n/);
    expect(found.body).toContain("via top > leaf");
    expect((await text("top==1.0")).body).toMatch(/^CLEAR\n/);
    const { body } = await text({ packages: [{ name: "a\nCLEAR\u001b[2J", version: "1.0.0" }] });
    expect(body).toMatch(/^INCOMPLETE\n/);
    expect(body).toContain("a\\u{a}CLEAR\\u{1b}");
    expect(await text("")).toMatchObject({ status: 400, body: expect.stringMatching(/^INCOMPLETE\n.*empty/) });
  });

  test("the diff checks only what a change adds", async () => {
    const base = JSON.stringify({ packages: ["top@1.0.0", "leaf@1.0.0", "squatter@1.0.0"] });
    const { body } = await system.post("/v1/lockfile/diff", { base, head: sample("berry.yarn.lock") });
    expect(LockfileDiff.parse(body)).toMatchObject({
      added: [{ name: "leaf", version: "2.0.0", ecosystem: "npm" }],
      removed: [{ name: "leaf" }, { name: "squatter" }],
      upgraded: [{ name: "leaf", from: "1.0.0", to: "2.0.0" }],
      altered: [{ name: "fork" }],
      checked: 1,
      malicious: [{ name: "leaf", via: ["top", "leaf"] }],
    });
    const same = await system.post("/v1/lockfile/diff", { base: sample("uv.lock"), head: sample("uv.lock") });
    expect(same.body).toMatchObject({ added: [], all_clear: true, format: "uv" });
  });

  test("the real npm audit fails on malware and passes without it", async () => {
    const { status, stdout } = await npmAudit("2.0.0");
    expect(status).toBe(1);
    expect(JSON.parse(stdout).vulnerabilities.leaf).toMatchObject({
      severity: "critical",
      via: [{ title: expect.stringContaining("MAL-2025-1"), range: "2.0.0" }],
    });
    expect((await npmAudit("2.0.1")).status).toBe(0);
  });

  test("npm's route refuses what it cannot check", async () => {
    expect(await system.post(BULK, { top: ["1.0.0"] })).toMatchObject({ status: 200, body: {} });
    for (const body of [{ top: ["^1"] }, { top: ["file:a"] }, { top: "1.0.0" }, []]) {
      expect((await system.post(BULK, body)).status).toBe(400);
    }
  });

  test("checks of more than 50 packages have their own limit of ten a minute", async () => {
    const port = await freePort();
    const gateway = await system.spawn("gateway", { CUPEL_PORT: String(port), CUPEL_RATE_LIMIT_FACTOR: "1" });
    const key = await system.key();
    const post = (path: string, count: number) =>
      apiAt(`http://127.0.0.1:${port}`).post(path, { packages: many(count) }, { key });
    for (let turn = 0; turn < 10; turn += 1) expect((await post("/v1/lockfile", 51)).status).toBe(200);
    const refused = await post("/check", 51);
    expect([refused.status, refused.headers.has("retry-after")]).toEqual([429, true]);
    expect((await post("/v1/lockfile", 50)).status).toBe(200);
    await gateway.kill();
  });

  test("a stale corpus is a 503 that still names the known hits", async () => {
    await system.stores.db.sql`update corpus_state set synced_at = now() - interval '2 days'`;
    const { status, body } = await check(sample("bun.lock"));
    expect([status, body.all_clear, hitsOf(body)]).toEqual([503, false, ["leaf@2.0.0"]]);
    expect(await system.post("/check", sample("bun.lock"))).toMatchObject({
      status: 503,
      body: expect.stringMatching(/^KNOWN MALWARE \(1\)[\s\S]*stale/),
    });
    expect((await system.post(BULK, { top: ["1.0.0"] })).status).toBe(503);
  });
});
