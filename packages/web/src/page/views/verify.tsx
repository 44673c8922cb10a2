import type { Verification } from "@cupel/contract";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useTask } from "../hooks.ts";
import { attestationLink } from "../links.ts";
import { Card, Page } from "../parts/basics.tsx";
import { Field, Form } from "../parts/form.tsx";
import { Outcome } from "../parts/outcome.tsx";
import { Verified, verify } from "../parts/verified.tsx";
import { attestationIn, placeIn, unquoted } from "../pasted.ts";

export function VerifyView(): VNode {
  const [token, setToken] = useState("");
  const [subject, setSubject] = useState("");
  const task = useTask<Verification>();
  function check(): void {
    const link = placeIn(token);
    if (link) location.assign(link);
    else void task.run(() => verify(attestationIn(token)));
  }
  return (
    <Page
      title="Verify an attestation"
      lead="Checks the signature, and whether the subject has become known malware since."
    >
      <Card>
        <Form onSubmit={check} onEdit={task.clear}>
          <Field label="Attestation" rows={4} placeholder="eyJhbGciOiJFZERTQSIs…" value={token} onChange={setToken} />
          <div class="row">
            <button type="submit" class="primary" disabled={task.busy}>
              Verify
            </button>
          </div>
        </Form>
      </Card>
      <Outcome task={task} doing="Verifying">
        {(verification) => <Verified verification={verification} />}
      </Outcome>
      <Card title="Or find one">
        <Form onSubmit={() => location.assign(placeIn(subject) ?? attestationLink(unquoted(subject)))}>
          <div class="row">
            <Field
              label="Hash, package or share link"
              placeholder="npm:esbuild@0.28.2"
              value={subject}
              onChange={setSubject}
            />
            <button type="submit">Look up</button>
          </div>
        </Form>
      </Card>
    </Page>
  );
}
