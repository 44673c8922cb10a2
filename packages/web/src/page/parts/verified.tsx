import type { Verification } from "@cupel/contract";
import type { VNode } from "preact";
import { api } from "../api.ts";
import { ago, number, words } from "../format.ts";
import { standingOf } from "../standing.ts";
import { Banner, Card, Facts, Quoted } from "./basics.tsx";

export const verify = (attestation: string): Promise<Verification> => api("v1/verify", { body: { attestation } });

export function Verified({ verification }: { verification: Verification }): VNode {
  const { claims, reason = "" } = verification;
  if (!claims) {
    return (
      <Banner tone="critical" title="Not valid">
        <p>{reason} Do not rely on it.</p>
      </Banner>
    );
  }
  const { tone, title, news } = standingOf({ ...claims, ...verification });
  const { coverage } = claims;
  return (
    <>
      <Banner tone={tone} title={`Genuine: ${title.toLowerCase()}`}>
        <p>
          <Quoted text={news ?? "This service signed it, and today’s advisories do not contradict it."} />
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
            Packages: coverage && `${number(coverage.scanned)} of ${number(coverage.total)} scanned`,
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
