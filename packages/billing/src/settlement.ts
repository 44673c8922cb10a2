import { type Delivered, storeAttestations } from "@cupel/attestation";
import { CupelError } from "@cupel/contract";
import type { Queryable, Sql, TransactionSql } from "@cupel/db";
import { coalesce } from "@cupel/runtime";
import { balanceOf, commit, reserve } from "./ledger.ts";
import type { Repeatable } from "./stored-replies.ts";

export interface Goods<T> {
  /** The ids that earned their credit. Every other reservation is released. */
  earned: string[];
  /** Stored with the charge. Sales that have these share a transaction, so their `deliver` must be quick. */
  attestations?: Delivered[];
  /** Stores anything else that was bought and makes the reply, in the transaction that commits the charge. */
  deliver(sql: TransactionSql): T | Promise<T>;
}

interface Sale<T> extends Goods<T> {
  keyId: string;
  repeatable?: Repeatable;
}

/** A twin of this request, on another gateway, stored its reply first. */
export class AnsweredElsewhere extends Error {}

export async function outOfCredits(sql: Queryable, keyId: string): Promise<CupelError> {
  const { dailyAllowance, credits } = await balanceOf(sql, keyId);
  const [code, cause] =
    dailyAllowance > 0
      ? ["daily_limit_reached", `This key's ${dailyAllowance} free scans a day refill at 00:00 UTC.`]
      : ["insufficient_credits", `This key has too few credits left (${credits}).`];
  return new CupelError(402, code, `${cause} Buy more with POST /v1/credits/topup, or ask this service's operator.`, {
    credits,
  });
}

function idsByKey(claims: { keyId: string; ids: string[] }[]): Map<string, string[]> {
  const byKey = new Map<string, string[]>();
  for (const { keyId, ids } of claims) byKey.set(keyId, [...(byKey.get(keyId) ?? []), ...ids]);
  return byKey;
}

/** Charges for the sales and stores what they bought, all or nothing. */
function settleTogether<T>(db: Sql, sales: Sale<T>[]): Promise<T[]> {
  return db.begin(async (sql) => {
    const charges = [...idsByKey(sales.map(({ keyId, earned }) => ({ keyId, ids: earned })))].map(
      async ([keyId, ids]) => {
        if ((await commit(sql, keyId, ids)).size < ids.length) throw await outOfCredits(sql, keyId);
      },
    );
    await Promise.all([
      ...charges,
      storeAttestations(
        sql,
        sales.flatMap(({ attestations = [] }) => attestations),
      ),
    ]);
    return Promise.all(
      sales.map(async ({ deliver, repeatable }) => {
        const reply = await deliver(sql);
        if (repeatable && !(await repeatable.store(sql, reply))) throw new AnsweredElsewhere();
        return reply;
      }),
    );
  }) as Promise<T[]>;
}

/**
 * The two trips to Postgres that every sale makes. Sales that come together share them, so a busy key is not
 * limited to one sale for each flush of the disk.
 */
export class Settlement {
  private readonly reserveShared = coalesce(async (claims: { keyId: string; ids: string[] }[]) => {
    const held = await Promise.all([...idsByKey(claims)].map(([keyId, ids]) => reserve(this.sql, keyId, ids)));
    return claims.map(({ ids }) => ids.filter((id) => held.some((some) => some.has(id))));
  });

  private readonly settleShared = coalesce(async (sales: Sale<unknown>[]) => {
    const together = sales.length > 1 ? await settleTogether(this.sql, sales).catch(() => undefined) : undefined;
    // One sale's failure is not the others', so after any each goes alone.
    return (
      together?.map((value) => ({ status: "fulfilled" as const, value })) ??
      Promise.allSettled(sales.map((sale) => this.settleAlone(sale)))
    );
  });

  constructor(private readonly sql: Sql) {}

  /** The ids that now hold a credit, in their order. */
  async reserve(keyId: string, ids: string[]): Promise<string[]> {
    return ids.length === 0 ? [] : this.reserveShared({ keyId, ids });
  }

  async settle<T>(sale: Sale<T>): Promise<T> {
    if (!sale.attestations) return this.settleAlone(sale);
    const outcome = await this.settleShared(sale);
    if (outcome.status === "rejected") throw outcome.reason;
    return outcome.value as T;
  }

  private async settleAlone<T>(sale: Sale<T>): Promise<T> {
    return (await settleTogether(this.sql, [sale]))[0] as T;
  }
}
