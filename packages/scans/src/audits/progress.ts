import type { ApiKey } from "@cupel/billing";
import { type AuditReport, DISCLAIMER, type Gaps, invalidRequest, RISKS, type Risk } from "@cupel/contract";
import type { Queryable, Sql } from "@cupel/db";
import { hasGaps, riskOfRank } from "../rows.ts";
import { ownedAudit } from "./lifecycle.ts";

const DEFAULT_PAGE = 100;
const LARGEST_PAGE = 1000;

export interface PageQuery {
  limit?: string;
  cursor?: string;
}

interface Page {
  size: number;
  after?: { gravity: number; position: number };
}

function parsePage({ limit = String(DEFAULT_PAGE), cursor }: PageQuery): Page {
  if (!/^\d+$/.test(limit)) throw invalidRequest(`limit takes a whole number; a page holds at most ${LARGEST_PAGE}.`);
  const size = Math.min(Number(limit), LARGEST_PAGE);
  if (!cursor) return { size };
  const [, gravity, position] = /^(\d{1,3})\.(\d{1,6})$/.exec(cursor) ?? [];
  if (!gravity) throw invalidRequest("cursor takes the next_cursor of an earlier page.");
  return { size, after: { gravity: Number(gravity), position: Number(position) } };
}

async function countItems(
  sql: Queryable,
  id: string,
): Promise<Pick<AuditReport, "scanned" | "errored_count" | "incomplete" | "risks">> {
  const groups = await sql<{ state: string; gravity: number; complete: number; count: number }[]>`
    select state, gravity, complete, count(*)::int from audit_items
    where audit_id = ${id} and state in ('scanned', 'errored') group by 1, 2, 3`;
  const sum = (test: (group: (typeof groups)[number]) => boolean): number =>
    groups.filter(test).reduce((total, { count }) => total + count, 0);
  const ofRisk = (risk: Risk): number =>
    sum(({ state, gravity }) => state === "scanned" && riskOfRank(gravity) === risk);
  return {
    scanned: sum(({ state }) => state === "scanned"),
    errored_count: sum(({ state }) => state === "errored"),
    incomplete: sum(({ complete }) => complete === 0),
    risks: Object.fromEntries(RISKS.map((risk) => [risk, ofRisk(risk)])) as AuditReport["risks"],
  };
}

async function readPage(
  sql: Queryable,
  id: string,
  { size, after }: Page,
): Promise<Pick<AuditReport, "results" | "errored" | "next_cursor">> {
  if (size === 0) return { results: [], errored: [], next_cursor: null };
  const rows = await sql<{ gravity: number; position: number; result: string }[]>`
    select gravity, position, result from audit_items
    where audit_id = ${id} and state = 'scanned'
      ${after ? sql`and (-gravity, position) > (${-after.gravity}, ${after.position})` : sql``}
    order by gravity desc, position limit ${size + 1}`;
  const errored = after
    ? []
    : await sql<{ result: string }[]>`
        select result from audit_items where audit_id = ${id} and state = 'errored' order by position`;
  const last = rows.length > size ? rows[size - 1] : undefined;
  return {
    results: rows.slice(0, size).map(({ result }) => JSON.parse(result)),
    errored: errored.map(({ result }) => JSON.parse(result)),
    next_cursor: last ? `${last.gravity}.${last.position}` : null,
  };
}

export function readAudit(db: Sql, key: ApiKey, id: string, query: PageQuery = {}): Promise<AuditReport> {
  const page = parsePage(query);
  // One snapshot, so that the status, the counts and the rows agree.
  return db.begin("isolation level repeatable read read only", async (sql) => {
    const { status, entries: total, coverage } = await ownedAudit(sql, key, id);
    const gaps = JSON.parse(coverage) as Gaps;
    const counts = await countItems(sql, id);
    const remaining = total - counts.scanned - counts.errored_count;
    return {
      audit_id: id,
      status,
      total,
      ...counts,
      remaining,
      complete_coverage: counts.scanned === total && counts.incomplete === 0 && !hasGaps(gaps),
      billed_credits: key.unmetered ? 0 : counts.scanned,
      note:
        status === "paused"
          ? `The key ran out of credits with ${remaining} of ${total} packages left. Add credits, then POST /v1/audits/${id}/resume.`
          : undefined,
      ...(await readPage(sql, id, page)),
      ...gaps,
      disclaimer: DISCLAIMER,
    };
  });
}
