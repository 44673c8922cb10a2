import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { signalTree } from "@cupel/embedded-stores";
import { SERVICES } from "@cupel/runtime";
import { descendants, processes } from "@cupel/testing/processes";
import { until } from "@cupel/testing/until";
import { checkSlowest, honestKey, honestly, recoveryMs } from "./honest.ts";
import { withInstance } from "./instance.ts";

const FROZEN_MS = 20_000;

const STORES = { postgres: /postgres -D/, redis: /(redis|valkey)-server/ };
const WORKERS = {
  ...Object.fromEntries(SERVICES.map((name) => [name, new RegExp(`service ${name}$`)])),
  sandbox: /sandbox\.js$/,
  parser: /lockfile-worker\.js$/,
};

const isRunning = (pid) => processes().some((one) => one.pid === pid);

function freeze(instance, pattern) {
  const pid = instance.pidOf(pattern);
  assert(pid, `no process matches ${pattern}`);
  signalTree(pid, "SIGSTOP");
  return pid;
}

async function frozenStore(name, instance, { within }) {
  const key = await honestKey(instance);
  const named = name === "redis" ? /redis|queue/i : /postgres|database/i;
  let thawed;
  const answers = await honestly(instance, key, async () => {
    await sleep(1000);
    const pid = freeze(instance, STORES[name]);
    try {
      await sleep(FROZEN_MS);
      assert.match((await instance.get("/v1/health")).body.problems.join(), named);
      assert.match(instance.logs.join(), named);
    } finally {
      signalTree(pid, "SIGCONT");
      thawed = performance.now();
    }
  });
  checkSlowest(answers, within);
  assert(!answers.some(({ status }) => status === 0), "a connection was dropped");
  if (name === "redis")
    assert(
      answers.every(({ kind, isRight }) => isRight || /scan/.test(kind)),
      "a check failed",
    );
  await recoveryMs(instance, key);
  within("recovery", performance.now() - thawed, 15_000);
}

/** It is never thawed. */
async function frozenWorker(name, instance, { within }) {
  const key = await honestKey(instance);
  const pid = freeze(instance, WORKERS[name]);
  const frozen = performance.now();
  await honestly(instance, key, () => until(() => sleep(500).then(() => !isRunning(pid)), `the ${name} to be ended`));
  await until(() => instance.pidOf(WORKERS[name]), `a new ${name}`);
  await recoveryMs(instance, key);
  within("recovery", performance.now() - frozen, 30_000);
  if (SERVICES.includes(name)) assert.match(instance.logs.join(), new RegExp(`${name} has not answered`));
}

async function interrupted(instance, { within }) {
  const key = await honestKey(instance);
  const family = descendants(instance.child.pid).map(({ pid }) => pid);
  let asked;
  await honestly(instance, key, async () => {
    for (const pattern of [...Object.values(STORES), WORKERS.analyzer]) freeze(instance, pattern);
    await sleep(1000);
    instance.child.kill("SIGINT");
    asked = performance.now();
    await until(
      () => sleep(250).then(() => !processes().some(({ pid }) => family.includes(pid))),
      "every process to end",
      120_000,
    );
  });
  assert.deepEqual(await instance.exited, [0, null]);
  within("the end of every process", performance.now() - asked, 30_000);
}

const each = (parts, scenario) =>
  Object.keys(parts).map((name) => [
    `freeze-${name}`,
    (run) => withInstance((instance) => scenario(name, instance, run)),
  ]);

export const STUCK = Object.fromEntries([
  ...each(STORES, frozenStore),
  ...each(WORKERS, frozenWorker),
  ["ctrl-c-while-frozen", (run) => withInstance((instance) => interrupted(instance, run))],
]);
