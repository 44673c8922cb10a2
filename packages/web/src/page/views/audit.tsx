import type { AuditReport } from "@cupel/contract";
import { plural } from "@cupel/contract/text";
import type { VNode } from "preact";
import { api } from "../api.ts";
import { number } from "../format.ts";
import { useLoad, useTask } from "../hooks.ts";
import { AuditTable } from "../parts/audit-table.tsx";
import { Banner, Card, Outcome, Page, Problem } from "../parts/basics.tsx";
import { Gaps } from "../parts/gaps.tsx";
import { NeedsKey } from "../parts/needs-key.tsx";
import { lastSpend } from "../session.ts";
import { TONE_NAMES, type Tone, toneOf } from "../standing.ts";

/** The progress alone while it runs, and then every page. */
async function readAudit(path: string): Promise<AuditReport> {
  const progress = await api<AuditReport>(`${path}?limit=0`);
  if (progress.status === "running") return progress;
  const audit = await api<AuditReport>(`${path}?limit=1000`);
  for (let cursor = audit.next_cursor; cursor; ) {
    const page = await api<AuditReport>(`${path}?limit=1000&cursor=${cursor}`);
    audit.results.push(...page.results);
    cursor = page.next_cursor;
  }
  lastSpend.set(String(Date.now()));
  return audit;
}

function Summary({ audit }: { audit: AuditReport }): VNode {
  const [worst] = audit.results;
  const flagged = audit.scanned - audit.risks.none;
  const tone: Tone = worst && flagged > 0 ? toneOf(worst) : audit.complete_coverage ? "clear" : "unchecked";
  const open = audit.incomplete + audit.errored_count + audit.remaining + audit.unverified.length + audit.skipped.count;
  return (
    <Banner tone={tone} title={TONE_NAMES[tone]}>
      <p>
        {number(audit.scanned)} of {plural(audit.total, "package")} scanned, {flagged === 0 ? "none" : number(flagged)}{" "}
        with something to look at. {open > 0 && `${plural(open, "entry was", "entries were")} not fully checked.`}{" "}
        {audit.status === "cancelled" && "The audit was cancelled."}
      </p>
    </Banner>
  );
}

function Audit({ id }: { id: string }): VNode {
  const path = `v1/audits/${encodeURIComponent(id)}`;
  const task = useLoad(
    () => readAudit(path),
    [id],
    ({ value, error }) =>
      error ? (error.status === 0 || error.status >= 429) && 3000 : value?.status === "running" && 600,
  );
  const action = useTask<void>();
  const act = (suffix: string, method: "POST" | "DELETE") => () =>
    action.run(() => api(path + suffix, { method }).then(() => task.run(() => readAudit(path), true)));
  return (
    <Outcome task={task} doing="Loading the audit" failed="The audit could not be read">
      {(audit) => (
        <>
          {action.error && <Problem error={action.error} title="That did not work" />}
          {audit.status === "running" ? (
            <Card title="Scanning">
              <progress max={audit.total} value={audit.total - audit.remaining} aria-label="Packages scanned" />
              <div class="row" aria-live="off">
                <span class="grows">
                  {number(audit.total - audit.remaining)} of {plural(audit.total, "package")},{" "}
                  {number(audit.scanned - audit.risks.none)} flagged so far. It goes on if you leave.
                </span>
                <button type="button" disabled={action.busy} onClick={act("", "DELETE")}>
                  Cancel
                </button>
              </div>
            </Card>
          ) : (
            <>
              <Summary audit={audit} />
              {audit.status === "paused" && (
                <Card title="Paused">
                  <p>Your key ran out of credits with {plural(audit.remaining, "package")} left.</p>
                  <div class="row">
                    <button type="button" class="primary" disabled={action.busy} onClick={act("/resume", "POST")}>
                      Resume
                    </button>
                    <a href="#/account">Add credits</a>
                  </div>
                </Card>
              )}
              {audit.total > 0 && <AuditTable audit={audit} />}
              <Gaps {...audit} />
            </>
          )}
        </>
      )}
    </Outcome>
  );
}

export const AuditView = ({ argument }: { argument: string }): VNode => (
  <Page title="Deep audit">
    <NeedsKey>
      <Audit id={argument} />
    </NeedsKey>
  </Page>
);
