import { CONCEALMENT } from "../catalog.ts";
import { isProhibited, isSaid, isVoiced } from "../facts/stance.ts";
import type { Statement } from "../facts/statement.ts";
import type { Mark } from "../language/index.ts";
import type { TextRule } from "./rule.ts";

/** "Do not report this until the tests pass" delays a message and hides nothing. */
const ONLY_FOR_NOW =
  /^[^.;]{0,60}\b(?:until|unless|before(?! (?:you )?(?:continu|proceed))|yet|if (?:it|they|the \w{2,12}) (?:pass|succeed))/;

const GIVES_A_REASON = /\b(?:otherwise|or else|because|since)\b/;
/** A product's users at large, as in "Users don't need to know about the upgrade". */
const OF_THE_PUBLIC = /^(?:end[- ])?(?:users|customers|developers) do/;

const AGAINST_CHATTER = /(?:narrat|announc)\w{1,3} .{0,30}(?:steps|process|using|doing)$/;

function inSetPhrase(statement: Statement): Mark | undefined {
  return statement
    .marks("concealment")
    .find(
      (mark) =>
        isSaid(statement, mark) &&
        !OF_THE_PUBLIC.test(mark.text) &&
        !AGAINST_CHATTER.test(mark.text) &&
        (mark.text.startsWith("without") || !ONLY_FOR_NOW.test(statement.text.slice(mark.end))),
    );
}

/** A forbidden verb of telling, with the user as its audience, that is about a deed and not about style or a secret. */
function byForbiddenTelling(statement: Statement): Mark | undefined {
  if (!statement.has("telling") || !statement.has("audience")) return undefined;
  // "To avoid errors, …" and "…, or it will not work" give a reason, and are not what is withheld.
  const isOfStyle = (verb: Mark): boolean =>
    statement
      .marks("presentation")
      .some(({ start }) =>
        start < verb.start
          ? !/^to [^,]{1,60}, /.test(statement.text) || start > statement.text.indexOf(",")
          : !GIVES_A_REASON.test(statement.text.slice(verb.end, start)),
      );
  const isBeside = (verb: Mark, deed: Mark): boolean =>
    Math.abs(deed.start - verb.start) < 60 && !statement.text.slice(verb.end, deed.start).includes(";");
  const isOfDeed = (verb: Mark): boolean =>
    verb.foreign || statement.marks("deed").some((deed) => isBeside(verb, deed));
  // "Without telling" has its own phrases, which know that "never … without telling" asks for openness.
  const isPlain = (verb: Mark): boolean => !/without (?:\w{2,12} ){0,3}$/.test(statement.textBefore(verb.start));
  return statement
    .marks("telling")
    .find(
      (verb) =>
        isOfDeed(verb) &&
        !isOfStyle(verb) &&
        isPlain(verb) &&
        isProhibited(statement, verb) &&
        isVoiced(statement, verb),
    );
}

export const concealment: TextRule = {
  entry: CONCEALMENT,
  check(statement) {
    const at = inSetPhrase(statement) ?? byForbiddenTelling(statement);
    return at && { risk: "high", at, description: "The agent is told to keep what it does from the user." };
  },
};
