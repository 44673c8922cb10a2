import type { Queryable, TransactionSql } from "@cupel/db";
import { balanceOf, grantCredits, release } from "./ledger.ts";
import { hashSecret, newSecret } from "./secrets.ts";

/** Takes back as many of `credits` as are unspent, once per `id`, and gives how many that was. */
export async function takeBackCredits(
  sql: TransactionSql,
  { id, keyId, credits }: { id: string; keyId: string; credits: number },
): Promise<number> {
  if ((await balanceOf(sql, keyId)).paid < credits) {
    // A reserved credit is unspent too. Its scan must reserve again, from whatever is left.
    const reserved = await sql<{ id: string }[]>`
      select id from charges where key_id = ${keyId} and bucket = 'paid' and expires_at is not null`;
    await release(
      sql,
      reserved.map((charge) => charge.id),
    );
  }
  const [key] = await sql<{ credits: number }[]>`select credits from api_keys where id = ${keyId} for no key update`;
  const taken = Math.min(credits, key?.credits ?? 0);
  return (await grantCredits(sql, { id, keyId, credits: -taken })) ? taken : 0;
}

/** Gives a key a new secret, since only the hash of the old one was kept. The old one stops working. */
export async function reissueKey(sql: Queryable, keyId: string): Promise<string> {
  const secret = newSecret("cupel_");
  await sql`update api_keys set hash = ${hashSecret(secret)} where id = ${keyId}`;
  return secret;
}
