import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { excerpt } from "@cupel/contract";
import { plural } from "@cupel/contract/text";
import {
  importIndicators,
  listIndicators,
  readIndicators,
  readPackageList,
  removeIndicators,
} from "@cupel/corpus/sync";
import { SetupError } from "@cupel/runtime";
import { withDatabase } from "../database.ts";
import { table } from "../table.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission was denied",
};

function readInput(file: string): Promise<Buffer> {
  if (file === "-") return buffer(process.stdin);
  return readFile(file).catch((error: NodeJS.ErrnoException) => {
    throw new SetupError(`Cannot read ${excerpt(file)}: ${CAUSES[error.code ?? ""] ?? error.message}.`);
  });
}

export async function importFile(
  file: string,
  options: { packages?: string; source?: string; allVersions?: boolean },
): Promise<void> {
  const { packages: registry, source, allVersions } = options;
  if (!source && (registry || allVersions))
    throw new SetupError("A list of packages needs --source, to name where it came from.");
  const bytes = await readInput(file);
  const { indicators, skipped } = source
    ? readPackageList(bytes, { source, registry, allVersions })
    : readIndicators(bytes);
  const added = await withDatabase((db) => importIndicators(db, indicators));
  for (const line of skipped) console.error(`Skipped ${line}`);
  const known = indicators.length - added;
  const notes = [known > 0 && `${known} already known`, skipped.length > 0 && `${skipped.length} skipped`];
  console.log(`${[`Imported ${plural(added, "indicator")}`, ...notes].filter(Boolean).join(", ")}.`);
}

export async function list({ source }: { source?: string }): Promise<void> {
  const indicators = await withDatabase((db) => listIndicators(db, source));
  const rows = indicators.map((indicator) => [indicator.type, indicator.source, indicator.firstSeen, indicator.value]);
  console.log(table([["TYPE", "SOURCE", "FIRST SEEN", "VALUE"], ...rows]));
}

export async function remove({ source }: { source: string }): Promise<void> {
  const removed = await withDatabase((db) => removeIndicators(db, source));
  if (removed === 0) throw new SetupError("No indicator has that source. `cupel indicators list` shows the sources.");
  console.log(`Removed ${plural(removed, "indicator")}.`);
}
