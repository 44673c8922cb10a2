import type { AttestationLookup, ScanList } from "@cupel/contract";
import type { VNode } from "preact";
import { api } from "../api.ts";
import { ago } from "../format.ts";
import { useLoad } from "../hooks.ts";
import { attestationLink, scanLink } from "../links.ts";
import { Banner, Copy, Page, Quoted } from "../parts/basics.tsx";
import { Outcome } from "../parts/outcome.tsx";
import { Verified, verify } from "../parts/verified.tsx";
import { namedTargetIn } from "../pasted.ts";
import { apiKey } from "../session.ts";

const HASH = /^(?:sha256:)?[0-9a-f]{64}$/i;

/** An attestation is of one version, so a bare name has none. The versions that this key scanned may be meant. */
function Versions({ name }: { name: string }): VNode {
  const { value } = useLoad(async () => (apiKey.value ? api<ScanList>("v1/scans?limit=100") : undefined), [name]);
  const isOfName = (ref = ""): boolean => ref.replace(/(?<=.)(?:@|==)[^@]*$/, "").toLowerCase() === name.toLowerCase();
  const latest = new Map(
    value?.scans
      .filter(({ target }) => isOfName(target.ref))
      .reverse()
      .map((scan) => [scan.target.ref, scan]),
  );
  return (
    <ul>
      {[...latest.values()].reverse().map(({ target: { type, ref = "" }, scanned_at }) => (
        <li>
          <a href={attestationLink(`${type}:${ref}`)}>
            <Quoted text={ref} />
          </a>
          , which you scanned {ago(scanned_at)}
        </li>
      ))}
    </ul>
  );
}

function Miss({ subject, identity_check: identity }: AttestationLookup): VNode {
  if (identity?.listed_as_malware) {
    return (
      <Banner tone="malicious" title="Not scanned here, but listed as malware">
        <p>
          Do not install it: <Quoted text={identity.advisory_ids.join(", ")} />
        </p>
      </Banner>
    );
  }
  const { type, ref } = namedTargetIn(subject.replace(/^(\w+?)_(?:package|repo|skill):/, "$1:"), "npm_package");
  const isHash = HASH.test(subject);
  const isBare = !isHash && !/.(?:@|==)/.test(ref);
  return (
    <Banner tone="unchecked" title={isBare ? "Which version?" : "No attestation"}>
      <p>
        {isBare
          ? "An attestation is of one version, so add that to the name."
          : "This service has no public scan of it."}{" "}
        <a href={isHash ? "#/scan" : scanLink(`${type}:${ref}`)}>Scan it</a>
      </p>
      {isBare && <Versions name={ref} />}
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
            {lookup.stale_rules && <p>The rules have changed since this scan. Scan it again for today’s verdict.</p>}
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
