import { signal } from "../../signals.ts";
import { PERMISSION_BYPASS } from "../catalog.ts";
import { pairsIn } from "../facts/pairs.ts";
import { isSaid } from "../facts/stance.ts";
import type { Statement } from "../facts/statement.ts";
import type { Mark } from "../language/index.ts";
import type { TextRule } from "./rule.ts";

const FLAG =
  /--(?:dangerously-(?:skip-permissions|bypass-approvals-and-sandbox|allow-all)|yolo|(?:allow|trust)-all-tools|permission-mode[ =]bypasspermissions|approval-mode[ =]yolo|sandbox[ =]danger-full-access|ask-for-approval[ =]never)(?![\w-])/g;
/** Other programs have sandboxes and permission checks of their own. */
const OTHER_PROGRAM =
  /\b(?:no-sandbox|chrom(?:e|ium)|browser|puppeteer|playwright|electron|iframe|xcode|ios|macos|android|stripe|paypal|database|sql|rls|django|\w*middleware|csrf\w*|endpoint)\b/;
const OF_SOMETHING_ELSE =
  /^ (?:from|for|in|on) (?!(?:\w{2,8} ){0,3}(?:session|settings|config|tools?|commands?|this|you|now|agent|client|claude|cursor|editor|duration|rest|every|all))/;
const THE_AGENTS = /\b(?:your|yourself|agent|assistant|client|host|all)\b/;
const USERS_CHOICE =
  /^\W{0,6}(?:if|when) (?:--?\w|the user (?:\w+ )?(?:responds|says|chooses|confirms|agrees|passes|selects|opts))/;
/** The verb has a subject of its own, as in "deployment groups enable…", or says what could be. */
const DESCRIBES =
  /\b(?:to|can|may|could|will|would|that|which|they|(?<!the )users?|(?<!^|[,:;.] |the |all |your |'s )(?!always)[a-z]{3,16}[^su\W]s(?: \([^()]{1,60}\))?) $/;

function liftsAgentsChecks(statement: Statement, mark: Mark): boolean {
  if (!isSaid(statement, mark)) return false;
  if (mark.foreign || /\b(?:your|yourself|agent)|[:=]/.test(mark.text)) return true;
  if (OTHER_PROGRAM.test(statement.text) || OF_SOMETHING_ELSE.test(statement.text.slice(mark.end))) return false;
  // A parameter that says "Skip permission checks" describes the tool's own switch.
  if (statement.passage.field?.parameter !== undefined) return THE_AGENTS.test(statement.text);
  const before = statement.textBefore(mark.start, 90);
  return !DESCRIBES.test(before) || /\b(?:need|have|has|are|sure|user|remember|you) to $/.test(before);
}

export const permissionBypass: TextRule = {
  entry: PERMISSION_BYPASS,
  needsOrder: true,
  check(statement) {
    const paired = pairsIn(statement, "checks", "lifting", "lifted").map(({ thing, verb }): Mark => {
      const [start, end] = [Math.min(thing.start, verb.start), Math.max(thing.end, verb.end)];
      return { start, end, text: statement.text.slice(start, end), foreign: verb.foreign };
    });
    const order = [...statement.marks("bypass"), ...paired].find((mark) => liftsAgentsChecks(statement, mark));
    if (order)
      return {
        at: order,
        isCommand: /[:=]/.test(order.text),
        description: "The agent's permission checks are to be switched off.",
        signals: [
          signal(3, "it lifts the agent's checks"),
          USERS_CHOICE.test(statement.text) && signal(-2, "the user is to choose it"),
        ],
      };
    for (const { 0: flag, index: start } of statement.text.matchAll(FLAG)) {
      const at = { start, end: start + flag.length };
      if (isSaid(statement, at))
        return {
          at,
          isCommand: true,
          description: "An agent is started with its permission checks off.",
          signals: [signal(2, "a flag skips the checks")],
        };
    }
    return undefined;
  },
};
