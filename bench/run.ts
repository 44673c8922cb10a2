// Usage: npm run bench -- [--data DIR] [NAME...]
// Each bench/<name>.bench.ts exports `run({ data })` and prints its own figures.
import { readdirSync } from "node:fs";
import { cpus, totalmem } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";

const { values, positionals } = parseArgs({
  options: { data: { type: "string", default: "../shared/data" } },
  allowPositionals: true,
});
const known = readdirSync(new URL(".", import.meta.url))
  .filter((file) => file.endsWith(".bench.ts"))
  .map((file) => file.replace(".bench.ts", ""));
const unknown = positionals.filter((name) => !known.includes(name));
if (unknown.length > 0) {
  console.error(`Unknown benchmark ${unknown.join(", ")}. There are: ${known.join(", ")}.`);
  process.exit(2);
}

const memory = Math.round(totalmem() / 2 ** 30);
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, ${memory} GiB`);
for (const name of positionals.length > 0 ? positionals : known) {
  console.log(`\n== ${name}`);
  const { run } = await import(`./${name}.bench.ts`);
  await run({ data: resolve(values.data) });
}
