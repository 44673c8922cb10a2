import type { LockfileFormat } from "@cupel/contract";
import type { Entries } from "./entries.ts";
import type { Tracer } from "./graph.ts";

/** One lockfile format, over the parsed document of its syntax. */
export interface Format<Document> {
  name: LockfileFormat;
  /** A document that two formats claim is refused, so a stray key cannot hide a file's entries. */
  claims(document: Document): boolean;
  /** Accounts for every entry in `entries`, or throws a 400. Returns a tracer where the file records a graph. */
  read(document: Document, entries: Entries, text: string): Tracer | undefined;
}
