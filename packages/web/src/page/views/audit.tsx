import type { AuditReport } from "@cupel/contract";
import { plural } from "@cupel/contract/text";
import type { VNode } from "preact";
import { api, type Owned, readOwned } from "../api.ts";
import { ago, number } from "../format.ts";
import { type Task, useLoad } from "../hooks.ts";
import { Cancel, type Owner, Unfinished } from "../parts/audit-controls.tsx";
import { AuditTable } from "../parts/audit-table.tsx";
import { Banner, Card, Copy, Page, Quoted } from "../parts/basics.tsx";
import { Gaps } from "../parts/gaps.tsx";
import { Keeping } from "../parts/keeping.tsx";
import { Outcome } from "../parts/outcome.tsx";
import { lastSpend } from "../session.ts";
import { TONE_NAMES, toneOf, worstOf } from "../standing.ts";

type OwnedAudit = Owned<AuditReport>;

/** The progress alone while it runs, and then every page. */
async function readAll(path: string, { value: progress, key }: OwnedAudit): Promise<OwnedAudit> {
  if (progress.status === "running") return { value: progress, key };
  const audit = await api<AuditReport>(`${path}?limit=1000`, { key });
  while (audit.next_cursor) {
    const page = await api<AuditReport>(`${path}?limit=1000&cursor=${audit.next_cursor}`, { key });
    audit.results.push(...page.results);
    audit.next_cursor = page.next_cursor;
  }
  lastSpend.set(String(Date.now()));
  return { value: audit, key };
}

const againIn = ({ value, error }: Task<OwnedAudit>): number | false =>
  error ? (error.status === 0 || error.status >= 429) && 3000 : value?.value.status === "running" && 600;

const UNFINISHED = { paused: "Paused, not finished", cancelled: "Cancelled, not finished" };

function Summary({ audit }: { audit: AuditReport }): VNode {
  const { status, results, unverified } = audit;
  const flagged = audit.scanned - audit.risks.none;
  const isWhole = status === "done" && audit.complete_coverage && audit.rechecked;
  const tone = worstOf([
    ...results.slice(0, 1).map(toneOf),
    unverified.some(({ ids }) => ids) ? "malicious" : isWhole ? "clear" : "unchecked",
  ]);
  const unfinished = status === "paused" || status === "cancelled" ? UNFINISHED[status] : undefined;
  const found = tone === "unchecked" ? "" : `: ${TONE_NAMES[tone].toLowerCase()} so far`;
  const open = audit.incomplete + audit.errored_count + audit.remaining + unverified.length + audit.skipped.count;
  return (
    <Banner tone={tone} title={unfinished ? unfinished + found : TONE_NAMES[tone]}>
      <p class="quiet">
        <Quoted text={audit.name ?? audit.format} /> · started {ago(audit.created_at)}
      </p>
      <p>
        {number(audit.scanned)} of {plural(audit.total, "package")} scanned, {flagged === 0 ? "none" : number(flagged)}{" "}
        with something to look at. {open > 0 && `${plural(open, "entry was", "entries were")} not fully checked.`}{" "}
        {!audit.rechecked && "Today’s advisories could not be asked, so some may have been listed since."}
      </p>
      {flagged > 0 && <p class="advice">Open a package below to see its evidence, and what to do.</p>}
    </Banner>
  );
}

const Running = ({ audit: { total, remaining, scanned, risks }, owner }: AuditProps): VNode => (
  <Card title="Scanning">
    <progress max={total} value={total - remaining} aria-label="Packages scanned" />
    <p aria-live="off">
      {number(total - remaining)} of {plural(total, "package")}, {number(scanned - risks.none)} flagged so far. It goes
      on if you leave.
    </p>
    {owner && <Cancel {...owner} />}
  </Card>
);

interface AuditProps {
  audit: AuditReport;
  owner?: Owner;
}

function Audit({ audit, owner }: AuditProps): VNode {
  if (audit.status === "running") return <Running audit={audit} owner={owner} />;
  return (
    <>
      <Summary audit={audit} />
      {owner && audit.remaining > 0 && <Unfinished audit={audit} owner={owner} />}
      {audit.total > 0 && <AuditTable audit={audit} isOwn={!!owner} />}
      <Gaps {...audit} />
      <Keeping name={`cupel-${audit.audit_id}`} content={audit} owner={owner}>
        {audit.attestation && <Copy text={audit.attestation} label="Copy the attestation" />}
      </Keeping>
    </>
  );
}

export function AuditView({ argument: id }: { argument: string }): VNode {
  const path = `v1/audits/${encodeURIComponent(id)}`;
  const read = async (): Promise<OwnedAudit> => readAll(path, await readOwned(`${path}?limit=0`));
  const task = useLoad(read, [id], againIn);
  return (
    <Page title="Deep audit">
      <Outcome task={task} doing="Loading the audit" failed="The audit could not be read">
        {({ value, key }) => <Audit audit={value} owner={{ path, key, reload: () => task.run(read, true) }} />}
      </Outcome>
    </Page>
  );
}

export function SharedAuditView({ argument: token }: { argument: string }): VNode {
  const path = `v1/shared/audits/${encodeURIComponent(token)}`;
  const read = async (): Promise<OwnedAudit> =>
    readAll(path, { value: await api(`${path}?limit=0`, { key: "" }), key: "" });
  return (
    <Page title="A shared audit">
      <Outcome task={useLoad(read, [token], againIn)} doing="Loading the audit" failed="The audit could not be read">
        {({ value }) => <Audit audit={value} />}
      </Outcome>
    </Page>
  );
}
