import type { Finding, ScanReport } from "@cupel/contract";
import { plural } from "@cupel/contract/text";
import type { VNode } from "preact";
import { ago, attestationLink, words } from "../format.ts";
import { TONE_NAMES, toneOf } from "../standing.ts";
import { Badge, Banner, Card, Copy, Facts, Quoted } from "./basics.tsx";

const Place = ({
  label,
  file,
  line,
  snippet,
}: {
  label?: string;
  file: string;
  line: number;
  snippet: string;
}): VNode => (
  <figure class="place">
    <figcaption>
      {label && <b>{label} </b>}
      <Quoted text={`${file}:${line}`} />
    </figcaption>
    <pre>
      <Quoted text={snippet} />
    </pre>
  </figure>
);

export const Findings = ({ title, findings }: { title: string; findings: Finding[] }): VNode | null =>
  findings.length === 0 ? null : (
    <Card title={title}>
      {findings.map(({ rule_id, risk, description, evidence, occurrences }) => (
        <article class="item">
          <h3>
            <Badge tone={risk === "none" ? "low" : risk} /> <a href={`#/rules/${rule_id}`}>{rule_id}</a>
          </h3>
          <p>
            <Quoted text={description} /> {occurrences && `It fired ${plural(occurrences, "time")}.`}
          </p>
          {evidence.source && <Place label="From" {...evidence.source} />}
          <Place label={evidence.source && "To"} {...evidence} />
          {evidence.sanitizer_notes.length > 0 && (
            <p class="quiet">
              Snippet: <Quoted text={evidence.sanitizer_notes.join("; ")} />
            </p>
          )}
        </article>
      ))}
    </Card>
  );

export const Lines = ({ lines }: { lines: string[] }): VNode => (
  <ul>
    {lines.map((line) => (
      <li>
        <Quoted text={line} />
      </li>
    ))}
  </ul>
);

export function Report({ report }: { report: ScanReport }): VNode {
  const { target, known_bad: knownBad, reputation, capabilities, unread = [], attestation, target_hash: hash } = report;
  const tone = toneOf(report);
  const share = new URL(attestationLink(hash || `${target.type}:${target.ref}`), location.href).href;
  const match = knownBad.matched ? `${words(knownBad.match_type ?? "")}: ${knownBad.sources?.join(", ")}` : "No match";
  return (
    <>
      <Banner tone={tone} title={TONE_NAMES[tone]}>
        <p>
          <Quoted text={report.risk_summary} />
        </p>
      </Banner>
      <Findings title={plural(report.findings.length, "finding")} findings={report.findings} />
      {unread.length > 0 && (
        <Card title="Not read">
          <Lines lines={unread.map(({ file, reason }) => `${file}: ${reason}`)} />
        </Card>
      )}
      <Card title="Details">
        <Facts
          facts={{
            Target: <Quoted text={[words(target.type), target.ref].filter(Boolean).join(": ")} />,
            "Known malware":
              knownBad.matched === null ? <Badge tone="unchecked">Not checked</Badge> : <Quoted text={match} />,
            Confidence: report.confidence,
            "It can use": capabilities.map(words).join(", "),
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
            <Copy text={share} label="Copy a link to it" />
          </div>
        )}
        <p class="quiet">{report.disclaimer}</p>
      </Card>
    </>
  );
}
