// Usage: npm run bench -- [--data DIR] [FLAG...] [NAME...]
// Each bench/<name>.bench.ts exports `run(flags)`, says at its top which further flags it takes, and prints its figures.
import { readdirSync } from "node:fs";
import { cpus, totalmem } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";

const { values, positionals } = parseArgs({
  options: {
    data: { type: "string", default: "../shared/data" },
    only: { type: "string", multiple: true, default: [] },
    clones: { type: "string" },
    score: { type: "boolean", default: false },
    set: { type: "string" },
    kind: { type: "string", multiple: true, default: [] },
    out: { type: "string" },
  },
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
  await run({ ...values, data: resolve(values.data) });
}
