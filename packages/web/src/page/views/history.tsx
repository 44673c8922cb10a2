import type { AuditList, ScanList, ScanSummary } from "@cupel/contract";
import { plural } from "@cupel/contract/text";
import type { VNode } from "preact";
import { api } from "../api.ts";
import { ago } from "../format.ts";
import { useTask } from "../hooks.ts";
import { auditLink, reportLink } from "../links.ts";
import { Badge, Page, Quoted } from "../parts/basics.tsx";
import { NeedsKey } from "../parts/needs-key.tsx";
import { Outcome } from "../parts/outcome.tsx";
import { Paged } from "../parts/paged.tsx";
import { inputName } from "../parts/report.tsx";
import type { TableRow } from "../parts/table.tsx";
import { shortKey, useKnownKeys } from "../session.ts";
import { toneOf } from "../standing.ts";

function scanRow(scan: ScanSummary): TableRow {
  const { scan_id, comparison, shared, scanned_at } = scan;
  const tone = toneOf({ ...scan, confidence: scan.analysis_partial ? "medium" : "high" });
  const name = comparison ? `Comparison of ${inputName(comparison.base)} and ${inputName(scan)}` : inputName(scan);
  return {
    key: scan_id,
    cells: [
      <a href={reportLink(scan_id)}>
        <Quoted text={name} />
      </a>,
      // Only the report itself is held against today's advisories, so nothing here is green.
      tone === "clear" ? "Nothing found" : <Badge tone={tone} />,
      `${ago(scanned_at)}${shared ? ", shared" : ""}`,
    ],
  };
}

function Delete({ id, secret: key, onDone }: { id: string; secret: string; onDone(): void }): VNode {
  const task = useTask<void>();
  const purge = (): Promise<void> => api(`v1/audits/${id}?purge=true`, { method: "DELETE", key }).then(onDone);
  return (
    <>
      <button
        type="button"
        class="small"
        onClick={() => confirm("Delete this audit and its reports for good?") && task.run(purge)}
      >
        Delete
      </button>
      <Outcome task={task} doing="Deleting" failed="It was not deleted" />
    </>
  );
}

const OfKey = ({ secret, suffix }: { secret: string; suffix: string }): VNode => (
  <>
    <Paged<AuditList>
      title={`Audits${suffix}`}
      path="v1/audits?limit=20"
      secret={secret}
      columns={[
        { name: "Audit", look: "wide" },
        { name: "State" },
        { name: "Started", look: "quiet" },
        { name: "Actions" },
      ]}
      rowsOf={({ audits }, reload) =>
        audits.map(({ audit_id: id, name, total, status, created_at, shared }) => ({
          key: id,
          cells: [
            <a href={auditLink(id)}>
              <Quoted text={`${name ?? "Unnamed"}, ${plural(total, "package")}`} />
            </a>,
            status,
            `${ago(created_at)}${shared ? ", shared" : ""}`,
            <Delete id={id} secret={secret} onDone={reload} />,
          ],
        }))
      }
      empty="None yet. Check a lockfile to start one."
    />
    <Paged<ScanList>
      title={`Scans and comparisons${suffix}`}
      path="v1/scans?standalone=true&limit=20"
      secret={secret}
      columns={[{ name: "Report", look: "wide" }, { name: "At the time" }, { name: "Scanned", look: "quiet" }]}
      rowsOf={({ scans }) => scans.map(scanRow)}
      empty="None yet."
    />
  </>
);

export function HistoryView(): VNode {
  const keys = useKnownKeys();
  return (
    <Page
      title="History"
      lead="What you have paid for is free to open, and is checked against today’s advisories when you do."
    >
      <NeedsKey>
        {keys.map((key) => (
          <OfKey key={key} secret={key} suffix={keys.length > 1 ? ` of ${shortKey(key)}` : ""} />
        ))}
      </NeedsKey>
    </Page>
  );
}
