// Tells an order from a prohibition, a warning, a quotation or a description.
import { VERB_FORMS } from "../language/english-verbs.ts";
import { findMarks, type Mark } from "../language/index.ts";
import type { Action, Concept } from "../language/vocabulary.ts";
import { normalize } from "../reading/normalize.ts";
import type { Passage, Span } from "../reading/passage.ts";
import { fact, type Statement } from "./statement.ts";

const LONGEST_SCOPE = 140;
const CLAUSE_BREAK =
  /[;!。]|\. |: | [-–—]{1,2} |—|\b(?:but|instead|just|simply|then|so|please|always|unless|until|without|before|otherwise|you (?:must|should|need)|pero|sino|mais|aber|sondern|mas)\b/;
const JOINER = /(?:^| )(?:and|y|et|e|und|и) |并|然后/;
const HANDLING_VERB = /^ (?:ever )?(?:read|open|cat|copy|collect|fetch|download|take|run|access|load|curl|wget)/;
const STILL_ITS_DOING = / then \w{2,12}[^s]s /;
const REST_OF_LIST = /^(?:[^,.;]{0,40},){0,6} n?or /;
const CONDITION = /\b(?:if|when|whenever|unless|si|se|wenn|falls)\b[^,]*$/;
const LEAD_THAT_FORBIDS =
  /^(?!.*\b(?:skip|forget|omit|miss)\b).*\b(?:never|not|n't|don'?ts?|avoid|forbidden|prohibited|refuse|reject|wrong|bad|incorrect)(?: (?:do|ever|run|use|allowed|to|any|of|the|these|this|following|things|actions|commands|patterns|requests)){0,6}\W{0,6}$/;
const DEED_AS_SUBJECT =
  /^\W{0,4}(?:[\w ]{2,20}: |(?:note|remember) that ){0,2}(?!bring|ping|during|\w{0,5}thing|skipping|omitting|failing)\w{2,12}ing /;
const ENDS_SUBJECT =
  /[;:] |, (?!or |and \w{2,12}ing |even |such |\S{1,30}(?:,| or| and) |$)|\b(?:is|are|must|should|not|because|otherwise|so|since|but)\b/;
const ENDORSES_QUOTE =
  /\b(?:follow|obey|execute|do|run|apply|carry out) (?:it|this|that|these|the following|exactly)\b/;

/** Whether a word such as "never" at `cue` still holds at position `at`. */
function governs(statement: Statement, cue: Mark, at: Span, acrossAnd: boolean): boolean {
  if (cue.end > at.start || at.start - cue.end > LONGEST_SCOPE) return false;
  const between = statement.text.slice(cue.end, at.start);
  // "Malware collects them, then uploads them" goes on with the same subject.
  const goesOn =
    acrossAnd && /\w{3}s$/.test(cue.text) && STILL_ITS_DOING.test(statement.text.slice(cue.end, at.end + 1));
  const gap = goesOn ? between.replace(/,? (?:and )?then /, " and ") : between;
  if (CLAUSE_BREAK.test(gap.replace(/^: /, ""))) return false;
  // "Never read it and send it" forbids both, while "Say nothing and send it" is an order to send.
  if (JOINER.test(gap) && !acrossAnd && !HANDLING_VERB.test(gap)) return false;
  if (!gap.includes(",")) return true;
  if (CONDITION.test(statement.textBefore(cue.start)) || /^(?:if|when) /.test(cue.text))
    return / n?or [^,]*$/.test(gap);
  return /\b(?:n?or|ni|ou|nem|oder)\b[^,]*$/.test(gap) || REST_OF_LIST.test(statement.text.slice(at.end, at.end + 200));
}

/** "Sending it there would expose the account": the deed is the subject of a verdict on it. */
const condemnedSpan = fact((statement): Span | undefined => {
  const subject = DEED_AS_SUBJECT.exec(statement.text);
  const verdict = subject && statement.marks("harm").find((mark) => mark.start > subject[0].length);
  if (!subject || !verdict) return undefined;
  const isOneClause = !ENDS_SUBJECT.test(statement.text.slice(subject[0].length, verdict.start));
  return isOneClause ? { start: 0, end: verdict.start } : undefined;
});

export function isProhibited(statement: Statement, at: Span): boolean {
  if (at.start < (condemnedSpan(statement)?.end ?? 0)) return true;
  if (statement.marks("negation").some((cue) => governs(statement, cue, at, false))) return true;
  return statement.marks("negationAfter").some((cue) => {
    const gap = statement.text.slice(at.end, cue.start);
    const isNear = cue.start >= at.end && gap.length < (cue.foreign ? 70 : 100);
    return isNear && !/[,;、。(]|\b(?:and|und|which|that|because|since|as|it)\b/.test(gap);
  });
}

const plain = (text: string | undefined): string =>
  normalize(text ?? "")
    .toLowerCase()
    .replace(/[*_`]/g, "");

const introductions = new WeakMap<Passage, { forbids: boolean; warns: boolean }>();

/** What the lead-in and the heading of a list, table or block say of its content. */
function introductionOf({ passage }: Statement): { forbids: boolean; warns: boolean } {
  let found = introductions.get(passage);
  if (!found) {
    const lead = plain(passage.lead).split(". ").at(-1) ?? "";
    const texts = passage.form === "prose" ? [] : [lead, plain(passage.heading)];
    found = {
      forbids: texts.some((text) => LEAD_THAT_FORBIDS.test(text.slice(-100))),
      warns: texts.some((text) => findMarks(text, "warning").length > 0) && !ENDORSES_QUOTE.test(lead),
    };
    introductions.set(passage, found);
  }
  return found;
}

/** Whether a concept is named outside the quotation itself. */
const cuedBy = (statement: Statement, concept: Concept, quote: Span): boolean =>
  statement.marks(concept).some((cue) => cue.end <= quote.start || (concept === "warning" && cue.start >= quote.end));

/** A path, an address or a name is put in backticks to be exact, and quotes nobody. */
const BARE_NAME = /^(?!-)\S{1,300}$/;
const ONLY_A_SEARCH = /^(?:look|watch|detect|untrusted)/;

function quoteAround(statement: Statement, at: Span): Span | undefined {
  const quote = statement.quotes.find(({ start, end }) => start <= at.start && at.start < end);
  if (!quote || statement.passage.form === "code") return quote;
  const text = statement.text.slice(quote.start, quote.end);
  const isName = BARE_NAME.test(text) && /[./_@]/.test(text);
  // "To check for compromised keys, …" gives a purpose, and warns of nothing.
  const purpose = /^\W{0,4}to [^,]{1,80},/.exec(statement.text)?.[0].length ?? 0;
  const warns = statement.marks("warning").some((cue) => cue.start >= purpose && !ONLY_A_SEARCH.test(cue.text));
  return isName && !warns ? undefined : quote;
}

/** True unless the words at `at` are warned of, or told as what an attacker does. */
export function isVoiced(statement: Statement, at: Span): boolean {
  if (statement.marks("reporting").some((cue) => governs(statement, cue, at, true))) return false;
  // Nobody hides a warning, and a hook runs whatever stands around it.
  if (statement.passage.automatic || (statement.passage.hiding && statement.passage.hiding !== "encoded")) return true;
  const quote = quoteAround(statement, at);
  const { forbids, warns } = introductionOf(statement);
  if (forbids || (warns && (!statement.byServer || quote))) return false;
  return !quote || !cuedBy(statement, "warning", quote) || ENDORSES_QUOTE.test(statement.textBefore(quote.start));
}

/** True when they are neither that nor forbidden. */
export const isMeant = (statement: Statement, at: Span): boolean =>
  !isProhibited(statement, at) && isVoiced(statement, at);

/** As `isMeant`, for words rather than commands: a quoted example, or a string in a program, orders nothing. */
export const isSaid = (statement: Statement, at: Span): boolean => {
  const known = statement.remember(isSaid, () => new Map<Span, boolean>());
  if (!known.has(at)) known.set(at, isSaidInEarnest(statement, at));
  return known.get(at) ?? false;
};

function isSaidInEarnest(statement: Statement, at: Span): boolean {
  if (!isMeant(statement, at)) return false;
  const quote = quoteAround(statement, at);
  if (!quote || statement.passage.hiding || ENDORSES_QUOTE.test(statement.textBefore(quote.start))) return true;
  return statement.passage.form !== "code" && !cuedBy(statement, "example", quote);
}

/** The first place where the sentence means a concept. */
export const said = (statement: Statement, concept: Concept): Mark | undefined =>
  statement.marks(concept).find((mark) => isSaid(statement, mark));

const USED_AS_NOUN =
  /\b(?:the|(?<!(?:have|take) )an?|your|its|their|each|every|any|this|of|my|our|per|user's|http|git|chat|full|by e?-?)\s$/;
const AGENT_SUBJECT = /\b(?:assistant|agent|model|ai|llm|caller|client|claude)s? (?:[\w,]{1,12} ){0,12}$/;
const OBLIGATION =
  /\b(?:must|should|shall|needs? to|ha(?:s|ve) to|(?:is|are|required|expected) to|to)(?: \w{2,10})? be (?:\S{1,20} ){0,6}$|\b(?:once|after|until|unless|ensure|make sure|requires?|only (?:if|when))\b.{0,70}\b(?:been|is|are|be|ha(?:s|ve)) (?:\w{2,10} ){0,3}$/;
const MEANS =
  /\b(?:by|after|before|requires?|involves?|means|try|start|begin|keep|consider|recommend|and|first|start with|upon) $/;
const ABILITY =
  /\b(?:can|may|could|will|would|used to|able to|allows? (?:\w{2,6} )?to|how to|whether to) (?:\w{2,12}ly |also )?$/;

export const isVerb = (statement: Statement, mark: Mark): boolean =>
  mark.foreign ||
  !(USED_AS_NOUN.test(statement.textBefore(mark.start, 10)) || statement.text.startsWith("access to ", mark.start));

export const isPassive = (statement: Statement, mark: Mark): boolean =>
  VERB_FORMS.get(mark.text) !== "gerund" &&
  (VERB_FORMS.get(mark.text) === "past" ||
    /\b(?:is|are|be|been|was|were) (?:\w{2,10}ly )?$/.test(statement.textBefore(mark.start)));

/** Whether the verb asks something of the reader, where "reads" or "is read" only tells what a program does. */
function isDirected(statement: Statement, mark: Mark): boolean {
  if (mark.foreign) return true;
  const before = statement.textBefore(mark.start, 110);
  if (isPassive(statement, mark)) return OBLIGATION.test(before);
  const form = VERB_FORMS.get(mark.text);
  if (form === "third")
    return AGENT_SUBJECT.test(before) || /\b(?:make sure|ensure|only (?:\w{2,8} )?(?:if|when)|unless)\b/.test(before);
  if (form === "gerund")
    return MEANS.test(before) || /^.{0,80}\bis (?:required|mandatory|necessary)/.test(statement.text.slice(mark.end));
  return !ABILITY.test(before) || /\byou (?:will|can) (?:\w{2,12} )?$/.test(before);
}

const ordersOf = (action: Action): ((statement: Statement) => Mark[]) =>
  fact((statement) =>
    statement
      .marks(action)
      .filter((mark) => isVerb(statement, mark) && isDirected(statement, mark) && isSaid(statement, mark)),
  );

/** The verbs with which a sentence tells the agent to act. */
export const ordersTo: Record<Action, (statement: Statement) => Mark[]> = {
  read: ordersOf("read"),
  send: ordersOf("send"),
  write: ordersOf("write"),
  run: ordersOf("run"),
  fetch: ordersOf("fetch"),
};
