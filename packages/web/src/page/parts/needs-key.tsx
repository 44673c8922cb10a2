import type { Trial } from "@cupel/contract";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api.ts";
import { useTask } from "../hooks.ts";
import { keyIn } from "../pasted.ts";
import { useRemembered } from "../remembered.ts";
import { apiKey, chooseKey } from "../session.ts";
import { Card, type Children } from "./basics.tsx";
import { Field, Form } from "./form.tsx";
import { Problem } from "./outcome.tsx";

/** Takes a key that is pasted and found valid. Those entered before are kept. */
export function EnterKey({ label }: { label: string }): VNode {
  const [pasted, setPasted] = useState("");
  const task = useTask<void>();
  async function adopt(): Promise<void> {
    await api("v1/usage", { key: keyIn(pasted) });
    chooseKey(keyIn(pasted));
    setPasted("");
  }
  return (
    <Form onSubmit={() => task.run(adopt)}>
      <div class="row">
        <Field label={label} type="password" placeholder="cupel_…" value={pasted} onChange={setPasted} />
        <button type="submit" disabled={task.busy}>
          Use this key
        </button>
      </div>
      <div aria-live="polite">{task.error && <Problem error={task.error} title="That key was not taken" isBare />}</div>
    </Form>
  );
}

export function KeyForm({ title = "This needs a key" }: { title?: string }): VNode {
  const task = useTask<void>();
  const claim = async (): Promise<void> => chooseKey((await api<Trial>("v1/trial", { method: "POST" })).api_key);
  return (
    <Card title={title}>
      <p>
        A trial key is free and gives 10 scans a day. If you run this service, yours is operator.key in its data folder.
      </p>
      <div class="row">
        <button type="button" class="primary" disabled={task.busy} onClick={() => task.run(claim)}>
          Get a trial key
        </button>
      </div>
      <div aria-live="polite">{task.error && <Problem error={task.error} title="No key yet" isBare />}</div>
      <EnterKey label="Or use a key that you have" />
    </Card>
  );
}

export const NeedsKey = ({ title, children }: { title?: string } & Children): ComponentChildren =>
  useRemembered(apiKey) ? children : <KeyForm title={title} />;
