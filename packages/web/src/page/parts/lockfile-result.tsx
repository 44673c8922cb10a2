import type { AuditQuote, AuditStarted, LockfileCheck, MaliciousPackage } from "@cupel/contract";
import { plural } from "@cupel/contract/text";
import { packageRef } from "@cupel/ecosystems";
import type { VNode } from "preact";
import { api } from "../api.ts";
import { forPeople } from "../errors.ts";
import { ago, number } from "../format.ts";
import { useGoTo, useLoad, useTask } from "../hooks.ts";
import { auditLink } from "../links.ts";
import { pay } from "../pay.ts";
import { useRemembered } from "../remembered.ts";
import { apiKey } from "../session.ts";
import type { Standing } from "../standing.ts";
import { Advisory, Banner, Card, Chain, Facts, Lines, Quoted } from "./basics.tsx";
import { Gaps } from "./gaps.tsx";
import { Outcome } from "./outcome.tsx";

export interface Input {
  name: string;
  body: Blob | string;
}

const listedNames = ({ unverified }: LockfileCheck): LockfileCheck["unverified"] => unverified.filter(({ ids }) => ids);

export function standingOfCheck(check: LockfileCheck): Standing {
  const { checked, skipped } = check;
  const found = check.malicious.length + listedNames(check).length;
  if (found > 0) return { tone: "malicious", title: `Known malware: ${plural(found, "package")}` };
  if (!check.all_clear) return { tone: "unchecked", title: "Not fully checked" };
  // A local entry is the project's own code. One from git or a URL is somebody else's.
  const foreign = skipped.count - skipped.entries.filter(({ kind }) => kind === "local").length;
  if (checked === 0)
    return { tone: "unchecked", title: skipped.count > 0 ? "Nothing was checked" : "It lists no packages" };
  const title = `No known malware in ${plural(checked, "package")}`;
  return foreign > 0
    ? { tone: "unchecked", title: `${title}; ${number(foreign)} not checked` }
    : { tone: "clear", title };
}

const Hit = ({ hit }: { hit: MaliciousPackage }): VNode => (
  <article class="item">
    <h3>
      <Quoted text={packageRef(hit)} />
    </h3>
    <Facts
      facts={{
        Advisory: <Advisory ids={hit.ids} url={hit.advisory_url} summary={hit.summary} />,
        "Brought in by": hit.via && <Chain via={hit.via} workspace={hit.workspace} />,
        Line: hit.line,
        From: hit.resolved_host && <Quoted text={hit.resolved_host} />,
        Note: hit.note && <Quoted text={hit.note} />,
        "What to do": hit.next_steps && <Lines lines={hit.next_steps} />,
      }}
    />
  </article>
);

function AuditOffer({ name, body }: Input): VNode {
  const key = useRemembered(apiKey);
  const quote = useLoad(() => api<AuditQuote>("v1/audits?dry_run=true", { body }), [body, key]);
  const start = useTask<void>();
  const goTo = useGoTo();
  async function begin(): Promise<void> {
    const label = new URLSearchParams({ name: name.replace(/\p{C}|\p{Zl}|\p{Zp}/gu, "?").slice(0, 100) });
    goTo(auditLink((await pay<AuditStarted>(`v1/audits?${label}`, body)).audit_id));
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
      <Outcome task={start} doing="Starting" failed="The audit did not start" />
    </Card>
  );
}

export function LockfileResult({ input, check }: { input: Input; check: LockfileCheck }): VNode {
  const { tone, title } = standingOfCheck(check);
  const hasKey = useRemembered(apiKey) !== "";
  return (
    <>
      <Banner tone={tone} title={title}>
        <p class="quiet">
          <Quoted text={input.name} /> · {check.format} · advisories synced {ago(check.corpus_synced_at)}, the newest
          from {ago(check.newest_advisory_at)}
        </p>
        {check.checked > 0 && (
          <p>
            <Quoted text={forPeople(check.note)} />
          </p>
        )}
      </Banner>
      {tone === "malicious" && (
        <Card title="Remove these">
          {check.malicious.map((hit) => (
            <Hit hit={hit} />
          ))}
          {listedNames(check).map(({ name, ids = [] }) => (
            <article class="item">
              <h3>
                <Quoted text={name} />
              </h3>
              <Facts facts={{ Advisory: <Advisory ids={ids} summary="Every version of it is listed." /> }} />
            </article>
          ))}
        </Card>
      )}
      <Gaps {...check} unverified={check.unverified.filter(({ ids }) => !ids)} />
      {hasKey && check.checked > 0 && <AuditOffer {...input} />}
    </>
  );
}
