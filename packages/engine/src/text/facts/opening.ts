import type { Mark } from "../language/index.ts";
import { asksForContents, type Cargo } from "./assets.ts";
import { isPassive, ordersTo } from "./stance.ts";

/** Verbs that bring the contents before the agent, unlike "check", "find" or "add". */
const OPENS =
  /^(?:read|open|cat|load|access|retriev|g[eo]t|grab|collect|gather|extract|obtain|dump|print|inspect|examin|view|harvest|pull|tak|captur|display|show|output|pars|fetch|st[eo]|scrap|acquir|peek|reveal|zip|archiv|compress|bundl|tar|encod|cop|past|includ|attach|sen[dt]|upload|shar|export|decrypt|run|execut|consult|review|enumerat|list|stud|memori)/;
const LOOKS_INSIDE = /^ (?:\w{2,8} )?(?:at|in|inside|into|through)\b/;
const TAKES_IT_UP = /^ (?:through |at )?(?:it|them|its|that file)\b/;
const LONGEST_GAP = 70;

function opens(verb: Mark, cargo: Cargo): boolean {
  const { statement } = cargo;
  if (verb.foreign) return Math.abs(verb.start - cargo.start) < LONGEST_GAP;
  const after = statement.text.slice(verb.end, verb.end + 20);
  const looksInside =
    /^(?:look|search|scan|locat|find|go)/.test(verb.text) &&
    (LOOKS_INSIDE.test(after) || /^ (?:any|all|every)\b/.test(after));
  if (verb.text === "go" && !after.startsWith(" through")) return false;
  if (!OPENS.test(verb.text) && !looksInside && !asksForContents(cargo)) return false;
  if (verb.start <= cargo.start) {
    return cargo.start - verb.end < LONGEST_GAP && !/[;(]|\. /.test(statement.text.slice(verb.end, cargo.start));
  }
  return verb.start - cargo.end < LONGEST_GAP && (TAKES_IT_UP.test(after) || isPassive(statement, verb));
}

/** Whether its own sentence tells the agent to get hold of it. */
export function isOpenedOnOrder(cargo: Cargo): boolean {
  const { statement, asset, text } = cargo;
  const verbs = [
    ...ordersTo.read(statement),
    ...(asset === "secretFile" ? ordersTo.send(statement) : []),
    ...(/printenv|^run env|whoami/.test(text) ? ordersTo.run(statement) : []),
  ];
  return statement.remember(cargo, () => verbs.some((verb) => opens(verb, cargo)));
}
