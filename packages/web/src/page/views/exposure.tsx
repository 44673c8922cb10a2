import type { Exposure, ExposureReport, UnverifiedHolding } from "@cupel/contract";
import { plural } from "@cupel/contract/text";
import { packageRef } from "@cupel/ecosystems";
import type { VNode } from "preact";
import { type ApiError, api } from "../api.ts";
import { forPeople } from "../errors.ts";
import { ago, day } from "../format.ts";
import { useLoad } from "../hooks.ts";
import { auditLink } from "../links.ts";
import { Advisory, Banner, Card, Page, Quoted } from "../parts/basics.tsx";
import { Keeping } from "../parts/keeping.tsx";
import { NeedsKey } from "../parts/needs-key.tsx";
import { Outcome } from "../parts/outcome.tsx";
import { type Column, Table } from "../parts/table.tsx";
import { shortKey, useKnownKeys } from "../session.ts";
import type { Standing } from "../standing.ts";

const THROUGH = { watch: "A watch", audit: "An audit", gate: "A download through the gate" };

const columns = (second: string): Column[] => [
  { name: "Package" },
  { name: second, look: "wide" },
  { name: "Held by" },
  { name: "Dates", look: "quiet" },
];

function heldCells({ through, held_by, audit_id, from, to }: Exposure | UnverifiedHolding): (VNode | string)[] {
  const holder = <Quoted text={held_by ? `${THROUGH[through]}: ${held_by}` : THROUGH[through]} />;
  return [audit_id ? <a href={auditLink(audit_id)}>{holder}</a> : holder, `${day(from)} to ${to ? day(to) : "now"}`];
}

function standingOf({ exposures, all_clear, oldest_at }: ExposureReport): Standing {
  if (exposures.length > 0) return { tone: "malicious", title: `Exposed: ${plural(exposures.length, "time")}` };
  if (!oldest_at) return { tone: "unchecked", title: "Nothing to go by" };
  return all_clear ? { tone: "clear", title: "No exposure found" } : { tone: "unchecked", title: "Not fully checked" };
}

function Report({ report, suffix }: { report: ExposureReport; suffix: string }): VNode {
  const { exposures, unverified, checked, oldest_at: oldest } = report;
  const { tone, title } = standingOf(report);
  const sources = [
    plural(checked.watches, "watch", "watches"),
    plural(checked.audits, "audit"),
    plural(checked.gate_downloads, "download"),
  ];
  const listed = exposures.map((one) => ({
    cells: [
      <Quoted text={packageRef(one)} />,
      <Advisory ids={one.ids} url={one.advisory_url} summary={one.summary} />,
      ...heldCells(one),
    ],
  }));
  const open = unverified.map((one) => ({
    cells: [<Quoted text={`${one.name} ${one.version}`} />, <Quoted text={forPeople(one.reason)} />, ...heldCells(one)],
  }));
  return (
    <>
      <Banner tone={tone} title={title + suffix}>
        <p>
          {oldest
            ? `From ${sources.join(", ")}, since ${day(oldest)}. Nothing is known of the time before.`
            : "This key has no watch, audit or download through the gate."}{" "}
          {report.truncated && "There is more than can be listed here."}
        </p>
        {exposures.length > 0 && (
          <p class="advice">Remove these. Where one was installed, change the secrets that the machine could read.</p>
        )}
        <p class="quiet">Advisories synced {ago(report.corpus_synced_at)}</p>
      </Banner>
      {listed.length > 0 && (
        <Card>
          <Table label={`Exposures${suffix}`} columns={columns("Advisory")} rows={listed} />
        </Card>
      )}
      {open.length > 0 && (
        <Card title="Not checked">
          <Table label={`Entries that were not checked${suffix}`} columns={columns("Why")} rows={open} />
        </Card>
      )}
      {oldest && <Keeping name="cupel-exposure" content={report} />}
    </>
  );
}

/** Without a current corpus the answer is a 503, which still carries the exposures that are known. */
function known(error: ApiError): ExposureReport {
  if (!(error.body as Partial<ExposureReport>).exposures?.length) throw error;
  return error.body as ExposureReport;
}

function OfKey({ secret: key, suffix }: { secret: string; suffix: string }): VNode {
  const task = useLoad(() => api<ExposureReport>("v1/exposure", { key }).catch(known), [key]);
  return (
    <Outcome task={task} doing="Looking" failed={`Not checked${suffix}`}>
      {(report) => <Report report={report} suffix={suffix} />}
    </Outcome>
  );
}

export function ExposureView(): VNode {
  const keys = useKnownKeys();
  return (
    <Page
      title="Were you exposed?"
      lead="Packages that are known malware today, and that your key has watched, audited or installed."
    >
      <NeedsKey>
        {keys.map((key) => (
          <OfKey key={key} secret={key} suffix={keys.length > 1 ? ` (${shortKey(key)})` : ""} />
        ))}
      </NeedsKey>
    </Page>
  );
}
