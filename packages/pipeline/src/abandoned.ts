// A gateway tells the workers when nobody waits for a scan any more, so that they spend nothing further on it.
import { CupelError, LIMITS } from "@cupel/contract";
import type { Redis } from "ioredis";
import { channel, subscribe } from "./redis.ts";

export const callerLeft = (): CupelError =>
  new CupelError(499, "client_closed", "The caller left, and was not charged.");

export function abandon(redis: Redis, scanId: string): void {
  redis.publish(channel(redis, "abandoned"), scanId).catch(() => {});
}

/** A worker's side. It is a hint: a scan whose message was missed only runs to its end. */
export class Abandoned {
  private readonly ids = new Set<string>();
  private readonly running = new Map<string, AbortController>();
  private readonly subscriber: Redis;

  constructor(redis: Redis) {
    this.subscriber = subscribe(redis, channel(redis, "abandoned")).on("message", (_channel, scanId: string) => {
      this.ids.add(scanId);
      setTimeout(() => this.ids.delete(scanId), LIMITS.scanMs).unref();
      this.running.get(scanId)?.abort(callerLeft());
    });
  }

  has(scanId: string): boolean {
    return this.ids.has(scanId);
  }

  async during(scanId: string, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const controller = new AbortController();
    this.running.set(scanId, controller);
    await work(controller.signal).finally(() => this.running.delete(scanId));
  }

  close(): void {
    this.subscriber.disconnect();
  }
}
