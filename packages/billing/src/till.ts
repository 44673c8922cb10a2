import { CupelError } from "@cupel/contract";
import type { Queryable } from "@cupel/db";
import type { ApiKey } from "./keys.ts";
import { AnsweredElsewhere, type Goods, outOfCredits, Settlement, type TillSettings } from "./settlement.ts";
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
  /** The keys that have sales in progress. */
  private readonly busy = new Map<string, { settlement: Settlement; sales: number }>();

  constructor(
    private readonly db: Queryable,
    private readonly settings: TillSettings,
  ) {}

  outOfCredits(keyId: string, db = this.db): Promise<CupelError> {
    return outOfCredits(db, keyId, this.settings);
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
    const stored = await repeatable.find<T>(this.db);
    if (stored !== undefined) return stored;
    try {
      return await this.charge(customer, order);
    } catch (error) {
      // Twins on two gateways both do the work, but only the first to store its reply is charged.
      const twin = error instanceof AnsweredElsewhere ? await repeatable.find<T>(this.db) : undefined;
      if (twin === undefined) throw error;
      return twin;
    }
  }

  private async charge<T>(
    { key, repeatable, gone }: Customer,
    { ids, least = ids.length, work }: Order<T>,
  ): Promise<T> {
    const turn = this.busy.get(key.id) ?? { settlement: new Settlement(this.db, key.id, this.settings), sales: 0 };
    const { settlement } = turn;
    this.busy.set(key.id, turn);
    turn.sales++;
    let held: string[] = [];
    try {
      held = await settlement.reserve(ids);
      if (held.length < least) throw await this.outOfCredits(key.id);
      const goods = await work(held);
      if (!repeatable && gone?.()) throw new CupelError(499, "client_closed", "The caller left, and was not charged.");
      await settlement.release(held.filter((id) => !goods.earned.includes(id)));
      return await settlement.settle({ ...goods, repeatable });
    } catch (error) {
      await settlement.release(held);
      throw error;
    } finally {
      if (--turn.sales === 0) this.busy.delete(key.id);
    }
  }
}
