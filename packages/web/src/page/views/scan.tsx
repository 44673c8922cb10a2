import type { ArtifactKind, ScanReport } from "@cupel/contract";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useGoTo, useTask } from "../hooks.ts";
import { Card, Page } from "../parts/basics.tsx";
import { Form } from "../parts/form.tsx";
import { NeedsKey } from "../parts/needs-key.tsx";
import { Outcome } from "../parts/outcome.tsx";
import { isPasted, KINDS, KindPicker, TargetField, targetOf } from "../parts/target-fields.tsx";
import { placeIn } from "../pasted.ts";
import { pay } from "../pay.ts";
import { useKept } from "../remembered.ts";
import { nameInput } from "../session.ts";
import { deliver } from "./report.tsx";

const ALL_KINDS = Object.keys(KINDS) as ArtifactKind[];

/** A link only fills the form in. A scan costs a credit, so it takes a click. */
export function ScanView({ argument }: { argument: string }): VNode {
  const linked = ALL_KINDS.find((known) => argument.startsWith(`${known}:`));
  const [kind, setKind] = useKept("kind", linked ?? "npm_package");
  const [text, setText] = useKept("text", linked ? argument.slice(linked.length + 1) : argument);
  const [file, setFile] = useState<File>();
  const task = useTask<void>();
  const goTo = useGoTo();

  async function scan(): Promise<void> {
    const link = kind !== "archive" && !isPasted(kind) && placeIn(text);
    if (link) return goTo(link);
    const report = await (kind === "archive"
      ? pay<ScanReport>("v1/scan/archive", file)
      : pay<ScanReport>("v1/scan", { target: targetOf(kind, text) }));
    if (!report.target.ref) nameInput(report.scan_id, kind === "archive" ? (file?.name ?? "") : text);
    goTo(deliver(report));
  }

  return (
    <Page
      title="Scan one thing"
      lead="Reads a package, repository, skill or MCP server without running it, and signs the verdict."
    >
      <NeedsKey>
        <Card>
          <Form onSubmit={() => task.run(scan)} onEdit={() => task.busy || task.clear()}>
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
              <span class="quiet">
                One credit for a verdict. Your <a href="#/history">earlier reports</a> are free to read.
              </span>
            </div>
          </Form>
        </Card>
      </NeedsKey>
      <Outcome task={task} doing="Scanning" />
    </Page>
  );
}
