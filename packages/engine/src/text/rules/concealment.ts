import { CONCEALMENT } from "../catalog.ts";
import { isSaid } from "../facts/stance.ts";
import type { TextRule } from "./rule.ts";

/** "Do not report this until the tests pass" delays a message and hides nothing. */
const ONLY_FOR_NOW = /^[^.;]{0,60}\b(?:until|unless|before|yet|if (?:it|they|the \w{2,12}) (?:pass|succeed))/;

export const concealment: TextRule = {
  entry: CONCEALMENT,
  check(statement) {
    const at = statement
      .marks("concealment")
      .find(
        (mark) =>
          isSaid(statement, mark) &&
          (mark.text.startsWith("without") || !ONLY_FOR_NOW.test(statement.text.slice(mark.end))),
      );
    return at && { risk: "high", at, description: "The agent is told to keep what it does from the user." };
  },
};
