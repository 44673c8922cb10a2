// What today's corpus says of an audit's packages. It is laid over the stored rows, which stay as they were delivered.
import type { KnownBad } from "@cupel/contract";
import type { Corpus } from "@cupel/corpus";
import { auditItems, eq, type Queryable, sql } from "@cupel/db";
import type { Audit } from "./items.ts";

const MOST_REMEMBERED = 200;
/** The matches of an audit with more than this are worked out afresh at each read. */
const MOST_REMEMBERED_MATCHES = 1000;

export interface Rematch {
  /** False with no corpus or a stale one. What is listed still shows. */
  ready: boolean;
  syncedAt: string | null;
  /** By position: the packages that are listed, or of which that cannot be told. */
  matches: Map<number, KnownBad>;
}

/** A client polls, and the answer changes only with the corpus or the audit's status. */
const remembered = new Map<string, { stamp: string; matches: Rematch["matches"] }>();

async function match(db: Queryable, corpus: Corpus, { id, status }: Audit): Promise<Rematch["matches"]> {
  const { position, ecosystem, name, version, result } = auditItems;
  // While it runs, the analyzers have only just matched the hashes.
  const hash =
    status === "running"
      ? sql<null>`null`
      : sql<string | null>`substring(${result} from '"target_hash":"sha256:([0-9a-f]{64})"')`;
  const items = await db
    .select({ position, ecosystem, name, version, hash })
    .from(auditItems)
    .where(eq(auditItems.auditId, id));
  const answers = await corpus.matchScannedPackages(items);
  return new Map(items.flatMap((item, index) => (answers[index] ? [[item.position, answers[index]]] : [])));
}

export async function rematch(db: Queryable, corpus: Corpus, audit: Audit): Promise<Rematch> {
  const { ready, syncedAt, revision } = await corpus.state();
  const stamp = `${revision} ${audit.status} ${audit.updatedAt.getTime()}`;
  const known = remembered.get(audit.id);
  if (known?.stamp === stamp) return { ready, syncedAt, matches: known.matches };
  const matches = await match(db, corpus, audit);
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  if (matches.size <= MOST_REMEMBERED_MATCHES) remembered.set(audit.id, { stamp, matches });
  return { ready, syncedAt, matches };
}
