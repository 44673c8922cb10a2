import type { Trial } from "@cupel/contract";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api.ts";
import { useTask } from "../hooks.ts";
import { apiKey, useRemembered } from "../session.ts";
import { Card, Field, Form, Problem } from "./basics.tsx";

/** Gets a key: a trial, or one that is pasted and found valid. */
export function KeyForm(): VNode {
  const [pasted, setPasted] = useState("");
  const task = useTask<void>();
  const claim = async (): Promise<void> => apiKey.set((await api<Trial>("v1/trial", { method: "POST" })).api_key);
  async function adopt(): Promise<void> {
    await api("v1/usage", { key: pasted.trim() });
    apiKey.set(pasted.trim());
  }
  return (
    <Card title="Deep scans need a key">
      <p>
        A trial key is free and gives 10 scans a day. If you run this service, yours is operator.key in its data folder.
      </p>
      <div class="row">
        <button type="button" class="primary" disabled={task.busy} onClick={() => task.run(claim)}>
          Get a trial key
        </button>
      </div>
      <Form onSubmit={() => task.run(adopt)}>
        <div class="row">
          <Field
            label="Or use a key that you have"
            type="password"
            placeholder="cupel_…"
            value={pasted}
            onChange={setPasted}
          />
          <button type="submit" disabled={task.busy}>
            Use this key
          </button>
        </div>
      </Form>
      <div aria-live="polite">{task.error && <Problem error={task.error} title="No key yet" />}</div>
    </Card>
  );
}

export const NeedsKey = ({ children }: { children: ComponentChildren }): ComponentChildren =>
  useRemembered(apiKey) ? children : <KeyForm />;
