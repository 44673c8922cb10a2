import { visible } from "@cupel/contract/text";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { TONE_NAMES, type Tone } from "../standing.ts";

export interface Children {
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

export const Lines = ({ lines }: { lines: string[] }): VNode => (
  <ul>
    {lines.map((line) => (
      <li>
        <Prose text={line} />
      </li>
    ))}
  </ul>
);

/** The service's own sentences, in which backticks mark code. */
export const Prose = ({ text = "" }: { text?: string }): VNode => (
  <>
    {text.split(/`([^`]+)`/).map((piece, index) =>
      index % 2 ? (
        <code>
          <Quoted text={piece} />
        </code>
      ) : (
        <Quoted text={piece} />
      ),
    )}
  </>
);

export const Command = ({ title, text }: { title: string; text: string }): VNode => (
  <figure class="place command">
    <figcaption>
      {title} <Copy text={text} label="Copy" />
    </figcaption>
    <pre>{text}</pre>
  </figure>
);

export const Chain = ({ via, workspace }: { via: string[]; workspace?: string }): VNode => (
  <ol class="chain">
    {[workspace && workspace !== "." ? workspace : "your project", ...via].map((name) => (
      <li>
        <Quoted text={name} />
      </li>
    ))}
  </ol>
);

export function Advisory({ ids, url, summary }: { ids: string[]; url?: string | null; summary: string }): VNode {
  const names = <Quoted text={ids.join(", ")} />;
  return (
    <>
      {url?.startsWith("https://") ? (
        <a href={url} rel="noreferrer" target="_blank">
          {names}
        </a>
      ) : (
        names
      )}{" "}
      <Quoted text={summary} />
    </>
  );
}
