import type { WaysToPay } from "@cupel/contract";
import type { ComponentChildren, VNode } from "preact";
import { type ApiError, api } from "../api.ts";
import { type Remedy, wordingOf } from "../errors.ts";
import { type Task, useLoad } from "../hooks.ts";
import { Banner, Prose } from "./basics.tsx";

/** Offers a purchase only where something is sold. */
export function MoreCredits({ onBuy }: { onBuy?(): void }): VNode | null {
  const { value: ways } = useLoad(() => api<WaysToPay>("v1/credits"), []);
  if (!ways) return null;
  if (!ways.cards.enabled && !ways.x402.enabled) return <span>Whoever runs this service can add credits to it.</span>;
  function buy(): void {
    onBuy?.();
    location.assign("#/account");
  }
  return (
    <button type="button" onClick={buy}>
      Buy credits
    </button>
  );
}

const REMEDIES: Record<Exclude<Remedy, "retry">, () => VNode> = {
  key: () => <a href="#/account">Enter another key</a>,
  credits: () => (
    <>
      <MoreCredits /> <a href="#/account">Enter another key</a>
    </>
  ),
  history: () => <a href="#/history">See your history</a>,
  status: () => <a href="#/status">See the status</a>,
};

interface ProblemProps {
  error: ApiError;
  title: string;
  onRetry?(): void;
  /** The controls are on show already. */
  isBare?: boolean;
}

export function Problem({ error, title, onRetry, isBare }: ProblemProps): VNode {
  const { text, remedies } = wordingOf(error);
  const retry = onRetry && (
    <button type="button" onClick={onRetry}>
      Try again
    </button>
  );
  return (
    <Banner tone="unchecked" title={error.code === "reply_lost" ? "No reply" : title}>
      <p>
        <Prose text={text} />
      </p>
      {!isBare && remedies.length > 0 && (
        <div class="row">{remedies.map((remedy) => (remedy === "retry" ? retry : REMEDIES[remedy]()))}</div>
      )}
    </Banner>
  );
}

interface OutcomeProps<T> {
  task: Task<T>;
  doing: string;
  failed?: string;
  children?(value: T): ComponentChildren;
}

/** A task's waiting, failed and finished states. An answer that could not be renewed is no longer shown. */
export function Outcome<T>({ task, doing, failed = "Not checked", children }: OutcomeProps<T>): VNode {
  const waiting = task.busy && <p class="waiting">{doing}…</p>;
  return (
    <div class="stack" aria-live="polite">
      {task.error ? (
        <Problem error={task.error} title={failed} onRetry={task.retry} />
      ) : task.value !== undefined ? (
        children?.(task.value)
      ) : (
        waiting
      )}
    </div>
  );
}
