import type { ScanReport, StoredReport } from "@cupel/contract";
import { plural } from "@cupel/contract/text";
import type { VNode } from "preact";
import { forPeople } from "../errors.ts";
import { ago, words } from "../format.ts";
import { attestationLink } from "../links.ts";
import { nameOfInput } from "../session.ts";
import { standingOf } from "../standing.ts";
import { Badge, Banner, Card, Copy, Facts, Lines, Prose, Quoted } from "./basics.tsx";
import { Findings, UnreadFiles } from "./findings.tsx";
import { KINDS } from "./target-fields.tsx";

/** What was scanned, as its owner would know it. */
export function inputName({ target, scan_id }: Pick<ScanReport, "target" | "scan_id">): string {
  const name = target.ref ?? nameOfInput(scan_id);
  return name ? `${name} (${KINDS[target.type].name})` : KINDS[target.type].name;
}

export function Report({ report }: { report: StoredReport }): VNode {
  const { target, known_bad: knownBad, reputation, capabilities, unread = [], attestation, target_hash: hash } = report;
  const { tone, title, news } = standingOf(report);
  const { matched, match_type: how = "", sources } = report.contradicted?.known_bad ?? knownBad;
  const match = matched ? `${words(how)}: ${sources?.join(", ")}` : "No match";
  return (
    <>
      <Banner tone={tone} title={title}>
        <p class="quiet">
          <Quoted text={inputName(report)} /> · scanned {ago(report.scanned_at)}
        </p>
        {news && <p>{news}</p>}
        {!report.contradicted && (
          <>
            <p>
              <Quoted text={forPeople(report.risk_summary)} />
            </p>
            {report.advice && (
              <p class="advice">
                <Prose text={report.advice} />
              </p>
            )}
          </>
        )}
      </Banner>
      <Findings title={plural(report.findings.length, "finding")} findings={report.findings} />
      {unread.length > 0 && (
        <Card title="Not read">
          <UnreadFiles unread={unread} />
        </Card>
      )}
      <Card title="Details">
        <Facts
          facts={{
            "Known malware": matched === null ? <Badge tone="unchecked">Not checked</Badge> : <Quoted text={match} />,
            Confidence: report.confidence,
            "It can use": capabilities.map(words).join(", "),
            "Files taken": report.files && <Lines lines={report.files} />,
            "Its MCP tools": !!report.declared_tools?.length && (
              <Quoted text={report.declared_tools.map(({ name }) => name).join(", ")} />
            ),
            "About its tools": report.declared_tools_note && <Quoted text={report.declared_tools_note} />,
            Publisher: reputation.publisher !== "unknown" && <Quoted text={reputation.publisher} />,
            Published: report.published_at && ago(report.published_at),
            Notes: reputation.notes.length > 0 && <Lines lines={reputation.notes} />,
            Hash: hash && <code>{hash}</code>,
            Rules: report.rules_version,
          }}
        />
        {attestation && (
          <div class="row">
            <Copy text={attestation} label="Copy the attestation" />
            <a href={attestationLink(hash || `${target.type}:${target.ref}`)}>Look it up as others would</a>
          </div>
        )}
        <p class="quiet">{report.disclaimer}</p>
      </Card>
    </>
  );
}
