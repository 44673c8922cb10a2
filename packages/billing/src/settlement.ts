import { type Delivered, storeAttestations } from "@cupel/attestation";
import { CupelError } from "@cupel/contract";
import type { Queryable, Transaction } from "@cupel/db";
import { coalesce } from "@cupel/runtime";
import { withKey } from "./key-lock.ts";
import { balanceOf, commit, release, reserve } from "./ledger.ts";
import { tooManyBytes, useSpace } from "./quota.ts";
import { keepReports } from "./reports.ts";
import type { Repeatable } from "./stored-replies.ts";

export interface Goods<T> {
  /** The ids that earned their credit. Every other reservation is released. */
  earned: string[];
  /** Stored with the charge. Sales that have these share a transaction, so their `deliver` must be quick. */
  verdicts?: Delivered[];
  /** Stores anything else that was bought and makes the reply, in the transaction that commits the charge. */
  deliver(tx: Transaction): T | Promise<T>;
}

interface Sale<T> extends Goods<T> {
  repeatable?: Repeatable;
}

export interface TillSettings {
  keepsReports: boolean;
  /** A sentence for a key that has run out. */
  howToGetCredits: string;
}

/** A twin of this request, on another gateway, stored its reply first. */
export class AnsweredElsewhere extends Error {}

export async function outOfCredits(
  db: Queryable,
  keyId: string,
  { howToGetCredits }: TillSettings,
): Promise<CupelError> {
  const { dailyAllowance, credits } = await balanceOf(db, keyId);
  const [code, cause] =
    dailyAllowance > 0
      ? ["daily_limit_reached", `This key's ${dailyAllowance} free scans a day refill at 00:00 UTC.`]
      : ["insufficient_credits", `This key has too few credits left (${credits}).`];
  return new CupelError(402, code, `${cause} ${howToGetCredits}`, { credits });
}

/**
 * One key's trips to Postgres. Its sales that come together share them, so a busy key is not limited to one sale for
 * each flush of the disk. They would wait for its lock anyway, and waiting here leaves the connections to other keys.
 */
export class Settlement {
  private readonly reserveShared = coalesce(
    async (claims: string[][]) => {
      const held = await reserve(this.db, this.keyId, claims.flat());
      return claims.map((ids) => ids.filter((id) => held.has(id)));
    },
    { lingerMs: 2 },
  );

  private readonly releaseShared = coalesce(async (claims: string[][]) => {
    await withKey(this.db, this.keyId, (tx) => release(tx, this.keyId, claims.flat()));
    return claims;
  });

  private readonly settleShared = coalesce(
    async (sales: Sale<unknown>[]) => {
      const quick = sales.filter(({ verdicts }) => verdicts);
      const together = quick.length > 1 ? await this.settleTogether(quick).catch(() => undefined) : undefined;
      const endings: PromiseSettledResult<unknown>[] = [];
      // One sale's failure is not the others', so after any each goes alone.
      for (const sale of sales) {
        if (together && sale.verdicts) endings.push({ status: "fulfilled", value: together.shift() });
        else endings.push(...(await Promise.allSettled([this.settleTogether([sale]).then(([reply]) => reply)])));
      }
      return endings;
    },
    { lingerMs: 2 },
  );

  constructor(
    private readonly db: Queryable,
    private readonly keyId: string,
    private readonly settings: TillSettings,
  ) {}

  /** The ids that now hold a credit, in their order. */
  async reserve(ids: string[]): Promise<string[]> {
    return ids.length === 0 ? [] : this.reserveShared(ids);
  }

  /** If it fails, the reservations expire. */
  async release(ids: string[]): Promise<void> {
    if (ids.length > 0) await this.releaseShared(ids).catch(() => {});
  }

  async settle<T>(sale: Sale<T>): Promise<T> {
    const ending = await this.settleShared(sale);
    if (ending.status === "rejected") throw ending.reason;
    return ending.value as T;
  }

  /** Charges for the sales and stores what they bought, all or nothing. */
  private settleTogether(sales: Sale<unknown>[]): Promise<unknown[]> {
    const { keyId, settings } = this;
    const earned = sales.flatMap((sale) => sale.earned);
    const verdicts = sales.flatMap((sale) => sale.verdicts ?? []);
    return withKey(this.db, keyId, async (tx) => {
      const [paid, reportBytes] = await Promise.all([
        commit(tx, keyId, earned),
        keepReports(tx, keyId, settings.keepsReports ? verdicts.map(({ report }) => report) : []),
        storeAttestations(tx, verdicts),
      ]);
      if (paid.size < earned.length) throw await outOfCredits(tx, keyId, settings);
      const replies = await Promise.all(sales.map(({ deliver }) => deliver(tx)));
      const sealed = sales.flatMap(({ repeatable }, at) => repeatable?.seal(replies[at]) ?? []);
      const replyBytes = sealed.reduce((bytes, { size }) => bytes + size, 0);
      // A report that does not fit has given way by now. A reply that is kept for a repeat cannot.
      const fits = await useSpace(tx, keyId, reportBytes + replyBytes, verdicts.length);
      if (!fits && replyBytes > 0) throw await tooManyBytes(tx, keyId);
      const stored = await Promise.all(sealed.map((reply) => reply.store(tx, keyId)));
      if (stored.includes(false)) throw new AnsweredElsewhere();
      return replies;
    });
  }
}
