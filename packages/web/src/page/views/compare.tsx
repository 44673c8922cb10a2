import type { Comparison, TargetType } from "@cupel/contract";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api.ts";
import { words } from "../format.ts";
import { useTask } from "../hooks.ts";
import { Badge, Banner, Card, Form, Outcome, Page, Quoted, Table } from "../parts/basics.tsx";
import { NeedsKey } from "../parts/needs-key.tsx";
import { Findings, Report } from "../parts/report.tsx";
import { KINDS, KindPicker, TargetField, targetOf } from "../parts/target-fields.tsx";
import { TONE_NAMES, toneOf } from "../standing.ts";

const TYPES = Object.keys(KINDS).filter((kind) => kind !== "archive") as TargetType[];

function Difference({ risk, complete_coverage: complete, changes, new_findings, base, head }: Comparison): VNode {
  const tone = risk !== "none" ? risk : complete ? "clear" : "unchecked";
  const title =
    risk !== "none" ? `The change is of ${risk} risk` : complete ? "It gained nothing of note" : TONE_NAMES.unchecked;
  return (
    <>
      <Banner tone={tone} title={title}>
        <p>
          This rates the change alone. The newer one, taken whole: <Badge tone={toneOf(head)} />
        </p>
      </Banner>
      {changes.length > 0 && (
        <Card title="What changed">
          <Table label="Changes" head={["Risk", "Kind", "What"]}>
            {changes.map((change) => (
              <tr>
                <td>
                  {change.kind === "unchecked" ? (
                    <Badge tone="unchecked" />
                  ) : (
                    change.risk !== "none" && <Badge tone={change.risk} />
                  )}
                </td>
                <td>{words(change.kind)}</td>
                <td class="wide">
                  <code>
                    <Quoted text={change.subject} />
                  </code>{" "}
                  <Quoted text={[change.detail, change.fields?.join(", ")].filter(Boolean).join(" ")} />
                </td>
              </tr>
            ))}
          </Table>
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

export function CompareView(): VNode {
  const [kind, setKind] = useState<TargetType>("npm_package");
  const [base, setBase] = useState("");
  const [head, setHead] = useState("");
  const task = useTask<Comparison>();
  const compare = (): Promise<Comparison> =>
    api("v1/compare", { body: { base: targetOf(kind, base), head: targetOf(kind, head) } });
  return (
    <Page
      title="Compare two versions"
      lead="Shows what the newer one gained: install hooks, hosts, secrets, tools, a new publisher."
    >
      <NeedsKey>
        <Card>
          <Form onSubmit={() => task.run(compare)}>
            <div class="row top">
              <KindPicker kinds={TYPES} value={kind} onChange={(chosen) => setKind(chosen)} />
              <TargetField kind={kind} label="Older" value={base} onChange={setBase} />
              <TargetField kind={kind} label="Newer" value={head} onChange={setHead} />
            </div>
            <div class="row">
              <button type="submit" class="primary" disabled={task.busy}>
                Compare
              </button>
              <span class="quiet">Two credits. An error costs nothing.</span>
            </div>
          </Form>
        </Card>
      </NeedsKey>
      <Outcome task={task} doing="Scanning both">
        {(comparison) => <Difference {...comparison} />}
      </Outcome>
    </Page>
  );
}
