import { CupelError } from "@cupel/contract";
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
  for await (const file of secondReading(disagreement ? tar : tar.subarray(at), budget)) {
    if (known.has(place(file))) continue;
    budget.spendMember(file.bytes.length);
    budget.spendName(file.name.length);
    listing.files.push(file);
  }
  return listing;
}

/** The files that tar-stream finds. It reads on past end markers, and settles ambiguous headers the other way. */
async function* secondReading(tar: Buffer, budget: Budget): AsyncGenerator<FileEntry> {
  // The option admits pre-POSIX headers; tar-stream's types leave it out.
  const entries = extract({ allowUnknownFormat: true } as object);
  entries.end(tar);
  try {
    for await (const entry of entries) {
      budget.spendHeader();
      if (!entry.header.size || entry.header.type === "directory") continue;
      // The tar went in as one chunk, so a body comes out as one view of it.
      for await (const bytes of entry as AsyncIterable<Buffer>) yield { name: entry.header.name, bytes, stray: true };
    }
  } catch (error) {
    // The archive is already reported as partly read, so what came before the fault is all there is to gain.
    if (error instanceof CupelError) throw error;
  }
}
