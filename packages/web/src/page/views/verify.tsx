import type { AttestationLookup, Claims, Verification } from "@cupel/contract";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api.ts";
import { ago, attestationLink, words } from "../format.ts";
import { useLoad, useTask } from "../hooks.ts";
import { Banner, Card, Copy, Facts, Field, Form, Outcome, Page, Quoted } from "../parts/basics.tsx";
import { TONE_NAMES, type Tone, toneOf } from "../standing.ts";

const verify = (attestation: string): Promise<Verification> =>
  api("v1/verify", { body: { attestation: attestation.trim() } });

function standing({ contradicted, rechecked, no_longer_listed }: Verification, claims: Claims): [Tone, string, string] {
  const tone = toneOf(claims);
  const title = `Genuine: ${TONE_NAMES[tone].toLowerCase()} when scanned`;
  if (contradicted) {
    const sources = contradicted.known_bad.sources?.join(", ");
    return ["malicious", "Genuine, but now known malware", `It has been listed since the scan (${sources}).`];
  }
  if (no_longer_listed) return ["unchecked", title, "The advisory has since been withdrawn. Scan it again."];
  if (!rechecked)
    return [
      tone === "clear" ? "unchecked" : tone,
      title,
      "Today’s advisories could not be asked, so it may have been listed since.",
    ];
  return [tone, title, "This service signed it, and today’s advisories do not contradict it."];
}

function Verified({ verification }: { verification: Verification }): VNode {
  const { claims, reason = "" } = verification;
  if (!claims) {
    return (
      <Banner tone="critical" title="Not valid">
        <p>{reason} Do not rely on it.</p>
      </Banner>
    );
  }
  const [tone, title, text] = standing(verification, claims);
  return (
    <>
      <Banner tone={tone} title={title}>
        <p>
          <Quoted text={text} />
        </p>
      </Banner>
      <Card title="What it says">
        <Facts
          facts={{
            Subject: (
              <code>
                <Quoted text={claims.sub} />
              </code>
            ),
            Target: <Quoted text={[words(claims.target.type), claims.target.ref].filter(Boolean).join(": ")} />,
            Verdict: `${claims.verdict}, risk ${claims.risk}, confidence ${claims.confidence}`,
            Depth:
              claims.depth === "lookup"
                ? "lookup: no rule was run"
                : `full${claims.analysis_partial ? ", but partly unread" : ""}`,
            Scanned: ago(new Date(claims.iat * 1000).toISOString()),
            Rules: claims.rules_version,
            Issuer: claims.iss,
          }}
        />
        <p class="quiet">
          It speaks only for an artifact whose hash is the subject. <code>cupel verify</code> checks that too.
        </p>
      </Card>
    </>
  );
}

function Miss({ identity_check: identity }: AttestationLookup): VNode {
  return identity?.listed_as_malware ? (
    <Banner tone="malicious" title="Not scanned here, but listed as malware">
      <p>
        <Quoted text={identity.advisory_ids.join(", ")} />
      </p>
    </Banner>
  ) : (
    <Banner tone="unchecked" title="No attestation">
      <p>
        This service has no public scan of it. <a href="#/scan">Scan it</a>
      </p>
    </Banner>
  );
}

export function AttestationView({ argument: subject }: { argument: string }): VNode {
  const task = useLoad(async () => {
    const lookup = await api<AttestationLookup>(`v1/attestations/${encodeURIComponent(subject)}`);
    return { lookup, verification: lookup.attestation ? await verify(lookup.attestation) : undefined };
  }, [subject]);
  return (
    <Page title="Attestation">
      <code>
        <Quoted text={subject} />
      </code>
      <Outcome task={task} doing="Looking it up">
        {({ lookup, verification }) => (
          <>
            {verification ? <Verified verification={verification} /> : <Miss {...lookup} />}
            <div class="row">
              <Copy text={location.href} label="Copy this link" />
              {lookup.attestation && <Copy text={lookup.attestation} label="Copy the attestation" />}
            </div>
          </>
        )}
      </Outcome>
    </Page>
  );
}

export function VerifyView(): VNode {
  const [token, setToken] = useState("");
  const [subject, setSubject] = useState("");
  const task = useTask<Verification>();
  return (
    <Page
      title="Verify an attestation"
      lead="Checks the signature, and whether the subject has become known malware since."
    >
      <Card>
        <Form onSubmit={() => task.run(() => verify(token))}>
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
        <Form onSubmit={() => location.assign(attestationLink(subject.trim()))}>
          <div class="row">
            <Field label="Hash or package" placeholder="npm:esbuild@0.28.2" value={subject} onChange={setSubject} />
            <button type="submit">Look up</button>
          </div>
        </Form>
      </Card>
    </Page>
  );
}
