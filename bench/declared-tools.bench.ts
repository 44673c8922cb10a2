// How many of a real MCP server's tools are found in its source, against the list that the running server gave.
//   --set DIR    holds servers/*.tgz and servers/TABLE.tsv, whose columns are a tarball and its list's path in --data
//   --only TEXT  part of a tarball's name; may be repeated
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openArtifact } from "@cupel/artifact";
import { analyze } from "@cupel/engine";
import { percent } from "./engine/packages.ts";

function listedNames(path: string): string[] {
  const reply = JSON.parse(readFileSync(path, "utf8"));
  const tools: { name: string }[] = reply.result?.tools ?? reply.tools ?? reply;
  return tools.map(({ name }) => name);
}

export async function run({ data, set, only }: { data: string; set?: string; only: string[] }): Promise<void> {
  if (!set) return console.log("Not run: it needs --set DIR.");
  const rows = readFileSync(join(set, "servers", "TABLE.tsv"), "utf8")
    .trim()
    .split("\n")
    .slice(1);
  const total = { listed: 0, found: 0, servers: 0, whole: 0, silent: 0 };
  for (const [tarball = "", list = ""] of rows.map((row) => row.split("\t"))) {
    if (only.length > 0 && !only.some((text) => tarball.includes(text))) continue;
    const bytes = readFileSync(join(set, "servers", tarball));
    const { members, anomalies } = await openArtifact([{ name: tarball, layout: "npm", bytes }]);
    const { declaredTools = [], declaredToolsNote } = await analyze({ kind: "npm_package", members, anomalies });
    const declared = new Set(declaredTools.map(({ name }) => name));
    const listed = listedNames(join(data, list));
    const missed = listed.filter((name) => !declared.has(name));
    const found = listed.length - missed.length;
    // A source also declares the tools that a setting switches on, and may be of another version than the list.
    const remarks = [`${declared.size - found} more`, ...(declaredToolsNote ? ["noted as inexact"] : [])];
    console.log(`${tarball.padEnd(58)}${percent(found, listed.length).padEnd(20)}${remarks.join(", ")}`);
    if (missed.length > 0) console.log(`    missed: ${missed.join(" ")}`);
    total.listed += listed.length;
    total.found += found;
    total.servers++;
    total.whole += Number(missed.length === 0);
    total.silent += Number(missed.length > 0 && !declaredToolsNote);
  }
  console.log(`Tools found: ${percent(total.found, total.listed)}`);
  console.log(
    `Servers with all found: ${percent(total.whole, total.servers)}; with a miss and no note: ${total.silent}`,
  );
}
