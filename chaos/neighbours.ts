import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { MiB } from "@cupel/contract";
import { percentile } from "../bench/service/measure.ts";
import { GREEDY } from "./greedy.ts";
import { honestKey, honestly, KINDS, recoveryMs } from "./honest.ts";
import { withInstance } from "./instance.ts";

const ALONE_MS = 10_000;
const TOGETHER_MS = 30_000;
const MOST_SLOWDOWN = 10;
const MOST_STORED_MIB = 100;

const p95 = (answers, kind) =>
  percentile(
    answers.filter((answer) => answer.kind === kind).map(({ ms }) => ms),
    0.95,
  );

const storedMiB = async ({ sql }) => Number((await sql`select pg_database_size(current_database()) as n`)[0].n) / MiB;

async function beside(name, instance, { note, within }) {
  const key = await honestKey(instance);
  const plan = {
    name,
    url: instance.url,
    key: await instance.key(),
    trialKey: (await instance.post("/v1/trial")).body.api_key,
  };
  assert(plan.trialKey, "no trial key was given");
  const alone = await honestly(instance, key, () => sleep(ALONE_MS));
  const storedBefore = await storedMiB(instance.db);

  const greedy = fork(new URL("greedy-process.ts", import.meta.url), [JSON.stringify(plan)]);
  await once(greedy, "message");
  const got = {};
  greedy.on("message", (status) => (got[status] = (got[status] ?? 0) + 1));
  const together = await honestly(instance, key, () => sleep(TOGETHER_MS));
  assert(greedy.kill(), "the greedy caller ended early");

  if (Object.keys(got).length > 0) note(`the greedy caller got ${JSON.stringify(got)}`);
  for (const kind of KINDS) {
    const [before, after] = [p95(alone, kind), p95(together, kind)];
    within(
      `p95 of the ${kind}, ${before.toFixed(0)} ms alone and ${after.toFixed(0)} beside`,
      after / before,
      MOST_SLOWDOWN,
      "times",
    );
  }
  const failed = together.filter(({ isRight }) => !isRight);
  assert.equal(failed.length, 0, `the honest caller got ${failed.length} errors, first ${JSON.stringify(failed[0])}`);
  assert(!Object.keys(got).some((status) => /^500|store_unavailable/.test(status)), "the greedy caller caused a fault");
  within("growth of the database", (await storedMiB(instance.db)) - storedBefore, MOST_STORED_MIB, "MiB");
  within("recovery", await recoveryMs(instance, key), 15_000);
}

/** Each greedy caller, beside an honest one. */
export const NEIGHBOURS = Object.fromEntries(
  Object.keys(GREEDY).map((name) => [
    `greedy-${name}`,
    (run) => withInstance((instance) => beside(name, instance, run)),
  ]),
);
