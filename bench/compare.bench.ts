// How `compare` rates ordinary releases: every eighth package of the benign list against the release before it.
import { readFileSync } from "node:fs";
import { openArtifact } from "../packages/artifact/src/index.ts";
import { riskRank } from "../packages/contract/src/index.ts";
import { compareScans } from "../packages/engine/src/compare/index.ts";
import { scanOf } from "../packages/engine/test/compare/scans.ts";
import { tarballPath } from "./tarballs.ts";

const PAIRS = [
  ["@anthropic-ai/sdk", "1.9.0", "1.10.0"],
  ["@faker-js/faker", "10.5.0", "10.6.0"],
  ["@pnpm/npm-conf", "3.0.2", "3.0.3"],
  ["@types/babel__core", "7.20.4", "7.20.5"],
  ["@vue/compiler-core", "3.5.44", "3.5.45"],
  ["canvas", "3.2.2", "3.2.3"],
  ["cors", "2.8.5", "2.8.6"],
  ["docker-modem", "5.0.6", "5.0.7"],
  ["esbuild", "0.28.1", "0.28.2"],
  ["function-bind", "1.1.1", "1.1.2"],
  ["is-number", "6.0.0", "7.0.0"],
  ["left-pad", "1.2.0", "1.3.0"],
  ["moment-timezone", "0.6.5", "0.6.6"],
  ["node-gyp", "13.0.2", "13.1.0"],
  ["nunjucks", "3.2.3", "3.2.4"],
  ["phantomjs-prebuilt", "2.1.15", "2.1.16"],
  ["react", "19.3.0", "19.3.1"],
  ["sqlite3", "5.1.7", "6.0.1"],
  ["ts-node", "10.9.1", "10.9.2"],
  ["update-notifier", "7.3.0", "7.3.1"],
];

async function scanRelease(spec: string): ReturnType<typeof scanOf> {
  const { members, anomalies } = await openArtifact([
    { name: spec, layout: "npm", bytes: readFileSync(tarballPath(spec)) },
  ]);
  return scanOf({ kind: "npm_package", members, anomalies });
}

export async function run(): Promise<void> {
  let aboveLow = 0;
  let none = 0;
  for (const [name, base, head] of PAIRS) {
    const { risk, changes, new_findings } = compareScans(
      await scanRelease(`${name}@${base}`),
      await scanRelease(`${name}@${head}`),
    );
    const reasons = [
      ...changes.map(({ kind, subject }) => `${kind} ${subject}`),
      ...new_findings.map((finding) => finding.rule_id),
    ];
    console.log(`${risk.padEnd(8)} ${name} ${base} → ${head}  ${reasons.join(", ")}`);
    if (risk === "none") none++;
    if (riskRank(risk) > riskRank("low")) aboveLow++;
  }
  console.log(`${PAIRS.length} pairs: ${none} none, ${PAIRS.length - none - aboveLow} low, ${aboveLow} above low`);
}
