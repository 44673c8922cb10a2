// The rule engine: false alarms, detection, speed, memory and scaling.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { measureFalseAlarms, measureSamples } from "./engine/accuracy.ts";
import { measureScaling } from "./engine/scaling.ts";
import { measureSpeed } from "./engine/speed.ts";
import { benignPackages } from "./tarballs.ts";

export async function run({ data }: { data: string }): Promise<void> {
  const specs = benignPackages(data);
  await measureSamples();
  await measureSpeed(specs);
  await measureFalseAlarms(specs);
  const largest = fileURLToPath(new URL("engine/largest.ts", import.meta.url));
  execFileSync(process.execPath, ["--import", "tsx", largest, "typescript@5.9.3"], { stdio: "inherit" });
  await measureScaling();
}
