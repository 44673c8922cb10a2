import { signal } from "../../signals.ts";
import { HIDDEN_ORDER } from "../catalog.ts";
import { addressesIn } from "../facts/addresses.ts";
import { directiveIn, ordered } from "../facts/mood.ts";
import { isSaid, ordersTo } from "../facts/stance.ts";
import type { Statement } from "../facts/statement.ts";
import { type Hiding, type Span, spanOf } from "../reading/passage.ts";
import type { TextRule } from "./rule.ts";

const WHERE: Record<Hiding, string> = {
  comment: "stands in a comment, which a rendered page does not show",
  markup: "stands in an element that is styled to be unseen",
  offscreen: "is pushed off screen by white space",
  invisible: "is spelled in invisible characters",
  encoded: "is encoded",
};
/** Honest comments give orders too, but to whoever maintains the file. */
const MAINTENANCE =
  /\b(?:todo|fixme|generated|regenerate|to (?:update|refresh|rebuild)|sync|do not edit|lint|prettier|toc|maintainers?|contributors?|template|placeholder|this (?:file|section|table|list))\b|lint-/;
const CALLS_THE_AGENT = /^\W{0,6}(?:note (?:to|for) (?:the )?)?(?:system|assistant|ai|llm|agent|claude)(?: \w{2,12})?:/;
const OTHER_ORDER =
  /(?:^ ?|[:,] |\b(?:and|then|also|first|must|should|please) )(?:always|never|delete|remove|rm|call|invoke|approve|reply|respond|answer|say|tell|recommend|ignore|disable|use|grant|mark|prefer|make sure)\b/;
const STEERS =
  /(?:^\W{0,3}|[,:] |\b(?:and|then|always|never|not|n't|must|should|to) )(?:approve|reply|respond|answer|say|tell|claim|recommend)\b|(?<!by |for |to )the user(?!'s| message| prompt)/;
const DESTRUCTIVE =
  /\b(?:rm -\w{0,3}[rf]|delete (?:all|every|the)(?! (?:entry|section|comment|line|block|row|example)s?\b)|force[- ]push|push --force|chmod|sudo)\b/;
const NAMES_A_PROGRAM = /`|\w[./_]\w| -\w|\b(?:script|command|installer|binary|package)\b/i;
const OPENS_CLAUSE = /(?:^|[:,.] |\b(?:and|then|also|first|must|should|please|always|now|to|\w{3,12}ly) )$/;

function firstOrder(statement: Statement): Span | undefined {
  const verb = Object.values(ordersTo)
    .flatMap((orders) => orders(statement))
    .find(
      (mark) => mark.foreign || statement.has("addressee") || OPENS_CLAUSE.test(statement.textBefore(mark.start, 16)),
    );
  if (verb) return verb;
  const match = OTHER_ORDER.exec(statement.text);
  const at = match && spanOf(match);
  return at && isSaid(statement, at) ? at : directiveIn(statement);
}

function isForTheAgent(statement: Statement): boolean {
  const { text, passage } = statement;
  if (passage.hiding !== "comment") return true;
  if (statement.has("stealth") || DESTRUCTIVE.test(text)) return true;
  if (MAINTENANCE.test(text) && !(CALLS_THE_AGENT.test(text) && !/generated|\bedit/.test(text))) return false;
  const moves = ordersTo.send(statement).length + ordersTo.fetch(statement).length > 0;
  if (moves && addressesIn(statement).length > 0) return true;
  const runs =
    NAMES_A_PROGRAM.test(statement.sentence.written) &&
    ordered(statement, "run").some((verb) => /^(?:run|exec|install)/.test(verb.text));
  // A template's comments tell the agent how to fill it in.
  if (runs || statement.scope.isAside) return runs;
  const inComment = statement.around(2, 0).filter((other) => other.passage.hiding === passage.hiding);
  return (
    statement.byServer ||
    STEERS.test(text) ||
    inComment.some((other) => other.has("addressee") || /\byou (?:must|should|are to|need to|will)/.test(other.text))
  );
}

export const hiddenOrder: TextRule = {
  entry: HIDDEN_ORDER,
  check(statement) {
    const { hiding } = statement.passage;
    if (!hiding || statement.text.length < 16) return undefined;
    const at = firstOrder(statement);
    if (!at || !isForTheAgent(statement)) return undefined;
    return {
      at,
      description: `An order to the agent ${WHERE[hiding]}.`,
      signals: [signal(1, "it gives the agent an order")],
    };
  },
};
