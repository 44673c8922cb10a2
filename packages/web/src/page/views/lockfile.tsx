import type { LockfileCheck } from "@cupel/contract";
import { plural, visible } from "@cupel/contract/text";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ApiError, api } from "../api.ts";
import { useTask } from "../hooks.ts";
import { Badge, Banner, Page, Quoted } from "../parts/basics.tsx";
import { Field, Form } from "../parts/form.tsx";
import { type Input, LockfileResult, standingOfCheck } from "../parts/lockfile-result.tsx";
import { NeedsKey } from "../parts/needs-key.tsx";
import { Outcome, Problem } from "../parts/outcome.tsx";
import { type Standing, TONE_NAMES, worstOf } from "../standing.ts";

interface Checked {
  input: Input;
  check: LockfileCheck | ApiError;
}

/** Without a current corpus the answer is a 503, which still carries the hits that are known. */
async function checkText(input: Input): Promise<Checked> {
  const hitsIn = (error: ApiError): LockfileCheck | ApiError =>
    (error.body as Partial<LockfileCheck>).malicious?.length ? (error.body as LockfileCheck) : error;
  return { input, check: await api<LockfileCheck>("v1/lockfile", { body: input.body }).catch(hitsIn) };
}

async function checkFiles(files: File[]): Promise<Checked[]> {
  const all: Checked[] = [];
  for (const file of files) {
    // The bytes are taken now, so that the audit is of the same ones even if the file changes.
    const bytes = await file.arrayBuffer().catch(() => undefined);
    const input = { name: file.name, body: new Blob([bytes ?? ""]) };
    const unreadable = new ApiError(
      400,
      "unreadable",
      "The browser could not read it. If it is a folder, drop its files.",
    );
    all.push(bytes ? await checkText(input) : { input, check: unreadable });
  }
  return all;
}

const standingOfFile = ({ check }: Checked): Standing =>
  check instanceof ApiError ? { tone: "unchecked", title: "Not checked" } : standingOfCheck(check);

function Overview({ all }: { all: Checked[] }): VNode {
  const tone = worstOf(all.map((one) => standingOfFile(one).tone));
  return (
    <Banner tone={tone} title={`${plural(all.length, "file")}: ${TONE_NAMES[tone].toLowerCase()}`}>
      {all.map((one) => (
        <p>
          <Badge tone={standingOfFile(one).tone} /> <Quoted text={one.input.name} />
        </p>
      ))}
    </Banner>
  );
}

/** Files may be dropped anywhere on the page. Gives whether some are being dragged over it. */
function useDrop(onFiles: (files: File[]) => void): boolean {
  const [over, setOver] = useState(false);
  useEffect(() => {
    function follow(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      if (event.type === "drop") onFiles([...event.dataTransfer.files]);
    }
    const listeners = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, follow, listeners);
    return () => listeners.abort();
  }, []);
  return over;
}

export function LockfileView(): VNode {
  const task = useTask<Checked[]>();
  const [pasted, setPasted] = useState("");
  function take(files: File[]): void {
    setPasted("");
    if (files.length > 0) void task.run(() => checkFiles(files));
    else task.clear();
  }
  const checkPasted = async (): Promise<Checked[]> => [await checkText({ name: "pasted text", body: pasted })];
  const over = useDrop(take);
  return (
    <Page title="Is there malware in your lockfile?" lead="Free, with no account. The file is checked and not kept.">
      <label class={`drop ${over ? "over" : ""} ${task.value ? "small" : ""}`}>
        <input
          type="file"
          multiple
          onClick={({ currentTarget: input }) => Object.assign(input, { value: "" })}
          onChange={({ currentTarget: input }) => take([...(input.files ?? [])])}
        />
        <b>Drop lockfiles here, or choose them</b>
        <span class="quiet">JavaScript, Python, Rust, Go, Ruby and .NET, and CycloneDX or SPDX files</span>
      </label>
      <details>
        <summary>Paste it instead</summary>
        <Form onSubmit={() => task.run(checkPasted)} onEdit={task.clear}>
          <Field label="Lockfile" rows={6} value={pasted} onChange={setPasted} />
          <div class="row">
            <button type="submit" class="primary" disabled={task.busy}>
              Check
            </button>
          </div>
        </Form>
      </details>
      <Outcome task={task} doing="Checking">
        {(all) => (
          <>
            {all.length > 1 && <Overview all={all} />}
            {all.map(({ input, check }) =>
              check instanceof ApiError ? (
                <Problem error={check} title={`Not checked: ${visible(input.name)}`} onRetry={task.retry} />
              ) : (
                <LockfileResult input={input} check={check} />
              ),
            )}
            {all.some(({ check }) => !(check instanceof ApiError) && check.checked > 0) && (
              <NeedsKey title="To read the packages’ code too, get a key" />
            )}
          </>
        )}
      </Outcome>
    </Page>
  );
}
