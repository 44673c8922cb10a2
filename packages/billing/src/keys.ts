import { CupelError } from "@cupel/contract";
import type { Queryable } from "@cupel/db";
import { grantCredits } from "./ledger.ts";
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
}

export const keyRequired = (): CupelError =>
  new CupelError(401, "api_key_required", "Send a key in the X-API-Key header. POST /v1/trial gives a free one.");

export const invalidKey = (): CupelError =>
  new CupelError(401, "invalid_api_key", "The X-API-Key is unknown or revoked. POST /v1/trial gives a free one.");

export const looksLikeKey = (text: string): boolean => /^cupel_[0-9a-f]{64}$/.test(text);

/** Call it in a transaction when it has credits. The secret is returned this once and never stored. */
export async function createKey(sql: Queryable, key: NewKey): Promise<{ id: string; secret: string }> {
  const id = newId("key");
  const secret = newSecret("cupel_");
  await sql`
    insert into api_keys (id, hash, kind, unmetered, private, daily_allowance)
    values (${id}, ${hashSecret(secret)}, ${key.kind}, ${key.unmetered ?? false}, ${key.private ?? false},
            ${key.dailyAllowance ?? 0})`;
  if (key.credits) await grantCredits(sql, { id: `created:${id}`, keyId: id, credits: key.credits });
  return { id, secret };
}

/** For each secret, its key unless unknown or revoked. */
export async function findKeys(sql: Queryable, secrets: string[]): Promise<(ApiKey | undefined)[]> {
  const hashes = secrets.map(hashSecret);
  const rows = await sql<(ApiKey & { hash: string })[]>`
    select hash, id, kind, unmetered, private from api_keys
    where hash = any(${[...new Set(hashes)]}::text[]) and revoked_at is null`;
  const byHash = new Map(rows.map(({ hash, ...key }) => [hash, key]));
  return hashes.map((hash) => byHash.get(hash));
}

export interface ListedKey extends ApiKey {
  credits: number;
  dailyAllowance: number;
  createdAt: string;
  revokedAt: string | null;
}

export const listKeys = (sql: Queryable): Promise<ListedKey[]> => sql<ListedKey[]>`
  select id, kind, unmetered, private, credits, daily_allowance as "dailyAllowance",
         created_at as "createdAt", revoked_at as "revokedAt"
  from api_keys order by created_at`;

/** Takes a key's id or the key itself, and gives the id, or nothing when there is no such key. */
export async function revokeKey(sql: Queryable, idOrSecret: string): Promise<string | undefined> {
  const [key] = await sql<{ id: string }[]>`
    update api_keys set revoked_at = coalesce(revoked_at, now())
    where id = ${idOrSecret} or hash = ${hashSecret(idOrSecret)} returning id`;
  return key?.id;
}
