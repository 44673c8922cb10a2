// Read-only links. Only a token's hash is kept, so a new link replaces the one before it.
import { type ApiKey, hashSecret, IS_LIVE, newSecret, withKey } from "@cupel/billing";
import { type AuditReport, CupelError, type StoredReport } from "@cupel/contract";
import { and, apiKeys, audits, eq, exists, type PageQuery, type Queryable, type SQL, scans } from "@cupel/db";
import { auditNotFound, ownAudit } from "./audits/items.ts";
import { findAudit } from "./audits/progress.ts";
import { findReport, ownScan, type Stores, scanNotFound } from "./stored-scans.ts";

const SHAREABLE = {
  scans: { table: scans, own: ownScan, notFound: scanNotFound },
  audits: { table: audits, own: ownAudit, notFound: auditNotFound },
};

export type Shareable = keyof typeof SHAREABLE;

async function setLink(
  db: Queryable,
  key: ApiKey,
  kind: Shareable,
  id: string,
  shareHash: string | null,
): Promise<void> {
  const { table, own, notFound } = SHAREABLE[kind];
  const { count } = await withKey(db, key.id, async (tx) => tx.update(table).set({ shareHash }).where(own(key, id)));
  if (count === 0) throw notFound();
}

/** Gives the link's token. */
export async function share(db: Queryable, key: ApiKey, kind: Shareable, id: string): Promise<string> {
  const token = newSecret("cupels_");
  await setLink(db, key, kind, id, hashSecret(token));
  return token;
}

export const unshare = (db: Queryable, key: ApiKey, kind: Shareable, id: string): Promise<void> =>
  setLink(db, key, kind, id, null);

/** A link ends with its key, since whoever stole a key could have made one. */
function sharedBy(db: Queryable, kind: Shareable, token: string): SQL | undefined {
  const { table } = SHAREABLE[kind];
  const owner = db
    .select({ id: apiKeys.id })
    .from(apiKeys)
    .where(and(eq(apiKeys.id, table.keyId), IS_LIVE));
  return and(eq(table.shareHash, hashSecret(token)), exists(owner));
}

const noLink = (): Promise<never> =>
  Promise.reject(
    new CupelError(404, "share_not_found", "This link is unknown, or has ended. Ask its owner for a new one."),
  );

export const readSharedReport = async (stores: Stores, token: string): Promise<StoredReport> =>
  (await findReport(stores, sharedBy(stores.db, "scans", token))) ?? noLink();

export const readSharedAudit = async (stores: Stores, token: string, query: PageQuery): Promise<AuditReport> =>
  (await findAudit(stores, sharedBy(stores.db, "audits", token), query)) ?? noLink();
