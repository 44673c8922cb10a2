// The engine against js-x-ray, and against merely parsing and walking, on the same JavaScript files.
import { statSync } from "node:fs";
import { MiB } from "@cupel/contract";
import { analyze, type EngineInput } from "@cupel/engine";
import { AstAnalyser } from "@nodesecure/js-x-ray";
import { parseSync, Visitor } from "oxc-parser";
import { tarballPath } from "../tarballs.ts";
import { cpuSeconds, openPackage, percent } from "./packages.ts";

function parseAndWalk({ members }: EngineInput): number {
  let calls = 0;
  const visitor = new Visitor({ CallExpression: () => void calls++ });
  const options = { lang: "jsx", sourceType: "unambiguous", preserveParens: false, rawTransfer: true } as const;
  for (const { text } of members) visitor.visit(parseSync("source", text ?? "", options).program);
  return calls;
}

/** The severities of js-x-ray's warnings. */
function runXRay({ members }: EngineInput): string[] {
  return members.flatMap(({ text }) => {
    try {
      return new AstAnalyser().analyse(text ?? "").warnings.map(({ severity }) => severity);
    } catch {
      return [];
    }
  });
}

async function measureSpeed(specs: string[], pass: string): Promise<void> {
  const small = specs.filter((spec) => statSync(tarballPath(spec)).size < MiB);
  const seconds = { engine: 0, oxc: 0, xRay: 0 };
  const alarms = { any: 0, warning: 0, critical: 0, engine: 0 };
  let bytes = 0;
  for (const spec of small) {
    const whole = await openPackage(spec);
    const input = { ...whole, members: whole.members.filter(({ path, text }) => /\.[cm]?js$/.test(path) && text) };
    const manifest = whole.members.filter(({ path }) => path === "package.json");
    bytes += input.members.reduce((sum, { size }) => sum + size, 0);
    seconds.oxc += await cpuSeconds(() => parseAndWalk(input));
    seconds.engine += await cpuSeconds(async () => {
      const { findings } = await analyze({ ...input, members: [...input.members, ...manifest] });
      alarms.engine += Number(findings.length > 0);
    });
    seconds.xRay += await cpuSeconds(() => {
      const severities = runXRay(input);
      alarms.any += Number(severities.length > 0);
      alarms.warning += Number(severities.some((severity) => severity !== "Information"));
      alarms.critical += Number(severities.includes("Critical"));
    });
  }
  const rate = (time: number): string => `${(bytes / 1e6 / time).toFixed(2)} MB per CPU second`;
  console.log(`\n${pass}, on ${(bytes / 1e6).toFixed(1)} MB of JavaScript in the ${small.length} packages under 1 MiB`);
  console.log(`  engine    ${rate(seconds.engine)}`);
  console.log(
    `  oxc alone ${rate(seconds.oxc)}; the engine takes ${(seconds.engine / seconds.oxc).toFixed(2)} times as long`,
  );
  console.log(
    `  js-x-ray  ${rate(seconds.xRay)}; the engine is ${(seconds.xRay / seconds.engine).toFixed(1)} times as fast`,
  );
  console.log(`  packages with a finding of the engine's: ${percent(alarms.engine, small.length)}`);
  console.log(`  with any warning of js-x-ray's: ${percent(alarms.any, small.length)}`);
  console.log(
    `  with one above "Information": ${percent(alarms.warning, small.length)}; "Critical": ${alarms.critical}`,
  );
}

// The first pass includes compiling each tool's code; an analyzer spends its life in the second state.
for (const pass of ["First pass", "Second pass"]) await measureSpeed(process.argv.slice(2), pass);
