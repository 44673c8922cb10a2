import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { parseLockfile } from "@cupel/lockfiles";
import type { Client } from "./client.ts";

interface Expected {
  file: string;
  format: string;
  packages: string[];
  malicious: { package: string; id: string }[];
}

const readJson = (path: string) => JSON.parse(readFileSync(path, "utf8"));
const refOf = ({ name, version }: { name: string; version: string }): string => `${name}@${version}`;
const sameSet = (a: string[], b: string[]): boolean => isDeepStrictEqual(new Set(a), new Set(b));

/** Each real file must give exactly its packages and its hits, with nothing unverified. Returns the faults. */
export async function checkRealFiles(client: Client, data: string): Promise<string[]> {
  const root = join(data, "lockfiles");
  const folders = readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const faults: string[] = [];
  const totals = { packages: 0, hits: 0 };
  for (const { name } of folders) {
    const expected: Expected = readJson(join(root, name, "expected.json"));
    const bytes = readFileSync(join(root, name, expected.file));
    const { status, body } = await client.check(bytes);
    const right =
      status === 200 &&
      body.format === expected.format &&
      body.checked === expected.packages.length &&
      body.unverified.length === 0 &&
      sameSet(parseLockfile(bytes).packages.map(refOf), expected.packages) &&
      sameSet(
        body.malicious.map(refOf),
        expected.malicious.map((hit) => hit.package),
      ) &&
      expected.malicious.every((hit) =>
        body.malicious.some((found) => refOf(found) === hit.package && found.ids.includes(hit.id)),
      );
    if (!right) faults.push(`${name}: ${status} ${JSON.stringify(body).slice(0, 600)}`);
    totals.packages += body.checked ?? 0;
    totals.hits += body.malicious?.length ?? 0;
  }
  const exact = `${folders.length - faults.length} of ${folders.length}`;
  console.log(
    `Real files with the exact packages and hits: ${exact} (${totals.packages} packages, ${totals.hits} hits)`,
  );
  return faults;
}

/** The kinds of file that users report other scanners getting wrong. `null` means that it must be refused. */
export async function checkReportedCases(client: Client, data: string): Promise<string[]> {
  const root = join(data, "reported");
  const cases = Object.entries<{ file: string; malicious: string[] | null }>(readJson(join(root, "expected.json")));
  const faults: string[] = [];
  for (const [name, { file, malicious }] of cases) {
    const { status, body } = await client.check(readFileSync(join(root, name, file)));
    const right = malicious
      ? status === 200 && isDeepStrictEqual(body.malicious.map(refOf), malicious)
      : status === 400;
    if (!right) faults.push(`${name}: ${status} ${JSON.stringify(body).slice(0, 600)}`);
  }
  console.log(`Reported cases answered as labelled: ${cases.length - faults.length} of ${cases.length}`);
  return faults;
}
