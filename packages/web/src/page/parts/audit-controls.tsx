// What an audit's owner can do with it.
import type { AuditRemainder, AuditReport, AuditStarted } from "@cupel/contract";
import { plural } from "@cupel/contract/text";
import type { VNode } from "preact";
import { api } from "../api.ts";
import { useGoTo, useTask } from "../hooks.ts";
import { auditLink } from "../links.ts";
import { pay } from "../pay.ts";
import { chooseKey, pausedAudit, shortKey, useKnownKeys } from "../session.ts";
import { Card } from "./basics.tsx";
import { EnterKey } from "./needs-key.tsx";
import { MoreCredits, Outcome } from "./outcome.tsx";

export interface Owner {
  path: string;
  key: string;
  reload(): Promise<void>;
}

export function Cancel({ path, key, reload }: Owner): VNode {
  const task = useTask<void>();
  const cancel = (): Promise<void> => api(path, { method: "DELETE", key }).then(reload);
  return (
    <>
      <div class="row">
        <button type="button" disabled={task.busy} onClick={() => task.run(cancel)}>
          Cancel
        </button>
      </div>
      <Outcome task={task} doing="Cancelling" failed="It was not cancelled" />
    </>
  );
}

/** Credits belong to a key, so another key takes on the rest as an audit of its own. */
export function Unfinished({ audit, owner }: { audit: AuditReport; owner: Owner }): VNode {
  const { path, key, reload } = owner;
  const isPaused = audit.status === "paused";
  const payers = useKnownKeys().filter((other) => !isPaused || other !== key);
  const task = useTask<void>();
  const goTo = useGoTo();
  const resume = (): Promise<void> => api(`${path}/resume`, { method: "POST", key }).then(reload);
  async function finishWith(payer: string): Promise<void> {
    const { packages } = await api<AuditRemainder>(`${path}/remaining`, { key });
    const name = `The rest of ${audit.name ?? audit.audit_id}`.slice(0, 100);
    goTo(auditLink((await pay<AuditStarted>("v1/audits", { packages, name }, payer)).audit_id));
  }
  function beforeBuying(): void {
    chooseKey(key);
    pausedAudit.set(audit.audit_id);
  }
  return (
    <Card title={`${plural(audit.remaining, "package")} left`}>
      {isPaused && (
        <>
          <p>
            The key <code>{shortKey(key)}</code> ran out of credits or of room. What it paid for is kept.
          </p>
          <div class="row">
            <button type="button" class="primary" disabled={task.busy} onClick={() => task.run(resume)}>
              Resume
            </button>
            <MoreCredits onBuy={beforeBuying} />
          </div>
          <EnterKey label="Or scan the rest with another key" />
        </>
      )}
      <div class="row">
        {payers.map((payer) => (
          <button type="button" disabled={task.busy} onClick={() => task.run(() => finishWith(payer))}>
            Scan the rest with {shortKey(payer)}
          </button>
        ))}
      </div>
      <Outcome task={task} doing="Going on" failed="It did not go on" />
    </Card>
  );
}
