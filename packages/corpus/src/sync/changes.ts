import type { Bucket } from "./bucket.ts";
import { SyncError } from "./errors.ts";
import { ADVISORY_ID } from "./record.ts";
import { parseTime } from "./times.ts";

export interface Change {
  id: string;
  /** Epoch milliseconds. */
  time: number;
  /** The time as written, which is finer. */
  stamp: string;
}

const LONGEST_ROW = 4096;

function parseRow(row: string): Change | undefined {
  const [stamp = "", path = ""] = row.split(",").map((cell) => cell.trim());
  const id = path.slice(path.lastIndexOf("/") + 1);
  const time = parseTime(stamp);
  return time !== undefined && ADVISORY_ID.test(id) ? { id, time, stamp } : undefined;
}

async function* rowsOf(path: string, chunks: AsyncIterable<Buffer>): AsyncGenerator<string[]> {
  let rest = "";
  for await (const chunk of chunks) {
    const rows = (rest + chunk.toString()).split("\n");
    rest = rows.pop() ?? "";
    if (rest.length > LONGEST_ROW) throw new SyncError(`${path} is not a list of changes.`);
    yield rows;
  }
  yield [rest];
}

/** Each record's newest change since a time, or undefined when the bucket keeps no list. Reads no further than that. */
export async function readChanges(bucket: Bucket, folder: string, since: number): Promise<Change[] | undefined> {
  const path = `${folder}/modified_id.csv`;
  const chunks = await bucket.stream(path);
  if (!chunks) return undefined;
  const changes = new Map<string, Change>();
  let isBlank = true;
  for await (const rows of rowsOf(path, chunks)) {
    isBlank &&= rows.every((row) => row.trim() === "");
    for (const change of rows.map(parseRow)) {
      if (!change) continue;
      if (change.time < since) return [...changes.values()];
      if (!changes.has(change.id)) changes.set(change.id, change);
    }
  }
  // A feed always has records, so trusting a list with none would hide every later change.
  if (isBlank) return undefined;
  if (changes.size === 0) throw new SyncError(`${path} is not a list of changes.`);
  return [...changes.values()];
}
