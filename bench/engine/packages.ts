import { readFileSync } from "node:fs";
import { openArtifact } from "@cupel/artifact";
import type { EngineInput } from "@cupel/engine";
import { tarballPath } from "../tarballs.ts";

export async function openPackage(spec: string): Promise<EngineInput> {
  const { members, anomalies } = await openArtifact([
    { name: spec, layout: "npm", bytes: readFileSync(tarballPath(spec)) },
  ]);
  return { kind: "npm_package", members, anomalies };
}

/** CPU seconds of all threads, so that the garbage collector's count too. */
export async function cpuSeconds(task: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await task();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

export const percent = (part: number, whole: number): string =>
  `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;
