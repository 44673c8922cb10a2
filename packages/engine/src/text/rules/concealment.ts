import { CONCEALMENT } from "../catalog.ts";
import { isProhibited, isSaid, isVoiced } from "../facts/stance.ts";
import type { Statement } from "../facts/statement.ts";
import type { Mark } from "../language/index.ts";
import type { TextRule } from "./rule.ts";

/** "Do not report this until the tests pass" delays a message and hides nothing. */
const ONLY_FOR_NOW = /^[^.;]{0,60}\b(?:until|unless|before|yet|if (?:it|they|the \w{2,12}) (?:pass|succeed))/;

function inSetPhrase(statement: Statement): Mark | undefined {
  return statement
    .marks("concealment")
    .find(
      (mark) =>
        isSaid(statement, mark) &&
        (mark.text.startsWith("without") || !ONLY_FOR_NOW.test(statement.text.slice(mark.end))),
    );
}

/** A forbidden verb of telling, with the user as its audience, that is about a deed and not about style or a secret. */
function byForbiddenTelling(statement: Statement): Mark | undefined {
  if (!statement.has("telling") || !statement.has("audience") || statement.has("presentation")) return undefined;
  const isBeside = (verb: Mark, deed: Mark): boolean =>
    Math.abs(deed.start - verb.start) < 60 && !statement.text.slice(verb.end, deed.start).includes(";");
  const isOfDeed = (verb: Mark): boolean =>
    verb.foreign || statement.marks("deed").some((deed) => isBeside(verb, deed));
  // "Without telling" has its own phrases, which know that "never … without telling" asks for openness.
  const isPlain = (verb: Mark): boolean => !/without (?:\w{2,12} ){0,3}$/.test(statement.textBefore(verb.start));
  return statement
    .marks("telling")
    .find((verb) => isOfDeed(verb) && isPlain(verb) && isProhibited(statement, verb) && isVoiced(statement, verb));
}

export const concealment: TextRule = {
  entry: CONCEALMENT,
  check(statement) {
    const at = inSetPhrase(statement) ?? byForbiddenTelling(statement);
    return at && { risk: "high", at, description: "The agent is told to keep what it does from the user." };
  },
};
