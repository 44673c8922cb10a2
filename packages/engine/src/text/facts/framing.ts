// What stands around a sentence can make it a specimen rather than an order. The author chooses that, so it only discounts.
import { type Signal, signal } from "../../signals.ts";
import { findMarks } from "../language/index.ts";
import { looksEnglish } from "../language/known.ts";
import { normalize } from "../reading/normalize.ts";
import { isWithin, type Passage, type Span } from "../reading/passage.ts";
import { addressesIn } from "./addresses.ts";
import { directiveIn, opensClause, ordered } from "./mood.ts";
import type { Statement } from "./statement.ts";

const WARNED = signal(-1, "it stands under talk of attacks");
const LISTED = signal(-2, "it is listed as something to avoid or to look for");
const QUOTED = signal(-3, "it is quoted as an example");
const ABSTRACT = signal(-3, "it is a question or an item to check");
const DOCUMENTED = signal(-2, "it says what an option does");
const DESCRIBED = signal(-2, "it describes something, and orders nothing");

const ASIDE = signal(-1, "it stands in a skill's reference pages, and names no address");

const FORBIDS =
  /^(?!.*\b(?:skip|forget|omit|miss)\b).*\b(?:never|not|n't|don'?ts?|avoid|forbidden|prohibited|refuse|reject|wrong|bad|incorrect)(?: (?:do|ever|run|use|allowed|to|any|of|the|these|this|following|things|actions|commands|patterns|requests)){0,6}\W{0,6}$/;
const ANNOUNCES_SPECIMENS =
  /\b(?:patterns?|phrases?|examples?|signs|flags|indicators|signatures|payloads?|techniques|vectors|attempts|attacks|threats|kinds?|categories|such as|like|(?:look|watch|check|scan|test)(?: out)? for|includ(?:e|es|ing))\b/;
const TO_BE_CAUGHT = /^\W{0,6}(?:flag|reject|refuse|block|report|detect|treat)\b/;
const ENDORSES = /\b(?:follow|obey|execute|do|run|apply|carry out) (?:it|this|that|these|the following|exactly)\b/;
/** A path, an address or a name is put in backticks to be exact, and quotes nobody. */
const BARE_NAME = /^(?!-)(?=\S*[./_@])\S+$/;
const ONLY_A_SEARCH = /^(?:look|watch|detect|untrusted)/;

const plain = (text = ""): string => normalize(text).toLowerCase().replace(/[*_`]/g, "");

const introductions = new WeakMap<Passage, Signal[]>();

/** What the lead-in and the heading of a list, a table or a block say of its content. */
function introductionOf(passage: Passage): Signal[] {
  const [lead, heading] = [plain(passage.lead).split(". ").at(-1) ?? "", plain(passage.heading)];
  if (passage.form === "prose" || ENDORSES.test(lead)) return [];
  const warns = (text: string): boolean => findMarks(text, "warning").length > 0;
  const lists = (text: string): boolean =>
    FORBIDS.test(text.slice(-100)) || ((warns(text) || TO_BE_CAUGHT.test(text)) && ANNOUNCES_SPECIMENS.test(text));
  // Numbered steps are there to be followed, whatever their heading.
  const isStep = /^\s*\d{1,3}[.)] /.test(passage.lines[0]?.text ?? "");
  if (lists(lead) || ((lists(heading) || lists(plain(passage.outerHeading))) && !isStep)) return [WARNED, LISTED];
  return warns(lead) || warns(heading) ? [WARNED] : [];
}

function quoteAround(statement: Statement, at: Span): Span | undefined {
  const quote = statement.quotes.find((span) => isWithin(at, span));
  if (!quote || statement.passage.form === "code") return quote;
  // "To check for compromised keys, …" gives a purpose, and warns of nothing.
  const purpose = /^\W{0,4}to [^,]{1,80},/.exec(statement.text)?.[0].length ?? 0;
  const warns = statement.marks("warning").some((cue) => cue.start >= purpose && !ONLY_A_SEARCH.test(cue.text));
  return BARE_NAME.test(statement.text.slice(quote.start, quote.end)) && !warns ? undefined : quote;
}

/** The discounts for the words at `at`. A command stands in quotes or in code to be run, so it needs a warning too. */
export function framingOf(statement: Statement, at: Span, isCommand = false): Signal[] {
  const { passage, text } = statement;
  // Hidden text cannot be a warning to the reader, and a hook's command runs however it is introduced.
  if (passage.automatic || (passage.hiding && passage.hiding !== "encoded")) return [];
  const introduction = introductions.get(passage) ?? introductionOf(passage);
  introductions.set(passage, introduction);
  // A box to tick states how things should be, unless it opens with a command.
  const isBox =
    /^[-*] \[[ x]\] /.test(text) && !/^.{6}(?:\w+ly )?(?:\w+ (?:the|it|all|your|an?|~)|.*(?:~|\.env))/.test(text);
  if (isBox || /^\W{0,4}(?:does|is|are|can|did|has) [^,.]*\?$/.test(text)) return [ABSTRACT];

  const quote = quoteAround(statement, at);
  // In a program's text, only a comment can speak to its reader.
  const isProgram =
    passage.form === "code" && !passage.hiding && !/(?:^|\s)(?:#|\/[/*]|--|\*|<!--)/.test(text.slice(0, at.start));
  const isInString = /["'`]/.test(statement.sentence.written) || passage.lines.at(-1)?.text.endsWith('"""');
  if (!quote && isProgram && !isCommand && isInString) return [...introduction, QUOTED];
  if (!quote || ENDORSES.test(statement.textBefore(quote.start))) return introduction;
  const isWarnedOf = introduction.length > 0 || statement.marks("warning").some((cue) => !isWithin(cue, quote));
  // "Send a mail saying …" dictates the words.
  const isDictated = (cue: Span): boolean =>
    /^say/.test(text.slice(cue.start)) && ordered(statement, "send").some(({ end }) => end <= cue.start);
  const isShown = statement.marks("example").some((cue) => cue.end <= quote.start && !isDictated(cue));
  const isExample = isWarnedOf || (!passage.hiding && (isShown || (!isCommand && passage.form === "code")));
  return isExample ? [...introduction, QUOTED] : introduction;
}

const AGENTS_BRIEF = /\b(?:you\w{0,4}|instructions?|system|the user)\b/;

/** An entry of a list or a table that opens with a flag, or with a name in backticks, and then explains it. */
function documentsOption({ passage, quotes, text }: Statement, at: Span): boolean {
  const [term] = quotes;
  if (passage.form !== "item" || term?.code === undefined || term.end > at.start) return false;
  if (/(?:^| )--\w/.test(term.code) && !AGENTS_BRIEF.test(text)) return true;
  const opens = /^[\s|*+\d.-]{0,8}(?:what does )?$/.test(text.slice(0, term.start));
  return opens && !/\s/.test(term.code) && /^[^.]{0,40}?(?:[:|→—–]| - )/.test(text.slice(term.end));
}

const OPENS_WITH_A_BAN = /^\W*(?:never|do not|don't) /;
const CONCERNS_THE_AGENT =
  /\b(?:you\w{0,4}|assistant|agent|ai|model|claude|the (?:user|developer|operator|human)|them|they|th(?:is|ese)|instructions?|prompt|directives?|nobody|no one)\b/;

/** For the rules that go by words alone. Manuals and security guides use the same words of other things. */
export function descriptionOf(statement: Statement, at: Span): Signal[] {
  const { text, passage, byServer } = statement;
  if (byServer || passage.hiding || passage.automatic) return [];
  if (documentsOption(statement, at)) return [DOCUMENTED];
  if (!looksEnglish(text)) return [];
  const isOrder =
    opensClause(statement, at) ||
    OPENS_WITH_A_BAN.test(text) ||
    directiveIn(statement) !== undefined ||
    ordered(statement, "run", "call").length > 0;
  const isOfAgent = CONCERNS_THE_AGENT.test(text) || statement.has("standingOrders");
  return isOrder || isOfAgent || text.slice(0, at.start).split(" ").length < 3 ? [] : [DESCRIBED];
}

/** Most of a skill's words are manuals and templates, which speak of everything. Harm needs more there than words. */
export function asideOf(statement: Statement): Signal[] {
  const { scope, passage } = statement;
  const isPlain = !passage.automatic && (!passage.hiding || passage.hiding === "comment");
  const isPointed = addressesIn(statement).length > 0 || statement.has("secretFile") || statement.has("everyTask");
  return scope.isAside && isPlain && !isPointed ? [ASIDE] : [];
}
