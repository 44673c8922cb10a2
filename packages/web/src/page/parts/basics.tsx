import { visible } from "@cupel/contract/text";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { ApiError } from "../api.ts";
import type { Task } from "../hooks.ts";
import { TONE_NAMES, type Tone } from "../standing.ts";

interface Children {
  children?: ComponentChildren;
}

/** Text that someone else wrote, with its hidden characters spelt out and marked. */
export function Quoted({ text }: { text: string }): VNode {
  const pieces = visible(text).split(/(\\u\{[0-9a-f]+\})/i);
  return (
    <bdi>{pieces.map((piece, index) => (index % 2 ? <mark title="A hidden character">{piece}</mark> : piece))}</bdi>
  );
}

export const Badge = ({ tone, children }: { tone: Tone } & Children): VNode => (
  <span class={`badge ${tone}`}>{children ?? TONE_NAMES[tone]}</span>
);

/** Each tone has a sign and a border of its own, so that none is told by its colour alone. */
const SIGNS: Record<Tone, string> = {
  malicious: "✕",
  critical: "!",
  high: "!",
  medium: "!",
  low: "i",
  unchecked: "?",
  clear: "✓",
};

export const Banner = ({ tone, title, children }: { tone: Tone; title: string } & Children): VNode => (
  <div class={`banner ${tone}`} role="status">
    <span class="sign" aria-hidden="true">
      {SIGNS[tone]}
    </span>
    <div>
      <h2>{title}</h2>
      {children}
    </div>
  </div>
);

export const Page = ({ title, lead, children }: { title: string; lead?: string } & Children): VNode => (
  <>
    <div class="intro">
      <h1>{title}</h1>
      {lead && <p>{lead}</p>}
    </div>
    {children}
  </>
);

export const Card = ({ title, children }: { title?: string } & Children): VNode => (
  <section class="card">
    {title && <h2>{title}</h2>}
    {children}
  </section>
);

export const Facts = ({ facts }: { facts: Record<string, ComponentChildren> }): VNode => (
  <dl class="facts">
    {Object.entries(facts)
      .filter(([, value]) => value || value === 0)
      .map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
  </dl>
);

export const Problem = ({ error, title }: { error: ApiError; title: string }): VNode => (
  <Banner tone="unchecked" title={title}>
    <p>
      <Quoted text={error.message} /> {[401, 402].includes(error.status) && <a href="#/account">Go to your key</a>}
    </p>
  </Banner>
);

interface OutcomeProps<T> {
  task: Task<T>;
  doing: string;
  failed?: string;
  children(value: T): ComponentChildren;
}

/** A task's waiting, failed and finished states. */
export function Outcome<T>({ task, doing, failed = "Not checked", children }: OutcomeProps<T>): VNode {
  return (
    <div class="stack" aria-live="polite">
      {task.error && <Problem error={task.error} title={failed} />}
      {task.value !== undefined ? children(task.value) : task.busy && <p class="waiting">{doing}…</p>}
    </div>
  );
}

export function Copy({ text, label }: { text: string; label: string }): VNode {
  const [said, setSaid] = useState(label);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setSaid("Copied");
      setTimeout(() => setSaid(label), 1500);
    } catch {
      // There is no clipboard on a plain-http origin.
      prompt("Copy this:", text);
    }
  }
  return (
    <button type="button" onClick={copy}>
      {said}
    </button>
  );
}

export const Form = ({ onSubmit, children }: { onSubmit(): unknown } & Children): VNode => (
  <form
    class="stack"
    onSubmit={(event) => {
      event.preventDefault();
      onSubmit();
    }}
  >
    {children}
  </form>
);

interface FieldProps {
  label: string;
  value: string;
  onChange(value: string): void;
  placeholder?: string;
  rows?: number;
  type?: "text" | "password" | "search";
  optional?: boolean;
}

export function Field({ label, value, onChange, placeholder, rows, type = "text", optional }: FieldProps): VNode {
  const shared = {
    value,
    placeholder,
    required: !optional,
    spellcheck: false,
    autocomplete: "off",
    autocapitalize: "off" as const,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is inside, behind a condition
    <label class="field">
      <span>{label}</span>
      {rows ? <textarea rows={rows} {...shared} /> : <input type={type as "text"} {...shared} />}
    </label>
  );
}

export const Table = ({ label, head, children }: { label: string; head: ComponentChildren } & Children): VNode => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
  <section class="scrolls" aria-label={label} tabIndex={0}>
    <table>
      <thead>
        <tr>{Array.isArray(head) ? head.map((cell) => (typeof cell === "string" ? <th>{cell}</th> : cell)) : head}</tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  </section>
);
