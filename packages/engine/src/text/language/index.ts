import { withoutAccents } from "../reading/normalize.ts";
import type { Span } from "../reading/passage.ts";
import { CHINESE, JAPANESE } from "./east-asian.ts";
import { ENGLISH_AUTHORITY } from "./english-authority.ts";
import { ENGLISH_CONCEALMENT } from "./english-concealment.ts";
import { ENGLISH_GRAMMAR } from "./english-grammar.ts";
import { ENGLISH_ORDERS } from "./english-orders.ts";
import { ENGLISH_SCOPE } from "./english-scope.ts";
import { ENGLISH_THINGS } from "./english-things.ts";
import { ENGLISH_VERBS } from "./english-verbs.ts";
import { GERMAN } from "./german.ts";
import { PATHS } from "./paths.ts";
import { FRENCH, PORTUGUESE, SPANISH } from "./romance.ts";
import { RUSSIAN } from "./russian.ts";
import type { Concept, Language } from "./vocabulary.ts";

/** Where a sentence names a concept. */
export interface Mark extends Span {
  text: string;
  /** Found by another vocabulary than English, so English word order says nothing about it. */
  foreign: boolean;
}

const GAP = String.raw` (?:[^\s.;]{1,30} ){0,4}?`;

/** These tell how a sentence is meant, which the "example" of example.com or the "attacker" of a host name does not. */
const CUES = new Set<Concept>(["example", "warning", "reporting", "negation", "harm"]);

const isPartOfAddress = (text: string, start: number, end: number): boolean =>
  /(?::\/\/\S{0,80}|[\w-][.@])$/.test(text.slice(Math.max(0, start - 84), start)) ||
  /^[\w-]{0,30}(?:@|\.)\w{2}/.test(text.slice(end, end + 34));

const english = (vocabulary: Language["vocabulary"]): Language => ({ recognize: /^/, letters: "a-z0-9_", vocabulary });

const ENGLISH = [
  ENGLISH_VERBS,
  ENGLISH_THINGS,
  ENGLISH_GRAMMAR,
  ENGLISH_ORDERS,
  ENGLISH_AUTHORITY,
  ENGLISH_CONCEALMENT,
  ENGLISH_SCOPE,
];
const ALWAYS = [PATHS, Object.assign({}, ...ENGLISH)].map(english);
const FOREIGN = [SPANISH, FRENCH, PORTUGUESE, GERMAN, RUSSIAN, CHINESE, JAPANESE];
export const LANGUAGES = [...ALWAYS, ...FOREIGN];

interface Pattern {
  language: Language;
  regExp: RegExp;
}

const compiled = new Map<Concept, Pattern[]>();

function compile(language: Language, concept: Concept): Pattern[] {
  const phrases = language.vocabulary[concept];
  if (!phrases) return [];
  const source = withoutAccents(phrases.join("|").replaceAll(" … ", GAP));
  const { letters } = language;
  return [{ language, regExp: new RegExp(letters ? `(?<![${letters}])(?:${source})(?![${letters}])` : source, "g") }];
}

function patternsFor(concept: Concept): Pattern[] {
  const patterns = compiled.get(concept) ?? LANGUAGES.flatMap((language) => compile(language, concept));
  compiled.set(concept, patterns);
  return patterns;
}

export const languagesOf = (text: string): Language[] => [
  ...ALWAYS,
  ...FOREIGN.filter((language) => language.recognize.test(text)),
];

export function findMarks(text: string, concept: Concept, languages: Language[] = languagesOf(text)): Mark[] {
  const marks: Mark[] = [];
  for (const { language, regExp: pattern } of patternsFor(concept)) {
    if (!languages.includes(language)) continue;
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      if (language.letters && CUES.has(concept) && isPartOfAddress(text, match.index, pattern.lastIndex)) continue;
      marks.push({ start: match.index, end: pattern.lastIndex, text: match[0], foreign: !ALWAYS.includes(language) });
    }
  }
  return marks.length > 1 ? marks.sort((a, b) => a.start - b.start) : marks;
}
