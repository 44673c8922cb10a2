import { analyzeCode } from "../../packages/engine/src/code/index.ts";
import { inputOf } from "../../packages/engine/test/samples/load.ts";
import { cpuSeconds } from "./packages.ts";
import { SHAPES, type Shape } from "./shapes.ts";

/** The small input is run ten times in a row, so that both sides pay for their own garbage. */
async function measure({ path, count, make }: Shape): Promise<string> {
  const [small, large] = [count / 10, count].map((n) =>
    inputOf(path === "inline" ? "inline" : "archive", { [path]: make(n) }),
  );
  if (!small || !large) return "";
  const best = { small: Number.POSITIVE_INFINITY, large: Number.POSITIVE_INFINITY };
  let reason = "";
  for (let round = 0; round < 3; round++) {
    const tenRuns = await cpuSeconds(async () => {
      for (let run = 0; run < 10; run++) await analyzeCode(small);
    });
    const oneRun = await cpuSeconds(async () => {
      reason = (await analyzeCode(large)).unread[0]?.reason ?? "read whole";
    });
    best.small = Math.min(best.small, tenRuns / 10);
    best.large = Math.min(best.large, oneRun);
  }
  const size = ((large.members[0]?.size ?? 0) / 1e6).toFixed(1);
  return `${(best.large / best.small).toFixed(1).padStart(5)} times, ${best.large.toFixed(2)} s for ${size} MB (${reason})`;
}

console.log("\nWhat ten times the input costs, in CPU time (best of 3)");
for (const shape of SHAPES) console.log(`  ${shape.name.padEnd(32)}${await measure(shape)}`);
