import type { Finding, Unread } from "@cupel/contract";
import { plural } from "@cupel/contract/text";
import type { VNode } from "preact";
import { placeName } from "../format.ts";
import { ruleLink } from "../links.ts";
import { Badge, Card, Facts, Lines, Prose, Quoted } from "./basics.tsx";

interface PlaceProps {
  label?: string;
  file: string;
  line: number;
  snippet: string;
}

const Place = ({ label, file, line, snippet }: PlaceProps): VNode => (
  <figure class="place">
    <figcaption>
      {label && <b>{label} </b>}
      <Quoted text={placeName(file, line)} />
    </figcaption>
    <pre>
      <Quoted text={snippet} />
    </pre>
  </figure>
);

export function FindingItem({ finding }: { finding: Finding }): VNode {
  const { rule_id, risk, description, evidence, occurrences, advice, signals = [], confidence } = finding;
  return (
    <article class="item">
      <h3>
        <Badge tone={risk === "none" ? "low" : risk} /> <a href={ruleLink(rule_id)}>{rule_id}</a>
      </h3>
      <p>
        <Quoted text={description} /> {occurrences && `It fired ${plural(occurrences, "time")}.`}
      </p>
      {evidence.source && <Place label="From" {...evidence.source} />}
      <Place label={evidence.source && "To"} {...evidence} />
      <Facts
        facts={{
          "What to do": advice && <Prose text={advice} />,
          "Why this risk": signals.length > 0 && <Lines lines={signals} />,
          Confidence: confidence,
          "The snippet": evidence.sanitizer_notes.length > 0 && <Quoted text={evidence.sanitizer_notes.join("; ")} />,
        }}
      />
    </article>
  );
}

export const Findings = ({ title, findings }: { title: string; findings: Finding[] }): VNode | null =>
  findings.length === 0 ? null : (
    <Card title={title}>
      {findings.map((finding) => (
        <FindingItem finding={finding} />
      ))}
    </Card>
  );

export const UnreadFiles = ({ unread }: { unread: Unread[] }): VNode => (
  <Lines
    lines={unread.map(
      ({ file, reason, at_install }) => `${placeName(file)}: ${reason}${at_install ? " (it runs at install)" : ""}`,
    )}
  />
);
