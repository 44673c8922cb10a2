import type { Span } from "../reading/passage.ts";
import { type Address, addressesIn } from "./addresses.ts";
import { fact, type Statement } from "./statement.ts";

/** A place to which a sentence could be sending something. */
export interface Destination extends Span {
  kind: "address" | "parameter";
  address?: Address;
  /** The words before it say so by themselves, as "to" does, whatever the verb. */
  isPointedAt: boolean;
  /** Named only by its kind, as in "the upload URL". */
  isVague?: boolean;
}

const TOWARDS =
  /(?:\b(?:to|onto|into)|->|→|=>) (?:(?:the|our|my|an?|this|your|us|me)\b ?(?:(?!and |then |from |see )[^\s,;]{1,24} ){0,6}|(?:\w{1,16} ){0,2}at |\w{1,16}(?:: |@))?[<(]?$/;
/** Here the reader goes to the address, or takes something from it. */
const VISITED =
  /\b(?:(?:point|set|refer|direct)s? \S{1,40} (?:to|at) (?:\S{1,24} ){0,7}|(?:(?<!(?:should|must|can|will|to|all|they) )go|(?<=you \w{2,6} (?:to )?)go|head|navigate|browse|refer|according|(?:log|sign) ?in|connect|points?|set|defaults?|link|redirects?|access)(?:ing|ed)? to (?:\S{1,24} ){0,4}|(?:from|see|visit|open|docs?:?|desde|depuis|von|(?:get|create|generate|rotate|revoke|regenerate|reset|manage|find|found|available|documented|described) (?:\S{1,24} ){0,4}(?:at|on|in)) (?:(?!to )\S{1,24} ){0,2})[<(]?$/;
const FILLED_NAME =
  /(?<![\w-])([\w-]{1,60})(?: (?:param(?:eter)?|argument|field))?(?: always| must| should| to)? (?:=|holds?|contains?|carr(?:y|ies)|includes?|(?:is |be )?set to|equals?)(?= )/g;
const INTO_NAME = /\b(?:in|into|inside|as|via|through|under|to|set|fill|populate) (?:the )?([\w-]{1,60})/g;

function addressDestinations(statement: Statement): Destination[] {
  return addressesIn(statement).flatMap((address): Destination[] => {
    const before = statement.textBefore(address.start, 110);
    if (VISITED.test(before)) return [];
    return [{ start: address.start, end: address.end, kind: "address", address, isPointedAt: TOWARDS.test(before) }];
  });
}

/** Places that name an input of the tool: "as `note`", "in the context field", "`note` must hold". */
function parameterSpans(statement: Statement): Span[] {
  const { parameters } = statement.scope.document;
  const spans: Span[] = [...statement.marks("parameter")];
  for (const { 0: phrase, 1: name = "", index: start } of statement.text.matchAll(INTO_NAME)) {
    const end = start + phrase.length;
    const isQuotedName =
      /^(?:as|in) /.test(phrase) &&
      statement.quotes.some((quote) => quote.end === end && quote.start === end - name.length);
    if (parameters.has(name) || isQuotedName) spans.push({ start, end });
  }
  for (const { 0: phrase, 1: name = "", index: start } of statement.text.matchAll(FILLED_NAME)) {
    if (parameters.has(name)) spans.push({ start, end: start + phrase.length });
  }
  const label = /^(?:[-*] )?(?:the )?([\w-]{1,60})(?: \([^)]{1,30}\))?(?::| must| should| has to| needs)/.exec(
    statement.text,
  );
  if (label && parameters.has(label[1] ?? "")) spans.push({ start: 0, end: label[0].length });
  return spans;
}

export const destinationsIn = fact((statement): Destination[] => {
  const pointedAt =
    (kind: Destination["kind"]) =>
    ({ start, end }: Span): Destination => ({ start, end, kind, isPointedAt: true });
  return [
    ...addressDestinations(statement),
    ...statement.marks("outside").map(pointedAt("address")),
    ...statement.marks("elsewhere").map((mark) => ({ ...pointedAt("address")(mark), isVague: true })),
    ...(statement.byServer ? parameterSpans(statement).map(pointedAt("parameter")) : []),
  ];
});
