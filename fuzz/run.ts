// Usage: npm run fuzz -- [--seed N] [--seconds N] [NAME...]
// Each fuzz/<name>.fuzz.ts exports `run({ seed, seconds })`, which throws on the first fault that it finds.
import { randomInt } from "node:crypto";
import { readdirSync } from "node:fs";
import { parseArgs } from "node:util";

function refuse(message: string): never {
  console.error(`${message}\nUsage: npm run fuzz -- [--seed N] [--seconds N] [NAME...]`);
  process.exit(2);
}

function readArguments(): { seed: number; seconds: number; names: string[] } {
  try {
    const { values, positionals } = parseArgs({
      options: { seed: { type: "string" }, seconds: { type: "string", default: "30" } },
      allowPositionals: true,
    });
    return { seed: Number(values.seed ?? randomInt(2 ** 31)), seconds: Number(values.seconds), names: positionals };
  } catch (error) {
    return refuse((error as Error).message);
  }
}

const { seed, seconds, names } = readArguments();
if (!Number.isSafeInteger(seed)) refuse("--seed takes a whole number.");
if (!(seconds > 0)) refuse("--seconds takes a positive number.");
const known = readdirSync(new URL(".", import.meta.url))
  .filter((file) => file.endsWith(".fuzz.ts"))
  .map((file) => file.replace(".fuzz.ts", ""));
const unknown = names.filter((name) => !known.includes(name));
if (unknown.length > 0) refuse(`Unknown fuzzer ${unknown.join(", ")}. There are: ${known.join(", ")}.`);

for (const name of names.length > 0 ? names : known) {
  console.log(`== ${name} (seed ${seed}, ${seconds} s)`);
  try {
    const { run } = await import(`./${name}.fuzz.ts`);
    await run({ seed, seconds });
  } catch (error) {
    console.error(error);
    console.error(`Failed. To repeat it: npm run fuzz -- --seed ${seed} --seconds ${seconds} ${name}`);
    process.exitCode = 1;
  }
}
