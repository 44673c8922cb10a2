import { CupelError } from "@cupel/contract";
import type { Sql } from "@cupel/db";
import type { ApiKey } from "./keys.ts";
import { release } from "./ledger.ts";
import { AnsweredElsewhere, type Goods, outOfCredits, Settlement } from "./settlement.ts";
import type { Repeatable } from "./stored-replies.ts";

export interface Customer {
  key: ApiKey;
  /** Set when the request has an Idempotency-Key. */
  repeatable?: Repeatable;
  /** Whether the caller has hung up. */
  gone?(): boolean;
}

export interface Order<T> {
  /** One for each credit that may be spent. */
  ids: string[];
  /** The fewest credits with which the work is worth starting; by default, all. */
  least?: number;
  work(reserved: string[]): Promise<Goods<T>>;
}

/** Where every paid request goes through: reserve, work, then charge and store together, or release. */
export class Till {
  private readonly inProgress = new Map<string, Promise<unknown>>();
  private readonly settlement: Settlement;

  constructor(private readonly sql: Sql) {
    this.settlement = new Settlement(sql);
  }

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
    const held = await this.settlement.reserve(key.id, ids);
    // If a release fails, the reservations expire.
    const giveBack = (some: string[]): Promise<void> => release(this.sql, some).catch(() => {});
    try {
      if (held.length < least) throw await outOfCredits(this.sql, key.id);
      const goods = await work(held);
      if (!repeatable && gone?.()) throw new CupelError(499, "client_closed", "The caller left, and was not charged.");
      await giveBack(held.filter((id) => !goods.earned.includes(id)));
      return await this.settlement.settle({ ...goods, keyId: key.id, repeatable });
    } catch (error) {
      await giveBack(held);
      throw error;
    }
  }
}
