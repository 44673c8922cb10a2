// What takes more than `cupel up`: a second gateway, or a process with another clock.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "@cupel/embedded-stores";
import { apiAt } from "@cupel/testing/api";
import { startNpmRegistry } from "@cupel/testing/npm-registry";
import { startOsvBucket } from "@cupel/testing/osv";
import { startSystem } from "@cupel/testing/system";
import { until } from "@cupel/testing/until";
import { honestKey, honestly } from "./honest.ts";
import { ADVISORIES, auditRequest, publishPackages } from "./load.ts";

async function withSystem(work) {
  const [registry, bucket] = [await startNpmRegistry(), await startOsvBucket(ADVISORIES)];
  await publishPackages(registry);
  const system = await startSystem({
    local: true,
    env: { CUPEL_NPM_REGISTRY: registry.url, CUPEL_OSV_URL: bucket.url },
  });
  await work(system).finally(() => Promise.all([system, registry, bucket].map((one) => one.close())));
}

async function startAudit(api, key) {
  const { path, body } = auditRequest();
  const { audit_id } = (await api.post(path, body, { key })).body;
  return async () => (await api.get(`${path}/${audit_id}`, { key })).body;
}

async function expectWhole(read) {
  await until(async () => (await read()).status === "done", "the audit to end", 90_000);
  assert.equal((await read()).scanned, auditRequest().body.packages.length);
}

export const frozenCoordinator = ({ within }) =>
  withSystem(async (system) => {
    const key = await system.key();
    // Once an audit has run, the only gateway is the coordinator.
    await expectWhole(await startAudit(system, key));
    const first = system.services.find(({ name }) => name === "gateway");
    const port = String(await freePort());
    await system.spawn("gateway", { CUPEL_PORT: port });
    first.process.kill("SIGSTOP");
    const frozen = performance.now();
    const read = await startAudit(apiAt(`http://127.0.0.1:${port}`), key);
    await until(async () => (await read()).scanned > 0, "the other gateway to take over", 90_000);
    within("takeover", performance.now() - frozen, 30_000);
    first.process.kill("SIGCONT");
    await expectWhole(read);
  });

const clockOffBy = (seconds) => {
  const code = `const Real = Date, now = () => Real.now() + ${seconds * 1000};
    globalThis.Date = class extends Real { constructor(...given) { super(...(given.length ? given : [now()])); } static now = now; };`;
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(code)}` };
};

export const wrongClocks = () =>
  withSystem(async (system) => {
    for (const [name, seconds] of Object.entries({ gateway: 90, fetcher: -12, analyzer: -90, signer: 12 })) {
      await system.kill(name, "SIGTERM");
      await system.spawn(name, clockOffBy(seconds));
    }
    const key = await honestKey(system);
    const answers = await honestly(system, key, () => sleep(15_000));
    assert.deepEqual(
      answers.filter(({ isRight }) => !isRight),
      [],
    );
    await expectWhole(await startAudit(system, key));
    assert.deepEqual((await system.get("/v1/health")).body.problems, []);
  });
