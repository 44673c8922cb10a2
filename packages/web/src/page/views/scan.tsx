import type { ArtifactKind, ScanReport } from "@cupel/contract";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api.ts";
import { useTask } from "../hooks.ts";
import { Card, Form, Outcome, Page } from "../parts/basics.tsx";
import { NeedsKey } from "../parts/needs-key.tsx";
import { Report } from "../parts/report.tsx";
import { KINDS, KindPicker, TargetField, targetOf } from "../parts/target-fields.tsx";

const ALL_KINDS = Object.keys(KINDS) as ArtifactKind[];

/** A link only fills the form in. A scan costs a credit, so it takes a click. */
export function ScanView({ argument }: { argument: string }): VNode {
  const linked = ALL_KINDS.find((known) => argument.startsWith(`${known}:`));
  const [kind, setKind] = useState(linked ?? "npm_package");
  const [text, setText] = useState(linked ? argument.slice(linked.length + 1) : "");
  const [file, setFile] = useState<File>();
  const task = useTask<ScanReport>();
  const scan = (): Promise<ScanReport> =>
    kind === "archive"
      ? api("v1/scan/archive", { body: file })
      : api("v1/scan", { body: { target: targetOf(kind, text) } });
  return (
    <Page
      title="Scan one thing"
      lead="Reads a package, repository, skill or MCP server without running it, and signs the verdict."
    >
      <NeedsKey>
        <Card>
          <Form onSubmit={() => task.run(scan)}>
            <div class="row top">
              <KindPicker kinds={ALL_KINDS} value={kind} onChange={setKind} />
              {kind === "archive" ? (
                <label class="field">
                  <span>{KINDS.archive.asks}</span>
                  <input type="file" required onChange={(event) => setFile(event.currentTarget.files?.[0])} />
                </label>
              ) : (
                <TargetField kind={kind} value={text} onChange={setText} />
              )}
            </div>
            <div class="row">
              <button type="submit" class="primary" disabled={task.busy}>
                Scan
              </button>
              <span class="quiet">One credit. An error costs nothing.</span>
            </div>
          </Form>
        </Card>
      </NeedsKey>
      <Outcome task={task} doing="Scanning">
        {(report) => <Report report={report} />}
      </Outcome>
    </Page>
  );
}
