import { CupelError } from "@cupel/contract";
import type { Queryable, Sql, TransactionSql } from "@cupel/db";
import type { ApiKey } from "./keys.ts";
import { balanceOf, commit, release, reserve } from "./ledger.ts";
import type { Repeatable } from "./stored-replies.ts";

export interface Customer {
  key: ApiKey;
  /** Set when the request has an Idempotency-Key. */
  repeatable?: Repeatable;
  /** Whether the caller has hung up. */
  gone?(): boolean;
}

export interface Goods<T> {
  /** The ids that earned their credit. Every other reservation is released. */
  earned: string[];
  /** Stores what was bought and makes the reply, in the transaction that commits the charge. */
  deliver(sql: TransactionSql): Promise<T>;
}

export interface Order<T> {
  /** One for each credit that may be spent. */
  ids: string[];
  /** The fewest credits with which the work is worth starting; by default, all. */
  least?: number;
  work(reserved: string[]): Promise<Goods<T>>;
}

class AnsweredElsewhere extends Error {}

export async function outOfCredits(sql: Queryable, keyId: string): Promise<CupelError> {
  const { dailyAllowance, credits } = await balanceOf(sql, keyId);
  const buy = "Buy more with POST /v1/credits/topup, or ask this service's operator.";
  return dailyAllowance > 0
    ? new CupelError(
        402,
        "daily_limit_reached",
        `This key's ${dailyAllowance} free scans a day refill at 00:00 UTC. ${buy}`,
        { credits },
      )
    : new CupelError(402, "insufficient_credits", `This key has too few credits left (${credits}). ${buy}`, {
        credits,
      });
}

/** Where every paid request goes through: reserve, work, then charge and store together, or release. */
export class Till {
  private readonly inProgress = new Map<string, Promise<unknown>>();

  constructor(private readonly sql: Sql) {}

  /** A repeat gets the stored reply, free. One that arrives while the first still runs here waits for it. */
  sell<T>(customer: Customer, order: Order<T>): Promise<T> {
    const { repeatable } = customer;
    if (!repeatable) return this.charge(customer, order);
    let sale = this.inProgress.get(repeatable.identity) as Promise<T> | undefined;
    if (!sale) {
      sale = this.chargeOnce(customer, repeatable, order).finally(() => this.inProgress.delete(repeatable.identity));
      this.inProgress.set(repeatable.identity, sale);
    }
    return sale;
  }

  private async chargeOnce<T>(customer: Customer, repeatable: Repeatable, order: Order<T>): Promise<T> {
    const stored = await repeatable.find<T>(this.sql);
    if (stored !== undefined) return stored;
    try {
      return await this.charge(customer, order);
    } catch (error) {
      // Twins on two gateways both do the work, but only the first to store its reply is charged.
      const twin = error instanceof AnsweredElsewhere ? await repeatable.find<T>(this.sql) : undefined;
      if (twin === undefined) throw error;
      return twin;
    }
  }

  private async charge<T>(
    { key, repeatable, gone }: Customer,
    { ids, least = ids.length, work }: Order<T>,
  ): Promise<T> {
    const held = ids.length > 0 ? await reserve(this.sql, key.id, ids) : new Set<string>();
    // If a release fails, the reservations expire.
    const giveBack = (some: string[]): Promise<void> => release(this.sql, some).catch(() => {});
    try {
      if (held.size < least) throw await outOfCredits(this.sql, key.id);
      const { earned, deliver } = await work(ids.filter((id) => held.has(id)));
      if (!repeatable && gone?.()) throw new CupelError(499, "client_closed", "The caller left, and was not charged.");
      await giveBack([...held].filter((id) => !earned.includes(id)));

      const [reply] = await this.sql.begin(async (sql) => {
        if ((await commit(sql, key.id, earned)).size < earned.length) throw await outOfCredits(sql, key.id);
        const delivered = await deliver(sql);
        if (repeatable && !(await repeatable.store(sql, delivered))) throw new AnsweredElsewhere();
        return [delivered];
      });
      return reply as T;
    } catch (error) {
      await giveBack([...held]);
      throw error;
    }
  }
}
