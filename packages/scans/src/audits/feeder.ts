import { release, reserve } from "@cupel/billing";
import type { PackageId } from "@cupel/contract";
import type { Sql } from "@cupel/db";
import { packageTarget } from "@cupel/ecosystems";
import type { Ticket } from "@cupel/pipeline";
import type { Dispatcher } from "../dispatcher.ts";
import { finishIfDone, scanIdOf } from "./items.ts";

/** Nobody waits on an item, so it may queue behind batches and large packages for this long. */
const ITEM_MS = 10 * 60_000;

/** Enough to keep every analyzer busy while downloads wait, and few enough that a new audit soon has its turn. */
const windowFor = (analyzers: number): number => Math.min(400, 32 + 16 * analyzers);

interface RunningAudit {
  id: string;
  keyId: string;
  private: boolean;
  queued: number;
  /** The running audits of the same key. */
  siblings: number;
}

/** Feeds the running audits into the queues a window at a time. Only the coordinator has one. */
export class Feeder {
  /** The Redis that holds what has been fed. It is unknown after a takeover. */
  private fedEpoch: string | undefined;
  private inDoubt = false;

  constructor(
    private readonly sql: Sql,
    private readonly dispatcher: Dispatcher,
  ) {}

  /** Some job or result may have been lost, so the next round feeds everything in flight again. */
  doubt(): void {
    this.inDoubt = true;
  }

  async round(): Promise<void> {
    const { sql, dispatcher } = this;
    if (dispatcher.outage()) return;
    const { epoch, workers } = dispatcher.monitor.state;
    const doubtful = this.inDoubt || epoch !== this.fedEpoch;
    this.inDoubt = false;
    this.fedEpoch = undefined;
    // Feeding an item twice costs only work: its result is recorded, and charged, once.
    await sql`
      update audit_items set state = 'waiting', due_at = now(), attempts = attempts + ${doubtful ? 0 : 1}
      where state = 'queued' and (${doubtful}::bool or due_at < now())`;

    const audits = await sql<RunningAudit[]>`
      select audits.id, key_id as "keyId", api_keys.private, count(*) over (partition by key_id)::int as siblings,
             (select count(*)::int from audit_items where audit_id = audits.id and state = 'queued') as queued
      from audits join api_keys on api_keys.id = key_id where status = 'running' order by audits.created_at`;
    // Keys share the window equally, and a key's audits share its part, the oldest first when that is too small.
    const keyShare = Math.ceil(windowFor(workers.analyzer) / new Set(audits.map(({ keyId }) => keyId)).size);
    const taken = new Map<string, number>();
    for (const audit of audits) {
      const share = Math.min(Math.ceil(keyShare / audit.siblings), keyShare - (taken.get(audit.keyId) ?? 0));
      taken.set(audit.keyId, (taken.get(audit.keyId) ?? 0) + share);
      // Topping up a quarter at a time spreads the cost of a round over many items.
      if (share - audit.queued >= Math.max(1, share / 4)) await this.feed(audit, share - audit.queued);
    }
    this.fedEpoch = epoch;
  }

  private async feed(audit: RunningAudit, room: number): Promise<void> {
    const { sql, dispatcher } = this;
    const items = await sql<(PackageId & { position: number })[]>`
      select position, ecosystem, name, version from audit_items
      where audit_id = ${audit.id} and state = 'waiting' and due_at <= now() order by position limit ${room}`;
    if (items.length === 0) return audit.queued === 0 ? finishIfDone(sql, audit.id) : undefined;

    const idOf = ({ position }: { position: number }): string => scanIdOf(audit.id, position);
    const reserved = await reserve(sql, audit.keyId, items.map(idOf));
    if (reserved.size === 0) {
      // A scan in flight may still fail and give its credit back.
      if (audit.queued === 0)
        await sql`update audits set status = 'paused', updated_at = now() where id = ${audit.id} and status = 'running'`;
      return;
    }

    const deadline = Date.now() + ITEM_MS;
    const covered = items.filter((item) => reserved.has(idOf(item)));
    const marked = await sql<{ position: number }[]>`
      update audit_items set state = 'queued', due_at = now() + make_interval(secs => ${ITEM_MS / 1000 + 10})
      where audit_id = (select id from audits where id = ${audit.id} and status = 'running' for share)
        and position = any(${covered.map(({ position }) => position)}::int[]) and state = 'waiting'
      returning position`;
    const queued = new Set(marked.map(idOf));
    await release(
      sql,
      [...reserved].filter((id) => !queued.has(id)),
    );

    const ticket = {
      depth: "full",
      urgency: "audit",
      deadline,
      issuer: dispatcher.settings.issuer,
      allowPrivate: audit.private,
    } satisfies Omit<Ticket, "scanId">;
    await Promise.all(
      covered
        .filter((item) => queued.has(idOf(item)))
        .map((item) =>
          dispatcher.queues.send("fetch", { ticket: { ...ticket, scanId: idOf(item) }, target: packageTarget(item) }),
        ),
    );
  }
}
