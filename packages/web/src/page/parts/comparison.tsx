import type { StoredReport } from "@cupel/contract";
import type { VNode } from "preact";
import { words } from "../format.ts";
import { standingOf, worstOf } from "../standing.ts";
import { Badge, Banner, Card, Prose, Quoted } from "./basics.tsx";
import { Findings } from "./findings.tsx";
import { inputName, Report } from "./report.tsx";
import { type Column, Table } from "./table.tsx";

const COLUMNS: Column[] = [{ name: "Risk" }, { name: "Kind" }, { name: "What", look: "wide" }];

type Props = NonNullable<StoredReport["comparison"]> & { head: StoredReport };

export function Difference({ risk, complete_coverage: complete, changes, new_findings, base, head }: Props): VNode {
  const whole = standingOf(head);
  const change = risk !== "none" ? risk : complete ? "clear" : "unchecked";
  // Nothing gained is no good news where the newer one was bad already.
  const tone = worstOf([change, whole.tone]);
  const gained =
    risk !== "none" ? `The change is of ${risk} risk` : complete ? "It gained nothing of note" : "Not fully compared";
  const rows = changes.map(({ kind, risk: ofChange, subject, detail, fields }) => ({
    cells: [
      kind === "unchecked" ? <Badge tone="unchecked" /> : ofChange !== "none" && <Badge tone={ofChange} />,
      words(kind),
      <>
        <code>
          <Quoted text={subject} />
        </code>{" "}
        <Quoted text={[detail, fields?.join(", ")].filter(Boolean).join(" ")} />
      </>,
    ],
  }));
  return (
    <>
      <Banner tone={tone} title={tone === change ? gained : `${whole.title}. ${gained}`}>
        <p class="quiet">
          From <Quoted text={inputName(base)} /> to <Quoted text={inputName(head)} />
        </p>
        <p>
          The newer one, taken whole: <Badge tone={whole.tone} /> {whole.news}
        </p>
        {whole.tone !== "clear" && !head.contradicted && head.advice && (
          <p class="advice">
            <Prose text={head.advice} />
          </p>
        )}
      </Banner>
      {rows.length > 0 && (
        <Card title="What changed">
          <Table label="Changes" columns={COLUMNS} rows={rows} />
        </Card>
      )}
      <Findings title="New findings" findings={new_findings} />
      {Object.entries({ older: base, newer: head }).map(([side, report]) => (
        <details>
          <summary>The {side} one’s report</summary>
          <div class="stack">
            <Report report={report} />
          </div>
        </details>
      ))}
    </>
  );
}
