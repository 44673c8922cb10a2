// How fast addresses and digests are gathered, on the packages that this project itself installs.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { LIMITS, type Member } from "@cupel/contract";
import { collectTraces } from "@cupel/engine/traces";

const PACKAGES = ["@modelcontextprotocol/sdk", "bullmq", "drizzle-orm", "express", "got", "stripe", "yaml", "zod"];
const MODULES = fileURLToPath(new URL("../../node_modules", import.meta.url));

function* membersOf(folder: string, prefix = ""): Generator<Member> {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = prefix + entry.name;
    if (entry.isDirectory() && entry.name !== "node_modules") yield* membersOf(join(folder, entry.name), `${path}/`);
    const bytes = entry.isFile() ? readFileSync(join(folder, entry.name)) : undefined;
    if (!bytes || bytes.length > LIMITS.ruleFileBytes) continue;
    const text = bytes.includes(0) ? null : bytes.toString();
    yield { path, sha256: "", size: bytes.length, bytes, text, root: "", role: "member" };
  }
}

export function measureTraces(): void {
  const packages = PACKAGES.map((name) => [...membersOf(join(MODULES, name))]);
  const megabytes = packages.flat().reduce((sum, { size }) => sum + size, 0) / 1e6;
  for (const fuzzy of [false, true]) {
    const before = process.cpuUsage();
    for (const members of packages) collectTraces({ targetHash: "", multiFile: true, members }, { fuzzy });
    const { user, system } = process.cpuUsage(before);
    const speed = (megabytes / ((user + system) / 1e6)).toFixed(0);
    console.log(`Traces of ${megabytes.toFixed(0)} MB, ${fuzzy ? "with" : "without"} TLSH: ${speed} MB per CPU second`);
  }
}
