import { randomUUID } from "node:crypto";
import { coalesce } from "@cupel/runtime";
import { QUEUES, type QueueName, STAGES, type Stage } from "./lanes.ts";
import { countWorkers } from "./presence.ts";
import type { QueueState, Queues } from "./queues.ts";

export interface PipelineState {
  /** Changes when jobs may be lost: Redis was emptied, or restarted, perhaps from an old snapshot. Unset while it is away. */
  epoch?: string;
  workers: Record<Stage, number>;
  queues: Partial<Record<QueueName, QueueState>>;
  frontRanks?: Partial<Record<QueueName, number>>;
}

const UNREACHABLE: PipelineState = { workers: { fetcher: 0, analyzer: 0, signer: 0 }, queues: {} };
const EPOCH = "cupel:epoch";

async function recordOf<K extends string, V>(keys: readonly K[], read: (key: K) => Promise<V>): Promise<Record<K, V>> {
  return Object.fromEntries(await Promise.all(keys.map(async (key) => [key, await read(key)])));
}

/** The last sight of the workers and queues, so that admitting a scan costs no round trip. */
export class Monitor {
  state: PipelineState = UNREACHABLE;

  private readonly sharedLook = coalesce(async (callers: null[]) => {
    this.state = await this.look().catch(() => UNREACHABLE);
    return callers.map(() => this.state);
  });

  private connections = 0;

  constructor(private readonly queues: Queues) {
    queues.redis.on("close", () => this.connections++);
  }

  /** Looks again. It never fails: an unreachable Redis is a state. */
  refresh(): Promise<PipelineState> {
    return this.sharedLook(null);
  }

  private async look(): Promise<PipelineState> {
    const { redis } = this.queues;
    if (redis.status !== "ready") return UNREACHABLE;
    const [, epoch, workers, seen] = await Promise.all([
      redis.set(EPOCH, randomUUID(), "NX"),
      redis.get(EPOCH),
      recordOf(STAGES, (stage) => countWorkers(redis, stage)),
      recordOf(QUEUES, (name) => this.queues.state(name)),
    ]);
    const queues: PipelineState["queues"] = {};
    const frontRanks: PipelineState["frontRanks"] = {};
    for (const name of QUEUES) {
      const { frontRank, ...state } = seen[name];
      [queues[name], frontRanks[name]] = [state, frontRank];
    }
    return { epoch: `${epoch} ${this.connections}`, workers, queues, frontRanks };
  }
}
