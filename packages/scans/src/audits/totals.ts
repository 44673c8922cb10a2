// An audit's order and counts, with today's matches laid over its rows.
import { type AuditReport, type Gaps, RISKS } from "@cupel/contract";
import { and, anyOf, auditItems, count, eq, ne, type Queryable, type SQL, sql } from "@cupel/db";
import { hasGaps, MALICIOUS_RANK, riskOfRank } from "../rows.ts";
import type { Audit } from "./items.ts";
import type { Rematch } from "./rematch.ts";

export interface Totals
  extends Pick<AuditReport, "scanned" | "errored_count" | "remaining" | "incomplete" | "risks" | "complete_coverage"> {
  /** The verdicts that a scan gave, rather than a later match. */
  delivered: number;
  worstRank: number;
}

/** An item's `rankOf`, or null while it has no verdict. A listed package needs no scan to have one. */
export function currentRank({ status }: Audit, { matches }: Rematch): SQL<number | null> {
  const { position, state, gravity } = auditItems;
  const where = (matched: boolean | null): SQL =>
    anyOf(
      position,
      [...matches].flatMap(([place, knownBad]) => (knownBad.matched === matched ? place : [])),
    );
  // The scan that is still to come will say so itself.
  const isSettled = status === "running" ? sql`${state} in ('scanned', 'errored')` : undefined;
  return sql`case when ${gravity} >= ${MALICIOUS_RANK} then ${gravity}
    when ${and(where(true), isSettled)} then ${MALICIOUS_RANK} when ${where(null)} then ${gravity} | 1 else ${gravity} end`;
}

export async function totalsOf(db: Queryable, audit: Audit, today: Rematch): Promise<Totals> {
  const groups = await db
    .select({ state: auditItems.state, rank: currentRank(audit, today), items: count() })
    .from(auditItems)
    .where(and(eq(auditItems.auditId, audit.id), ne(auditItems.state, "queued")))
    .groupBy(sql`1, 2`);
  const sum = (test: (group: (typeof groups)[number]) => boolean): number =>
    groups.filter(test).reduce((total, { items }) => total + items, 0);
  const scanned = sum(({ rank }) => rank !== null);
  const errored = sum(({ state, rank }) => state === "errored" && rank === null);
  const incomplete = sum(({ rank }) => rank !== null && rank % 2 === 1);
  const risks = RISKS.map((risk) => [risk, sum(({ rank }) => rank !== null && riskOfRank(rank) === risk)]);
  return {
    scanned,
    errored_count: errored,
    remaining: audit.entries - scanned - errored,
    incomplete,
    risks: Object.fromEntries(risks) as AuditReport["risks"],
    complete_coverage:
      today.ready && scanned === audit.entries && incomplete === 0 && !hasGaps(JSON.parse(audit.coverage) as Gaps),
    delivered: sum(({ state }) => state === "scanned"),
    worstRank: Math.max(0, ...groups.map(({ rank }) => rank ?? 0)),
  };
}
