// The rule engine: false alarms, detection, speed, memory and scaling.
import { once } from "node:events";
import { forkBundled } from "./bundled.ts";
import { measureFalseAlarms, measureSamples } from "./engine/accuracy.ts";
import { benignPackages, download } from "./tarballs.ts";

async function inOwnProcess(name: string, args: string[] = []): Promise<void> {
  const [status] = await once(forkBundled(new URL(`engine/${name}.ts`, import.meta.url), args), "exit");
  if (status !== 0) throw new Error(`The ${name} benchmark failed.`);
}

export async function run({ data }: { data: string }): Promise<void> {
  const specs = benignPackages(data);
  download(specs);
  await measureSamples();
  await measureFalseAlarms(specs);
  await inOwnProcess("speed", specs);
  await inOwnProcess("largest", ["typescript@5.9.3"]);
  await inOwnProcess("scaling");
}
