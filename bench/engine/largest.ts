// Run as a process of its own, so that its peak memory is that of one scan. Takes a package's name and version.
import { LIMITS, MiB } from "@cupel/contract";
import { analyze } from "@cupel/engine";
import { cpuSeconds, openPackage } from "./packages.ts";

const spec = process.argv[2] ?? "";
const input = await openPackage(spec);
let outcome = "";
const seconds = await cpuSeconds(async () => {
  const { unread, cutShort } = await analyze(input, { deadline: Date.now() + LIMITS.scanMs });
  outcome = `${unread.length} files unread${cutShort ? ", cut short" : ""}`;
});
const peak = Math.round((process.resourceUsage().maxRSS * 1024) / MiB);
console.log(`\n${spec}: ${outcome}, ${seconds.toFixed(1)} CPU seconds, ${peak} MiB at most`);
