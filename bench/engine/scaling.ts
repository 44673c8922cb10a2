import { GCProfiler } from "node:v8";
import { analyzeCode } from "../../packages/engine/src/code/index.ts";
import { inputOf } from "../../packages/engine/test/samples/load.ts";
import { cpuSeconds } from "./packages.ts";
import { SHAPES, type Shape } from "./shapes.ts";

/** The seconds that one run takes, and how many of them go to collecting garbage. */
async function costOf(input: ReturnType<typeof inputOf>, runs: number) {
  const profiler = new GCProfiler();
  let reason = "";
  profiler.start();
  const seconds = await cpuSeconds(async () => {
    for (let run = 0; run < runs; run++) reason = (await analyzeCode(input)).unread[0]?.reason ?? "read whole";
  });
  const collecting = profiler.stop().statistics.reduce((sum, { cost }) => sum + cost / 1e6, 0);
  return { all: seconds / runs, own: (seconds - collecting) / runs, reason };
}

/** The small input is run ten times in a row, so that both sides pay for their own garbage. */
async function measure({ path, count, make }: Shape): Promise<string> {
  const [small, large] = [count / 10, count].map((n) =>
    inputOf(path === "inline" ? "inline" : "archive", { [path]: make(n) }),
  );
  if (!small || !large) return "";
  const rounds = [];
  while (rounds.length < 3) rounds.push({ small: await costOf(small, 10), large: await costOf(large, 1) });
  const best = (side: "small" | "large", part: "all" | "own") => Math.min(...rounds.map((round) => round[side][part]));
  const [all, own] = (["all", "own"] as const).map((part) => (best("large", part) / best("small", part)).toFixed(1));
  const size = ((large.members[0]?.size ?? 0) / 1e6).toFixed(1);
  const cost = `${best("large", "all").toFixed(2)} s for ${size} MB (${rounds[0].large.reason})`;
  return `${all.padStart(5)} times, ${own.padStart(4)} without the collector, ${cost}`;
}

console.log("\nWhat ten times the input costs, in CPU time (best of 3)");
for (const shape of SHAPES) console.log(`  ${shape.name.padEnd(32)}${await measure(shape)}`);
