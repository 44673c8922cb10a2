import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { entryPath } from "@cupel/runtime";
import { apiAt } from "@cupel/testing/api";
import { descendants, processes } from "@cupel/testing/processes";
import { offlineEnv, runCupel } from "@cupel/testing/system";
import { until } from "@cupel/testing/until";
import { afterAll, beforeAll, expect, test } from "vitest";
import { HONEST, inline } from "./samples.ts";

const dir = mkdtempSync(join(tmpdir(), "cupel-up-"));
const started = [];
let env, api;

beforeAll(async () => {
  env = { ...(await offlineEnv(dir)), CUPEL_ANALYZERS: "1", CUPEL_NPM_TOKEN: "for-the-fetcher" };
  api = apiAt(`http://127.0.0.1:${env.CUPEL_PORT}`);
});
afterAll(async () => {
  const live = started.filter((child) => child.exitCode === null && child.signalCode === null);
  await Promise.all(live.map((child) => child.kill() && once(child, "exit")));
  rmSync(dir, { recursive: true, force: true });
});

const pidOf = (child, pattern) => descendants(child.pid).find(({ command }) => pattern.test(command)).pid;

async function up() {
  const child = spawn(process.execPath, [entryPath("cupel"), "up"], { env });
  started.push(child);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  await until(() => output.includes("Check a lockfile") || child.exitCode !== null, "cupel up", 170_000);
  expect(output).toContain(`Cupel is running at ${api.url}`);
  return { child, output, said: () => output };
}

async function endsEverything(child, signal) {
  const family = descendants(child.pid).map(({ pid }) => pid);
  expect(family.length).toBeGreaterThan(7);
  child.kill(signal);
  const [code] = await once(child, "exit");
  await until(() => !processes().some(({ pid }) => family.includes(pid)), "every process to end");
  return code;
}

test("runs, replaces what is dead or frozen, leaves nothing behind however it ends, and keeps what was stored", {
  timeout: 300_000,
}, async () => {
  const first = await up();
  expect(first.output).toMatch(/Corpus: not available.*CUPEL_OSV_URL/);
  const operatorKey = readFileSync(join(dir, "operator.key"), "utf8").trim();
  expect(first.output).not.toContain(operatorKey);
  for (const file of ["operator.key", "signing.key", "instance.json"])
    expect(statSync(join(dir, file)).mode & 0o777).toBe(0o600);
  expect((await runCupel(["up"], env)).stderr).toMatch(/already runs/);

  const service = (name) => descendants(first.child.pid).find(({ command }) => command.endsWith(`service ${name}`));
  if (process.platform === "linux") {
    const holders = (text) =>
      ["gateway", "fetcher", "analyzer", "signer", "advisory-sync"].filter((name) =>
        readFileSync(`/proc/${service(name).pid}/environ`, "utf8").includes(text),
      );
    expect([holders("for-the-fetcher"), holders("CUPEL_SIGNING_KEY")]).toEqual([["fetcher"], ["signer"]]);
    expect(holders("DATABASE_URL")).not.toContain("fetcher");
  }
  const { pid } = service("analyzer");
  process.kill(pid, "SIGKILL");
  await until(
    async () => service("analyzer").pid !== pid && (await api.get("/v1/ready")).status === 200,
    "a new analyzer",
  );

  // Postgres will not start on a folder that is open to all, as it will not on a full disk.
  const signer = service("signer").pid;
  process.kill(signer, "SIGSTOP");
  chmodSync(join(dir, "postgres/data"), 0o777);
  process.kill(pidOf(first.child, /postgres -D/), "SIGQUIT");
  await until(() => /signer has not answered/.test(first.said()), "the frozen signer to be noticed", 90_000);
  expect(first.said()).toMatch(/Postgres does not start.*invalid permissions/);
  expect((await api.get("/v1/health")).body.problems.join()).toMatch(/Postgres is unreachable/);
  chmodSync(join(dir, "postgres/data"), 0o700);
  await until(async () => (await api.get("/v1/ready")).status === 200, "Postgres and a new signer", 90_000);
  expect(service("signer").pid).not.toBe(signer);

  const key = (await runCupel(["keys", "create", "--credits", "5"], env)).stdout.trim();
  const report = (await api.post("/v1/scan", inline(HONEST), { key })).body;
  await endsEverything(first.child, "SIGKILL");

  const second = await up();
  expect((await api.get("/v1/usage", { key })).body.credits).toBe(4);
  expect((await api.get("/v1/usage", { key: operatorKey })).body.credits).toBe(null);
  expect((await api.get(`/v1/attestations/${report.target_hash}`)).body.attestation).toBe(report.attestation);
  expect((await api.post("/v1/verify", { attestation: report.attestation })).body.valid).toBe(true);
  process.kill(pidOf(second.child, /(redis|valkey)-server/), "SIGSTOP");
  expect(await endsEverything(second.child, "SIGINT")).toBe(0);

  expect((await runCupel(["keys", "list"], env)).stdout).toMatch(/operator +4 /);
});

test.each([
  ["CUPEL_PORT", "http"],
  ["CUPEL_TRUST_PROXY", "sometimes"],
])("a bad %s stops start-up, with its name and what it takes", async (name, value) => {
  const { status, stderr } = await runCupel(["up"], { ...env, [name]: value });
  expect([status, stderr]).toEqual([2, expect.stringContaining(`${name} is not valid: it takes`)]);
});
