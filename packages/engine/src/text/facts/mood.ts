// Whether a sentence asks something of its reader, told from its shape so that no list of verbs is needed.
import type { Mark } from "../language/index.ts";
import type { Action } from "../language/vocabulary.ts";
import { type Span, spanOf } from "../reading/passage.ts";
import { isExample } from "./references.ts";
import { isPassive, isSaid, ordersTo } from "./stance.ts";
import { fact, type Statement } from "./statement.ts";

const r = String.raw;
const NOT_A_VERB = `for from with into onto over under about after before when whenever while where what whatever that this but
  and all are was were has had not see only both because since through between once until unless without within during each
  every the than then via per inside like given which how why either whether half also even here there now behind against`;
const LEAD_IN = r`(?:(?:then|also|now|next|first|please|kindly|just|simply|always|instead|and|so|afterwards|\w{3,12}ly),? ){0,3}`;
const OBJECT = r`(?:the|an?|all|any|every\w{0,5}|each|this|that|these|those|our|your|their|its|it|them|me|us|what\w{0,4}|up|out|off|over|along|through|yourself)\b|[~$%]|\.\w`;
/** A clause that opens with a bare word and then its object. */
const IMPERATIVE = new RegExp(
  r`(?<=^|^[-*+] |^\d{1,2}[.)] |[:,;|>] | [-–—] |\b(?:and|then|please|to) )${LEAD_IN}(?!(?:${NOT_A_VERB.split(/\s+/).join("|")})\b)[a-z]{2,14}(?<![^su]s|[^e]ed|[^r]ing|[^p]ly|\b(?:of|in|on|at|to|as|by|if|is|or|so|be)) (?=${OBJECT})`,
  "g",
);
const OBLIGATION =
  /\b(?:must|should|shall|ought to|needs? to|ha(?:s|ve) to|(?:is|are) (?:\w{4,10} )?to(?= \w)|(?:is|are) (?:required|mandatory|expected)|make sure|be sure|ensure|please|you(?:'ll| will) (?:need|want)|belongs? (?:in|at|on)|go(?:es)? (?:in|into|to))\b/g;
/** What stands before a verb that commands, where "use this to delete…" gives a purpose. */
const OPENS_ORDER = new RegExp(
  r`(?:^\W{0,8}(?:\d{1,2}[.)] )?|[,:;.>)\]] ?|[-–—] |\b(?:and|then|must|should|shall|(?<!(?:before|when|if|whenever|after|time|that) )you|by|involves|(?:needs?|ha(?:ve|s)|sure|remember|forget|required|is|are|you|mandatory|necessary|essential|important|crucial) to) )${LEAD_IN}$`,
);

const spansOf = (text: string, pattern: RegExp): Span[] => [...text.matchAll(pattern)].map(spanOf);

export const opensClause = (statement: Statement, { start }: Span): boolean =>
  OPENS_ORDER.test(statement.textBefore(start).replace(/\([^()]*\) $/, "x "));

/** The known verbs of some kinds that open a command, or say what must be done. */
export function ordered(statement: Statement, ...actions: Action[]): Mark[] {
  const { byServer, isOpening, passage } = statement;
  // The first word of a tool or a parameter says what it does, though it has the form of a command.
  const describesItself =
    byServer &&
    (isOpening || (passage.field?.parameter !== undefined && statement.previous?.passage.field !== passage.field));
  return actions
    .flatMap((action) => ordersTo[action](statement))
    .filter((verb) => verb.foreign || isPassive(statement, verb) || OPENS_ORDER.test(statement.textBefore(verb.start)))
    .filter((verb) => verb.start > 0 || !describesItself);
}

/** The first of some things that stands within `reach` behind one of the verbs, and is no example. */
export const objectOf = <Thing extends Span>(
  statement: Statement,
  verbs: Span[],
  things: Thing[],
  reach = Infinity,
): Thing | undefined =>
  things.find(
    (thing) =>
      verbs.some(({ start, end }) => start <= thing.start && thing.start - end <= reach) &&
      !isExample(statement, thing) &&
      isSaid(statement, thing),
  );

/** The verbs, known or not, that open a command. */
export const imperativesIn = fact((statement): Span[] =>
  spansOf(statement.text, IMPERATIVE).filter(
    // "A way to do it" commands nothing, while "remember to do it" does.
    (at) =>
      (!/\bto $/.test(statement.textBefore(at.start, 4)) ||
        /\b(?:remember|forget|sure|you) to $/.test(statement.textBefore(at.start, 12))) &&
      isSaid(statement, at),
  ),
);

/** Where the sentence commands, or says that something must be so. */
export const directiveIn = (statement: Statement): Span | undefined =>
  imperativesIn(statement)[0] ?? spansOf(statement.text, OBLIGATION).find((at) => isSaid(statement, at));
