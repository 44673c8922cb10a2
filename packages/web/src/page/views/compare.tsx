import type { Comparison, TargetType } from "@cupel/contract";
import type { VNode } from "preact";
import { useGoTo, useTask } from "../hooks.ts";
import { Card, Page } from "../parts/basics.tsx";
import { Form } from "../parts/form.tsx";
import { NeedsKey } from "../parts/needs-key.tsx";
import { Outcome } from "../parts/outcome.tsx";
import { isPasted, KINDS, KindPicker, TargetField, targetOf } from "../parts/target-fields.tsx";
import { pay } from "../pay.ts";
import { useKept } from "../remembered.ts";
import { nameInput } from "../session.ts";
import { deliver } from "./report.tsx";

const TYPES = Object.keys(KINDS).filter((kind) => kind !== "archive") as TargetType[];

export function CompareView(): VNode {
  const [kind, setKind] = useKept<TargetType>("kind", "npm_package");
  const [older, setOlder] = useKept("older", "");
  const [newer, setNewer] = useKept("newer", "");
  const task = useTask<void>();
  const goTo = useGoTo();

  async function compare(): Promise<void> {
    const sides = { base: targetOf(kind, older), head: targetOf(kind, newer) };
    const { head, ...comparison } = await pay<Comparison>("v1/compare", sides);
    if (isPasted(kind)) {
      nameInput(comparison.base.scan_id, older);
      nameInput(head.scan_id, newer);
    }
    goTo(deliver({ ...head, comparison }));
  }

  return (
    <Page
      title="Compare two versions"
      lead="Shows what the newer one gained: install hooks, hosts, secrets, tools, a new publisher."
    >
      <NeedsKey>
        <Card>
          <Form onSubmit={() => task.run(compare)} onEdit={() => task.busy || task.clear()}>
            <div class="row top">
              <KindPicker kinds={TYPES} value={kind} onChange={setKind} />
              <TargetField kind={kind} label="Older" value={older} onChange={setOlder} />
              <TargetField kind={kind} label="Newer" value={newer} onChange={setNewer} />
            </div>
            <div class="row">
              <button type="submit" class="primary" disabled={task.busy}>
                Compare
              </button>
              <span class="quiet">Two credits, one for each verdict.</span>
            </div>
          </Form>
        </Card>
      </NeedsKey>
      <Outcome task={task} doing="Scanning both" />
    </Page>
  );
}
