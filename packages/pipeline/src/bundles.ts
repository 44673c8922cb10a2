// Passing a job on costs several times what signing it does, so a busy caller's reports share one.
import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { ReportToSign } from "@cupel/contract/jobs";
import { allReadBundles } from "./presence.ts";
import type { Queues } from "./queues.ts";

const GATHER_MS = 4;
const ASK_AGAIN_MS = 1000;

/** The analyzer's way to the signer. */
export class Bundles {
  private readonly open = new Map<string, { jobs: ReportToSign[]; sent: Promise<void> }>();
  private signers?: { readBundles: Promise<boolean>; askedAt: number };

  constructor(private readonly queues: Queues) {}

  /** A caller with no more than two scans in flight has no rank, and its reports leave at once. */
  send(job: ReportToSign): Promise<void> {
    const { caller, rank, urgency } = job.ticket;
    if (caller === undefined || !rank || urgency !== "single") return this.queues.send("sign", job);
    let bundle = this.open.get(caller);
    if (!bundle) {
      const jobs: ReportToSign[] = [];
      const sent = sleep(GATHER_MS).then(() => {
        this.open.delete(caller);
        return this.sendTogether(jobs);
      });
      bundle = { jobs, sent };
      this.open.set(caller, bundle);
    }
    bundle.jobs.push(job);
    return bundle.sent;
  }

  private async sendTogether(jobs: ReportToSign[]): Promise<void> {
    const [first, ...more] = jobs;
    // Under the first scan's own id, a bundle would be dropped as a repeat if that scan had run twice.
    if (first && more.length > 0 && (await this.mayBundle())) {
      return this.queues.send("sign", { ...first, more }, randomInt(1, 2 ** 32));
    }
    await Promise.all(jobs.map((job) => this.queues.send("sign", job)));
  }

  private mayBundle(): Promise<boolean> {
    const now = performance.now();
    if (!this.signers || now - this.signers.askedAt > ASK_AGAIN_MS) {
      this.signers = { readBundles: allReadBundles(this.queues.redis).catch(() => false), askedAt: now };
    }
    return this.signers.readBundles;
  }
}
