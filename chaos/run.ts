// Usage: npm run chaos -- [--seed N] [--rounds N]
import assert from "node:assert/strict";
import { parseArgs } from "node:util";
import { LIMITS } from "@cupel/contract";
import { FAULTS } from "./faults.ts";
import { runOverload } from "./overload.ts";
import { runChaos } from "./scenario.ts";

const { values } = parseArgs({
  options: { seed: { type: "string", default: "1" }, rounds: { type: "string", default: "1" } },
});
const GRACE_MS = 15_000;

const seen = await runChaos({
  seed: Number(values.seed),
  faults: Array.from({ length: Number(values.rounds) }, () => Object.keys(FAULTS)).flat(),
  load: { clients: 8, pauseMs: 50 },
  waitForExpiry: true,
  downMs: 3000,
  // Past the fetch deadline, so that stalled scans must end by themselves.
  stallMs: 50_000,
  say: console.log,
});
console.log(seen);
assert(seen.slowestRequestMs <= LIMITS.scanMs + 1000, "a request outlasted its deadline");
assert(seen.slowestRecoveryMs <= GRACE_MS, "recovery took too long");
assert(seen.oldestReservationMs <= LIMITS.scanMs + GRACE_MS, "a reservation lived too long");

const overload = await runOverload(60);
console.log(overload);
const [, middle, last] = overload.peakMiBByThird;
assert(last <= middle * 1.15, "memory kept growing under overload");
console.log("Every promise held.");
