import { setTimeout as sleep } from "node:timers/promises";
import { CupelApiError, type CupelClient } from "@cupel/client/client";
import type { AuditReport } from "@cupel/contract";
import { clearProgress, showProgress } from "../terminal.ts";

const PAGE = 1000;
/** Within the ceiling of 240 polls a minute. */
const POLL_MS = 400;
const STALL_MS = 10 * 60_000;

export const sumOf = (audits: AuditReport[], count: (audit: AuditReport) => number): number =>
  audits.reduce((sum, audit) => sum + count(audit), 0);

export const progressOf = (client: CupelClient, ids: string[]): Promise<AuditReport[]> =>
  Promise.all(ids.map((id) => client.readAudit(id, { limit: 0 })));

/** One that still has no credits stays paused, and its results so far are reported. */
export async function resumePaused(client: CupelClient, audits: AuditReport[]): Promise<void> {
  for (const { audit_id: id } of audits.filter(({ status }) => status === "paused")) {
    await client.resumeAudit(id).catch((error: unknown) => {
      if (!(error instanceof CupelApiError) || error.status !== 402) throw error;
    });
  }
}

async function readWhole(client: CupelClient, id: string): Promise<AuditReport> {
  const audit = await client.readAudit(id, { limit: PAGE });
  while (audit.next_cursor) {
    const page = await client.readAudit(id, { limit: PAGE, cursor: audit.next_cursor });
    audit.results.push(...page.results);
    audit.next_cursor = page.next_cursor;
  }
  return audit;
}

/** Shows progress until no audit is running or none has moved for ten minutes, and then reads every result. */
export async function follow(client: CupelClient, ids: string[]): Promise<AuditReport[]> {
  let last = { done: -1, at: Date.now() };
  for (; Date.now() - last.at < STALL_MS; await sleep(POLL_MS * ids.length)) {
    const audits = await progressOf(client, ids);
    const done = sumOf(audits, ({ total, remaining }) => total - remaining);
    const flagged = sumOf(audits, ({ scanned, risks }) => scanned - risks.none);
    showProgress(
      done,
      sumOf(audits, ({ total }) => total),
      `packages scanned, ${flagged} with findings`,
    );
    if (audits.every(({ status }) => status !== "running")) break;
    if (done !== last.done) last = { done, at: Date.now() };
  }
  clearProgress();
  return Promise.all(ids.map((id) => readWhole(client, id)));
}
