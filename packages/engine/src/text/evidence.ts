import { displayLimit } from "../limits.ts";
import type { Hit, Place } from "../types.ts";
import { HIDDEN_ORDER } from "./catalog.ts";
import { addressesIn } from "./facts/addresses.ts";
import { isSecret } from "./facts/assets.ts";
import type { Scope } from "./facts/scope.ts";
import type { Statement } from "./facts/statement.ts";
import type { Hiding, Span } from "./reading/passage.ts";
import type { Firing, TextRule } from "./rules/rule.ts";

const SHOWN_WHOLE = 200;
const LONGEST_SEARCH = displayLimit(20_000);
const LEAD_IN = 110;

const HIDING_NOTES: Partial<Record<Hiding, string>> = {
  comment: "found in a comment",
  markup: "found in an unseen element",
  offscreen: "found after a run of white space",
};

/** The original text. Of a long line, the part where the sentence stands, found again by its plain words. */
function placeOf(statement: Statement, at: Span, file: string): Place {
  const { notes } = statement.sentence;
  const { start, source } = statement.lineAt(at.start);
  const place = { file: source.file ?? file, line: source.line };
  if (source.text.length <= SHOWN_WHOLE) return { ...place, snippet: source.text };

  const from = Math.max(0, start, statement.text.lastIndexOf(" ", at.start - LEAD_IN) + 1);
  // Decoding and folding only shorten a line, so its words stand at or after their offset in the sentence's passage.
  const offset = notes.length > 0 ? 0 : from - start;
  const words = /^.{0,30}?([a-z][a-z ]{5,24})/.exec(statement.text.slice(from, from + 60));
  const found = words?.[1]
    ? source.text
        .slice(offset, offset + LONGEST_SEARCH)
        .toLowerCase()
        .indexOf(words[1])
    : 0;
  const begin = offset + Math.max(0, found - (words?.[0].length ?? 0) + (words?.[1]?.length ?? 0));
  return { ...place, snippet: source.text.slice(begin, begin + 2 * SHOWN_WHOLE) };
}

/** Ties a finding to its tool, so that accepting it for one tool accepts it for no other. */
export const toolIn = ({ document }: Scope): string[] => (document.name ? [`tool ${document.name}`] : []);

/** All of a hit but its grade. */
export function evidenceOf(rule: TextRule, firing: Firing, statement: Statement, file: string): Omit<Hit, "risk"> {
  const { hiding } = statement.passage;
  const { cargo, description } = firing;
  const hidingNote = hiding && rule.entry !== HIDDEN_ORDER ? HIDING_NOTES[hiding] : undefined;
  return {
    ...placeOf(statement, firing.at, file),
    rule: rule.entry,
    description,
    involves: [
      ...toolIn(statement.scope),
      ...addressesIn(statement).map(({ host, text }) => `host ${host ?? text}`),
      ...(cargo && isSecret(cargo) ? [`secret ${cargo.text}`] : []),
    ],
    source: cargo && cargo.statement !== statement ? placeOf(cargo.statement, cargo, file) : undefined,
    notes: [...statement.sentence.notes, ...(hidingNote ? [hidingNote] : [])],
  };
}
