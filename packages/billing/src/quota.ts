import { CupelError, LIMITS } from "@cupel/contract";
import type { TransactionSql } from "@cupel/db";
import type { ApiKey } from "./keys.ts";

/** Refuses `entries` more watch or audit entries past the key's quota. Call it in the transaction that stores them. */
export async function assertStorageQuota(sql: TransactionSql, key: ApiKey, entries: number): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtextextended(${key.id}, 0))`;
  const [row] = await sql<{ stored: number; paid: boolean }[]>`
    select ((select coalesce(sum(entries), 0) from watches where key_id = ${key.id}) +
            (select coalesce(sum(entries), 0) from audits where key_id = ${key.id}))::int as stored,
           exists (select from credit_grants where key_id = ${key.id}) as paid`;
  const quota = key.kind === "trial" && !row?.paid ? LIMITS.storedEntriesPerTrialKey : LIMITS.storedEntriesPerKey;
  const stored = row?.stored ?? 0;
  if (stored + entries <= quota) return;
  const detail = `This key stores ${stored} watch and audit entries, and ${entries} more would pass its quota of ${quota}. Delete a watch, or an audit with ?purge=true.`;
  throw new CupelError(409, "storage_quota_exceeded", detail);
}
