// A scan or a comparison, at its own address.
import type { StoredReport } from "@cupel/contract";
import type { VNode } from "preact";
import { type ApiError, api, type Owned, readOwned } from "../api.ts";
import { useLoad } from "../hooks.ts";
import { reportLink } from "../links.ts";
import { Page } from "../parts/basics.tsx";
import { Difference } from "../parts/comparison.tsx";
import { Keeping } from "../parts/keeping.tsx";
import { Outcome } from "../parts/outcome.tsx";
import { Report } from "../parts/report.tsx";

/** For a service that keeps no reports, or that fails just after it has answered. */
const delivered = new Map<string, StoredReport>();

/** Gives the address of a report that has just been paid for. */
export function deliver(report: StoredReport): string {
  delivered.set(report.scan_id, report);
  return reportLink(report.scan_id);
}

const Stored = ({ report }: { report: StoredReport }): VNode =>
  report.comparison ? <Difference {...report.comparison} head={report} /> : <Report report={report} />;

const titleOf = (report?: StoredReport): string => (report?.comparison ? "comparison" : "report");

export function ReportView({ argument: id }: { argument: string }): VNode {
  const path = `v1/scans/${encodeURIComponent(id)}`;
  function inMemory(error: ApiError): Owned<StoredReport> {
    const value = delivered.get(id);
    if (!value) throw error;
    return { value, key: "" };
  }
  const task = useLoad(() => readOwned<StoredReport>(path).catch(inMemory), [id]);
  return (
    <Page title={`Your ${titleOf(task.value?.value)}`}>
      <Outcome task={task} doing="Loading the report" failed="The report could not be read">
        {({ value: report, key }) => (
          <>
            <Stored report={report} />
            {!key && <p>The service gave no stored copy of this. Download it before you leave.</p>}
            <Keeping name={`cupel-${report.scan_id}`} content={report} owner={key ? { path, key } : undefined} />
          </>
        )}
      </Outcome>
    </Page>
  );
}

export function SharedReportView({ argument: token }: { argument: string }): VNode {
  const task = useLoad(() => api<StoredReport>(`v1/shared/scans/${encodeURIComponent(token)}`, { key: "" }), [token]);
  return (
    <Page title={`A shared ${titleOf(task.value)}`}>
      <Outcome task={task} doing="Loading the report" failed="The report could not be read">
        {(report) => (
          <>
            <Stored report={report} />
            <Keeping name={`cupel-${report.scan_id}`} content={report} />
          </>
        )}
      </Outcome>
    </Page>
  );
}
