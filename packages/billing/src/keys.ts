import { CupelError } from "@cupel/contract";
import { and, anyOf, apiKeys, asQueryable, eq, or, type Queryable, type Sql, sql } from "@cupel/db";
import { grantCredits, IS_LIVE } from "./ledger.ts";
import { hashSecret, newId, newSecret } from "./secrets.ts";

export interface ApiKey {
  id: string;
  kind: "trial" | "paid" | "operator";
  unmetered: boolean;
  /** May read content that only the operator's upstream tokens reach. */
  private: boolean;
}

export interface NewKey extends Partial<Omit<ApiKey, "id">> {
  kind: ApiKey["kind"];
  credits?: number;
  dailyAllowance?: number;
  name?: string;
  expiresAt?: Date;
}

export const keyRequired = (): CupelError =>
  new CupelError(401, "api_key_required", "Send a key in the X-API-Key header. POST /v1/trial gives a free one.");

export const invalidKey = (): CupelError =>
  new CupelError(
    401,
    "invalid_api_key",
    "The X-API-Key is unknown, expired or revoked. POST /v1/trial gives a free one.",
  );

export const looksLikeKey = (text: string): boolean => /^cupel_[0-9a-f]{64}$/.test(text);

/** Call it in a transaction when it has credits. The secret is returned this once and never stored. */
export async function createKey(
  given: Queryable | Sql,
  { credits, ...key }: NewKey,
): Promise<{ id: string; secret: string }> {
  const db = asQueryable(given);
  const id = newId("key");
  const secret = newSecret("cupel_");
  await db.insert(apiKeys).values({ ...key, id, hash: hashSecret(secret) });
  if (credits) await grantCredits(db, { id: `created:${id}`, keyId: id, credits });
  return { id, secret };
}

export const KEY_COLUMNS = {
  id: apiKeys.id,
  kind: apiKeys.kind,
  unmetered: apiKeys.unmetered,
  private: apiKeys.private,
};

/** For each secret, its key unless unknown, expired or revoked. */
export async function findKeys(db: Queryable, secrets: string[]): Promise<(ApiKey | undefined)[]> {
  const hashes = secrets.map(hashSecret);
  const rows = await db
    .select({ hash: apiKeys.hash, ...KEY_COLUMNS })
    .from(apiKeys)
    .where(and(anyOf(apiKeys.hash, [...new Set(hashes)]), IS_LIVE));
  const byHash = new Map(rows.map(({ hash, ...key }) => [hash, key]));
  return hashes.map((hash) => byHash.get(hash));
}

export type KeyRecord = typeof apiKeys.$inferSelect;

export const listKeys = (db: Queryable): Promise<KeyRecord[]> => db.select().from(apiKeys).orderBy(apiKeys.createdAt);

/** By its id or by the key itself, whether or not it still works. */
export async function keyRecord(db: Queryable, idOrSecret: string): Promise<KeyRecord | undefined> {
  const [key] = await db
    .select()
    .from(apiKeys)
    .where(or(eq(apiKeys.id, idOrSecret), eq(apiKeys.hash, hashSecret(idOrSecret))));
  return key;
}

export async function revokeKey(db: Queryable, id: string): Promise<void> {
  await db
    .update(apiKeys)
    .set({ revokedAt: sql`coalesce(${apiKeys.revokedAt}, now())` })
    .where(eq(apiKeys.id, id));
}
