import { reserve, useSpace, withKey } from "@cupel/billing";
import { and, anyOf, apiKeys, auditItems, audits, eq, inSeconds, lt, lte, NOW, sql, type Transaction } from "@cupel/db";
import type { Ticket } from "@cupel/pipeline";
import type { Dispatcher } from "../dispatcher.ts";
import type { Stores } from "../stored-scans.ts";
import { packageSubject } from "../subject.ts";
import { type Item, itemsThatAre, packageOf, scanIdOf, setStatus, statusOf } from "./items.ts";
import { finishAudit, verdictOnSet } from "./signing.ts";

/** Nobody waits on an item, so it may queue behind batches and large packages for this long. */
const ITEM_MS = 10 * 60_000;
const SIGNATURE_MS = 10_000;

/** Enough to keep every analyzer busy while downloads wait, and few enough that a new audit soon has its turn. */
const windowFor = (analyzers: number): number => Math.min(400, 32 + 16 * analyzers);

interface RunningAudit {
  id: string;
  keyId: string;
  private: boolean;
  queued: number;
}

/** Reserves credits for the next items and marks them as queued, or pauses an audit that can go no further. */
async function takeItems(tx: Transaction, { id, keyId }: RunningAudit, room: number): Promise<Item[]> {
  if ((await statusOf(tx, id)) !== "running") return [];
  const due = and(itemsThatAre("waiting", id), lte(auditItems.dueAt, NOW));
  const items = await tx.select().from(auditItems).where(due).orderBy(auditItems.position).limit(room);
  if (items.length === 0) return [];
  const idOf = ({ position }: Item): string => scanIdOf(id, position);
  const reserved = (await useSpace(tx, keyId, 0)) ? await reserve(tx, keyId, items.map(idOf)) : new Set();
  const covered = items.filter((item) => reserved.has(idOf(item)));
  if (covered.length > 0) {
    await tx
      .update(auditItems)
      .set({ state: "queued", dueAt: inSeconds(ITEM_MS / 1000 + 10) })
      .where(
        and(
          eq(auditItems.auditId, id),
          anyOf(
            auditItems.position,
            covered.map(({ position }) => position),
          ),
        ),
      );
  } else if ((await tx.$count(auditItems, itemsThatAre("queued", id))) === 0) {
    // Until now, a scan in flight could still have failed and given its credit back.
    await setStatus(tx, id, "paused");
  }
  return covered;
}

/** Feeds the running audits into the queues a window at a time. Only the coordinator has one. */
export class Feeder {
  /** The Redis that holds what has been fed. It is unknown after a takeover. */
  private fedEpoch: string | undefined;
  private inDoubt = false;
  /** The audits that wait for their signature, and until when. */
  private readonly signing = new Map<string, number>();

  constructor(
    private readonly stores: Stores,
    private readonly dispatcher: Dispatcher,
  ) {}

  /** Some job or result may have been lost, so the next round feeds everything in flight again. */
  doubt(): void {
    this.inDoubt = true;
  }

  async round(): Promise<void> {
    const { dispatcher } = this;
    if (dispatcher.outage()) return;
    const { epoch, workers } = dispatcher.monitor.state;
    const doubtful = this.inDoubt || epoch !== this.fedEpoch;
    this.inDoubt = false;
    this.fedEpoch = undefined;
    for (const [id, until] of this.signing) if (doubtful || until < performance.now()) this.signing.delete(id);

    const running = await this.runningAudits();
    // Keys share the window equally, and a key's audits share its part, the oldest first when that is too small.
    const keyShare = Math.ceil(windowFor(workers.analyzer) / new Set(running.map(({ keyId }) => keyId)).size);
    const taken = new Map<string, number>();
    for (const audit of running) {
      if (audit.queued > 0 && (doubtful || audit.overdue > 0)) audit.queued -= await this.takeBack(audit, doubtful);
      else if (audit.queued === 0 && !audit.hasWaiting) await this.finish(audit);
      const share = Math.min(Math.ceil(keyShare / audit.siblings), keyShare - (taken.get(audit.keyId) ?? 0));
      taken.set(audit.keyId, (taken.get(audit.keyId) ?? 0) + share);
      // Topping up a quarter at a time spreads the cost of a round over many items.
      if (audit.hasWaiting && share - audit.queued >= Math.max(1, share / 4))
        await this.feed(audit, share - audit.queued);
    }
    this.fedEpoch = epoch;
  }

  private runningAudits(): Promise<(RunningAudit & { overdue: number; hasWaiting: boolean; siblings: number })[]> {
    const { db } = this.stores;
    const queued = itemsThatAre("queued", audits.id);
    return db
      .select({
        id: audits.id,
        keyId: audits.keyId,
        private: apiKeys.private,
        siblings: sql`count(*) over (partition by ${audits.keyId})`.mapWith(Number),
        queued: db.$count(auditItems, queued),
        overdue: db.$count(auditItems, and(queued, lt(auditItems.dueAt, NOW))),
        hasWaiting: sql<boolean>`exists (select from ${auditItems} where ${itemsThatAre("waiting", audits.id)})`,
      })
      .from(audits)
      .innerJoin(apiKeys, eq(apiKeys.id, audits.keyId))
      .where(eq(audits.status, "running"))
      .orderBy(audits.createdAt);
  }

  /** Feeding an item twice costs only work: its result is recorded, and charged, once. */
  private takeBack({ id, keyId }: RunningAudit, all: boolean): Promise<number> {
    return withKey(this.stores.db, keyId, async (tx) => {
      const { count } = await tx
        .update(auditItems)
        .set({ state: "waiting", dueAt: NOW, attempts: sql`${auditItems.attempts} + ${all ? 0 : 1}` })
        .where(and(itemsThatAre("queued", id), all ? undefined : lt(auditItems.dueAt, NOW)));
      return count;
    });
  }

  private ticketFor(audit: RunningAudit, scanId: string, ms: number): Ticket {
    const { issuer } = this.dispatcher.settings;
    return {
      scanId,
      depth: "full",
      urgency: "audit",
      deadline: Date.now() + ms,
      issuer,
      allowPrivate: audit.private,
      caller: audit.keyId,
    };
  }

  private async feed(audit: RunningAudit, room: number): Promise<void> {
    const items = await withKey(this.stores.db, audit.keyId, (tx) => takeItems(tx, audit, room));
    await Promise.all(
      items.map((item) =>
        this.dispatcher.queues.send("fetch", {
          ticket: this.ticketFor(audit, scanIdOf(audit.id, item.position), ITEM_MS),
          target: packageSubject(packageOf(item)),
        }),
      ),
    );
  }

  private async finish(audit: RunningAudit): Promise<void> {
    if (this.signing.has(audit.id)) return;
    const packageSet = await verdictOnSet(this.stores, audit.id);
    if (!packageSet) return finishAudit(this.stores.db, audit.id, undefined);
    await this.dispatcher.queues.send("sign", { ticket: this.ticketFor(audit, audit.id, SIGNATURE_MS), packageSet });
    this.signing.set(audit.id, performance.now() + SIGNATURE_MS);
  }
}
