import type { AuditQuote, AuditStarted, LockfileCheck, MaliciousPackage } from "@cupel/contract";
import { plural } from "@cupel/contract/text";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ApiError, api } from "../api.ts";
import { ago, number } from "../format.ts";
import { useLoad, useTask } from "../hooks.ts";
import { Banner, Card, Facts, Field, Form, Outcome, Page, Problem, Quoted } from "../parts/basics.tsx";
import { Gaps } from "../parts/gaps.tsx";
import { NeedsKey } from "../parts/needs-key.tsx";
import { lastAudit, useRemembered } from "../session.ts";

interface Checked {
  name: string;
  body: Blob | string;
  check: LockfileCheck;
}

/** Without a current corpus the answer is a 503, which still carries the hits that are known. */
async function checkLockfile(name: string, body: Blob | string): Promise<Checked> {
  const check = await api<LockfileCheck>("v1/lockfile", { body }).catch((error: unknown) => {
    const partial = error instanceof ApiError ? (error.body as Partial<LockfileCheck>) : undefined;
    if (!partial?.malicious?.length) throw error;
    return partial as LockfileCheck;
  });
  return { name, body, check };
}

const Hit = ({ hit }: { hit: MaliciousPackage }): VNode => (
  <article class="item">
    <h3>
      <Quoted text={`${hit.name}@${hit.version}`} />
    </h3>
    <Facts
      facts={{
        Advisory: (
          <>
            {hit.advisory_url?.startsWith("https://") ? (
              <a href={hit.advisory_url} rel="noreferrer" target="_blank">
                <Quoted text={hit.ids.join(", ")} />
              </a>
            ) : (
              <Quoted text={hit.ids.join(", ")} />
            )}{" "}
            <Quoted text={hit.summary} />
          </>
        ),
        "Brought in by": hit.via && (
          <ol class="chain">
            {[hit.workspace && hit.workspace !== "." ? hit.workspace : "your project", ...hit.via].map((name) => (
              <li>
                <Quoted text={name} />
              </li>
            ))}
          </ol>
        ),
        Line: hit.line,
        From: hit.resolved_host && <Quoted text={hit.resolved_host} />,
        Note: hit.note && <Quoted text={hit.note} />,
      }}
    />
  </article>
);

function AuditOffer({ body }: { body: Blob | string }): VNode {
  const quote = useLoad(() => api<AuditQuote>("v1/audits?dry_run=true", { body }), [body]);
  const start = useTask<void>();
  async function begin(): Promise<void> {
    const { audit_id } = await api<AuditStarted>("v1/audits", { body });
    lastAudit.set(audit_id);
    location.hash = `#/audit/${audit_id}`;
  }
  return (
    <Card title="Go deeper">
      <p>That check compared names with advisories. A deep audit downloads every package and reads its code.</p>
      <Outcome task={quote} doing="Working out the cost" failed="No audit is possible now">
        {({ total, cost_credits: cost, credits }) => (
          <div class="row">
            <button type="button" class="primary" disabled={start.busy || total === 0} onClick={() => start.run(begin)}>
              Audit {plural(total, "package")}
            </button>
            <span class="quiet">
              {credits === null ? "Free on your key." : `Up to ${plural(cost, "credit")}; you have ${number(credits)}.`}
              {credits !== null && credits < cost && " It will pause when they run out."}
            </span>
          </div>
        )}
      </Outcome>
      {start.error && <Problem error={start.error} title="The audit did not start" />}
    </Card>
  );
}

function Result({ name, body, check }: Checked): VNode {
  const hits = check.malicious;
  const [tone, title] =
    hits.length > 0
      ? (["malicious", `Known malware: ${plural(hits.length, "package")}`] as const)
      : check.all_clear
        ? (["clear", `No known malware in ${plural(check.checked, "package")}`] as const)
        : (["unchecked", "Not fully checked"] as const);
  return (
    <>
      <Banner tone={tone} title={title}>
        <p>
          <Quoted text={check.note} />
        </p>
        <p class="quiet">
          <Quoted text={name} /> · {check.format} · advisories synced {ago(check.corpus_synced_at)}
        </p>
      </Banner>
      {hits.length > 0 && (
        <Card title="Remove these">
          {hits.map((hit) => (
            <Hit hit={hit} />
          ))}
        </Card>
      )}
      <Gaps {...check} />
      <NeedsKey>
        <AuditOffer body={body} />
      </NeedsKey>
    </>
  );
}

/** A file may be dropped anywhere on the page. Gives whether one is being dragged over it. */
function useDrop(onFile: (file: File) => void): boolean {
  const [over, setOver] = useState(false);
  useEffect(() => {
    function follow(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      const [file] = event.dataTransfer.files;
      if (event.type === "drop" && file) onFile(file);
    }
    const listeners = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, follow, listeners);
    return () => listeners.abort();
  }, []);
  return over;
}

export function LockfileView(): VNode {
  const task = useTask<Checked>();
  const [pasted, setPasted] = useState("");
  const audit = useRemembered(lastAudit);
  // The bytes are taken now, so that the audit is of the same ones even if the file changes.
  const take = (file: File): Promise<void> =>
    task.run(async () => checkLockfile(file.name, new Blob([await file.arrayBuffer()])));
  const over = useDrop(take);
  return (
    <Page title="Is there malware in your lockfile?" lead="Free, with no account. The file is checked and not kept.">
      <label class={`drop ${over ? "over" : ""} ${task.value ? "small" : ""}`}>
        <input
          type="file"
          onChange={({ currentTarget: input }) => {
            const file = input.files?.[0];
            if (file) void take(file).then(() => Object.assign(input, { value: "" }));
          }}
        />
        <b>Drop a lockfile here, or choose one</b>
        <span class="quiet">npm, pnpm, Yarn, Bun, Deno, uv, Poetry, PDM, Pipenv, pip, CycloneDX, SPDX</span>
      </label>
      <details>
        <summary>Paste it instead</summary>
        <Form onSubmit={() => task.run(() => checkLockfile("pasted text", pasted))}>
          <Field label="Lockfile" rows={6} value={pasted} onChange={setPasted} />
          <div class="row">
            <button type="submit" class="primary" disabled={task.busy}>
              Check
            </button>
          </div>
        </Form>
      </details>
      {audit && !task.value && <a href={`#/audit/${audit}`}>Back to your last audit</a>}
      <Outcome task={task} doing="Checking">
        {(checked) => <Result {...checked} />}
      </Outcome>
    </Page>
  );
}
