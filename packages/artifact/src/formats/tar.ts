import { setImmediate } from "node:timers/promises";
import { LIMITS } from "@cupel/contract";
import { extract } from "tar-stream";
import type { Budget } from "../budget.ts";
import { ambiguous, type FileEntry, isAllZero, type Listing } from "./entry.ts";
import { TarWalk } from "./tar-walk.ts";

/**
 * Lists a tar. Where other extractors would disagree with npm, an npm tarball is read both ways and reported as
 * partly read. Any other tar is refused, since nobody knows which extractor it will meet.
 */
export async function readTar(tar: Buffer, budget: Budget, { forNpm = false } = {}): Promise<Listing> {
  const { listing, disagreement, at } = new TarWalk(tar, budget).run();
  if (disagreement && !forNpm) throw ambiguous(disagreement);
  const hasTail = !isAllZero(tar.subarray(at));
  if (disagreement) listing.gaps.push(`extractors disagree on this archive: ${disagreement}`);
  else if (hasTail) listing.gaps.push("data follows the end of the archive");
  else return listing;

  const place = ({ name, bytes }: FileEntry): string => `${bytes.byteOffset} ${bytes.length} ${name}`;
  const known = new Set(listing.files.filter((file) => file.bytes.length > 0).map(place));
  for (const file of await secondReading(disagreement ? tar : tar.subarray(at))) {
    if (known.has(place(file))) continue;
    budget.spendMember(file.bytes.length);
    budget.spendName(file.name.length);
    listing.files.push(file);
  }
  return listing;
}

/** The files that tar-stream finds. It reads on past end markers, and settles ambiguous headers the other way. */
async function secondReading(tar: Buffer): Promise<FileEntry[]> {
  const files: FileEntry[] = [];
  let headers = 0;
  // The option admits pre-POSIX headers; tar-stream's types leave it out.
  const entries = extract({ allowUnknownFormat: true } as object);
  entries.on("entry", ({ name, type }, body, next) => {
    if (++headers > LIMITS.members) return;
    // The stream of a folder that declares a size never ends.
    if (type === "directory") return next();
    // The tar goes in as one chunk, so a body comes out as one view of it.
    body.on("data", (bytes) => files.push({ name, bytes: bytes as Buffer, stray: true }));
    body.on("end", next);
  });
  // The archive is already reported as partly read, so what comes before a fault is all there is to gain.
  entries.on("error", () => {});
  entries.end(tar);
  // It does no I/O, so it has done all it will by the next turn. On some damaged archives it never signals an end.
  await setImmediate();
  entries.destroy();
  return files;
}
