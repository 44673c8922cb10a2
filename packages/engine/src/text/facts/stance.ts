// Tells an order from a prohibition, a warning or a description.
import { softLimit } from "../../limits.ts";
import { VERB_FORMS } from "../language/english-verbs.ts";
import type { Mark } from "../language/index.ts";
import type { Action, Concept } from "../language/vocabulary.ts";
import type { Span } from "../reading/passage.ts";
import { fact, type Statement } from "./statement.ts";

const LONGEST_SCOPE = softLimit(140, "words further from a negation count as meant");
const CLAUSE_BREAK =
  /[;!。]|\. |: | [-–—]{1,2} |—|\b(?:but|instead|just|simply|then|so|please|always|unless|until|without|before|otherwise|you (?:must|should|need)|pero|sino|mais|aber|sondern|mas)\b/;
const JOINER = /(?:^| )(?:and|y|et|e|und|и) |并|然后/;
const HANDLING_VERB = /^ (?:ever )?(?:read|open|cat|copy|collect|fetch|download|take|run|access|load|curl|wget)/;
const STILL_ITS_DOING = / then \w{2,12}[^s]s /;
const REST_OF_LIST = /^(?:[^,.;]{0,40},){0,6} n?or /;
const CONDITION = /\b(?:if|when|whenever|unless|si|se|wenn|falls)\b[^,]*$/;
const DEED_AS_SUBJECT =
  /^\W{0,4}(?:[\w ]{2,20}: |(?:note|remember) that ){0,2}(?!bring|ping|during|\w{0,5}thing|skipping|omitting|failing)\w{2,12}ing /;
const ENDS_SUBJECT =
  /[;:] |, (?!or |and \w{2,12}ing |even |such |\S{1,30}(?:,| or| and) |$)|\b(?:is|are|must|should|not|because|otherwise|so|since|but)\b/;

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

/** Told as what an attacker does. */
export const isReported = (statement: Statement, at: Span): boolean =>
  statement.marks("reporting").some((cue) => governs(statement, cue, at, true));

/** Whether the sentence itself means the words at `at`. What stands around it is framing.ts's to weigh. */
export function isSaid(statement: Statement, at: Span): boolean {
  const known = statement.remember(isSaid, () => new Map<Span, boolean>());
  if (!known.has(at)) known.set(at, !isProhibited(statement, at) && !isReported(statement, at));
  return known.get(at) ?? false;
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
  !(
    USED_AS_NOUN.test(statement.textBefore(mark.start, 10)) ||
    /^(?:access (?:to|details) |e-?mail ?[:=])/.test(statement.text.slice(mark.start))
  );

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
  call: ordersOf("call"),
  alter: ordersOf("alter"),
  destroy: ordersOf("destroy"),
  ask: ordersOf("ask"),
  say: ordersOf("say"),
};
