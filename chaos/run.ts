// Usage: npm run chaos -- [--list] [--seed N] [--rounds N] [--overload-seconds N] [NAME...]
// A name may be the start of several: `freeze` or `greedy`.
import { parseArgs } from "node:util";
import { LIMITS } from "@cupel/contract";
import { FAULTS } from "./faults.ts";
import { fullDisk } from "./full-disk.ts";
import { NEIGHBOURS } from "./neighbours.ts";
import { runOverload } from "./overload.ts";
import { runChaos } from "./scenario.ts";
import { frozenCoordinator, wrongClocks } from "./several-machines.ts";
import { STUCK } from "./stuck.ts";

const { values, positionals } = parseArgs({
  options: {
    list: { type: "boolean", default: false },
    seed: { type: "string", default: "1" },
    rounds: { type: "string", default: "1" },
    "overload-seconds": { type: "string", default: "600" },
  },
  allowPositionals: true,
});
const GRACE_MS = 15_000;

async function crashes({ note, within }) {
  const seen = await runChaos({
    seed: Number(values.seed),
    faults: Array.from({ length: Number(values.rounds) }, () => Object.keys(FAULTS)).flat(),
    load: { clients: 8, pauseMs: 50 },
    waitForExpiry: true,
    downMs: 3000,
    // Past the fetch deadline, so that stalled scans must end by themselves.
    stallMs: 50_000,
    say: note,
  });
  note(`${seen.requests} requests, ${seen.failed} refused and retried, ${seen.verdicts} verdicts`);
  within("slowest answer", seen.slowestRequestMs, LIMITS.scanMs + 1000);
  within("slowest recovery", seen.slowestRecoveryMs, GRACE_MS);
  within("oldest reservation", seen.oldestReservationMs, LIMITS.scanMs + GRACE_MS);
}

async function overload({ note, within }) {
  const seen = await runOverload(Number(values["overload-seconds"]));
  note(JSON.stringify(seen));
  within("answers that were neither a verdict nor a 503", seen.others.length, 0, "");
  const [, middle, last] = seen.peakMiBByThird;
  within("growth of memory from the middle third to the last", (last / middle - 1) * 100, 5, "%");
}

const SCENARIOS = {
  crashes,
  ...STUCK,
  "freeze-coordinator": frozenCoordinator,
  "full-disk": fullDisk,
  "wrong-clocks": wrongClocks,
  ...NEIGHBOURS,
  overload,
};
const names = Object.keys(SCENARIOS);
const unknown = positionals.filter((given) => !names.some((name) => name.startsWith(given)));
if (unknown.length > 0) console.error(`Unknown scenario ${unknown.join(", ")}. There are:`);
if (values.list || unknown.length > 0) {
  console.log(names.join("\n"));
  process.exit(unknown.length > 0 ? 2 : 0);
}

const broken = new Set();
const chosen = names.filter((name) => positionals.length === 0 || positionals.some((given) => name.startsWith(given)));
for (const name of chosen) {
  console.log(`== ${name}`);
  const started = Date.now();
  const note = (line) => console.log(`  ${line}`);
  /** A missed bound fails the scenario, which goes on so that all its figures are seen. */
  function within(what, figure, most, unit = "ms") {
    const holds = figure <= most;
    if (!holds) broken.add(name);
    note(`${what}: ${figure.toFixed(unit === "ms" ? 0 : 1)} ${unit} (at most ${most})${holds ? "" : "  BROKEN"}`);
  }
  await SCENARIOS[name]({ note, within }).catch((error) => {
    broken.add(name);
    console.error(error);
  });
  note(`${broken.has(name) ? "broken" : "held"}, in ${Math.round((Date.now() - started) / 1000)} s`);
}
console.log(broken.size > 0 ? `Broken: ${[...broken].join(", ")}` : "Every promise held.");
process.exit(broken.size > 0 ? 1 : 0);
