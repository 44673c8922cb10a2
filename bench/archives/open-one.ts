// Usage: open-one.ts LAYOUT FILE. Opens the file, decodes every text, and prints what that took.
import { readFileSync } from "node:fs";
import { openArtifact } from "../../packages/artifact/src/index.ts";
import { CupelError, type Layout } from "../../packages/contract/src/index.ts";

const [layout, file = ""] = process.argv.slice(2);
const bytes = readFileSync(file);
const before = process.cpuUsage();
let outcome: string;
try {
  const { members, unread, anomalies } = await openArtifact([{ name: "input", layout: layout as Layout, bytes }]);
  const texts = members.filter((member) => member.text !== null).length;
  outcome = `${members.length} members, ${texts} texts, ${unread.length} unread, ${anomalies.length} anomalies`;
} catch (error) {
  if (!(error instanceof CupelError)) throw error;
  outcome = `${error.status} ${error.code}`;
}
const { user, system } = process.cpuUsage(before);

/** On Linux `maxRSS` starts at the parent's peak, so the kernel's figure for this program is read instead. */
function peakKiB(): number {
  if (process.platform !== "linux") return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))?.[1]);
}
console.log(JSON.stringify({ outcome, seconds: (user + system) / 1e6, peakMiB: Math.round(peakKiB() / 1024) }));
