import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "@cupel/contract";
import { SERVICES } from "@cupel/runtime";
import { startNpmRegistry } from "@cupel/testing/npm-registry";
import { startOsvBucket } from "@cupel/testing/osv";
import { startSystem } from "@cupel/testing/system";
import { until } from "@cupel/testing/until";
import { npm } from "../e2e/samples.ts";
import { FAULTS } from "./faults.ts";
import { ADVISORIES, attempt, auditRequest, publishPackages, seededRandom, startLoad, verdictOf } from "./load.ts";

const CREDITS = 10_000_000;
const succeeded = ({ status }) => status === 200 || status === 202;

function checkAnswer({ id, path, holds }, answer) {
  const { status, body } = answer;
  const clearError = status === 0 || ([422, 503].includes(status) && body.error && body.detail);
  assert(succeeded(answer) ? holds(body) : clearError, `${id} to ${path} got ${status} ${JSON.stringify(body)}`);
}

async function recovery(system, probeKey) {
  const started = Date.now();
  await until(
    async () => (await system.post("/v1/scan", npm("pkg-1@1.0.0"), { key: probeKey })).status === 200,
    "a scan to work again",
    90_000,
  );
  return Date.now() - started;
}

/** Retries every paid request under its key: what succeeded comes back the same, and the rest now succeeds. */
async function retryAll(system, key, requests) {
  const waiting = requests.filter(({ free }) => !free);
  const client = async () => {
    for (let request = waiting.pop(); request; request = waiting.pop()) {
      const again = await attempt(system, key, request);
      assert(succeeded(again), `${request.id} still fails: ${JSON.stringify(again.body)}`);
      checkAnswer(request, again);
      if (succeeded(request.answer)) assert.deepEqual(again.body, request.answer.body);
      request.final = again.body;
    }
  };
  await Promise.all(Array.from({ length: 8 }, client));
}

async function finishAudit(system, key, { body, final }) {
  const audit = await until(
    async () => {
      const { body: read } = await system.get(`/v1/audits/${final.audit_id}?limit=1000`, { key });
      return read.status === "done" && read;
    },
    "an audit to finish",
    180_000,
  );
  const rows = [...audit.results, ...audit.errored];
  assert.deepEqual(rows.map(({ name, version }) => `${name}@${version}`).sort(), body.packages.toSorted());
  for (const { name, verdict } of audit.results) assert.equal(verdict, verdictOf(name));
  return audit.scanned;
}

/** Credits spent equal the verdicts that callers hold, and each of those is stored. */
async function checkLedger({ stores, get }, key, verdicts) {
  const { sql } = stores.db;
  await until(
    async () => (await sql`select from charges where expires_at is not null`).count === 0,
    "reservations to end",
    90_000,
  );
  assert.equal(CREDITS - (await get("/v1/usage", { key })).body.credits, verdicts);
  const unmatched =
    await sql`select from charges full join attestations on scan_id = id where id is null or scan_id is null`;
  assert.equal(unmatched.count, 0, "a charge without its attestation, or the reverse");
}

/**
 * Runs faults under mixed load, throws when a promise is broken, and gives the timings that it saw.
 * With `waitForExpiry` off, the reservations of a killed gateway are aged instead of waited for.
 */
export async function runChaos({ seed, faults, load: shape, waitForExpiry, downMs, stallMs, say = () => {} }) {
  const random = seededRandom(seed);
  const [registry, bucket] = [await startNpmRegistry(), await startOsvBucket(ADVISORIES)];
  await publishPackages(registry);
  const system = await startSystem({
    local: true,
    env: { CUPEL_NPM_REGISTRY: registry.url, CUPEL_OSV_URL: bucket.url, CUPEL_LOG_LEVEL: "warn" },
  });
  const { sql } = system.stores.db;
  let oldestReservationMs = 0;
  const watcher = setInterval(async () => {
    const [row] = await sql`
      select extract(epoch from now() - min(created_at)) * 1000 as ms from charges where expires_at is not null`.catch(
      () => [],
    );
    oldestReservationMs = Math.max(oldestReservationMs, Number(row?.ms ?? 0));
  }, 500);
  const [key, probeKey] = [await system.key({ credits: CREDITS }), await system.key()];
  const load = startLoad(system, key, random, shape);

  try {
    const recoveries = [];
    for (const name of faults) {
      await load.send(auditRequest);
      await sleep(100 + random(400));
      await FAULTS[name]({ system, registry, downMs, stallMs });
      recoveries.push(await recovery(system, probeKey));
      say(`${name}: scans work again after ${recoveries.at(-1)} ms`);
    }
    const requests = await load.stop();
    for (const request of requests) checkAnswer(request, request.answer);
    await retryAll(system, key, requests);

    let verdicts = 0;
    for (const request of requests.filter(({ final }) => final)) {
      verdicts += request.final.audit_id ? await finishAudit(system, key, request) : (request.final.scanned ?? 1);
    }
    if (!waitForExpiry)
      await sql`update charges set expires_at = expires_at - make_interval(secs => ${LIMITS.scanMs / 1000 + 15})`;
    await checkLedger(system, key, verdicts);
    assert.equal(
      system.services.length,
      SERVICES.length,
      `a service died unasked:\n${system.logs.slice(-20).join("\n")}`,
    );
    return {
      requests: requests.length,
      failed: requests.filter(({ answer }) => !succeeded(answer)).length,
      verdicts,
      slowestRequestMs: Math.max(...requests.map(({ answer }) => answer.ms)),
      slowestRecoveryMs: Math.max(...recoveries),
      oldestReservationMs: Math.round(oldestReservationMs),
    };
  } finally {
    clearInterval(watcher);
    await Promise.all([system.close(), load.stop(), registry.close(), bucket.close()]);
  }
}
