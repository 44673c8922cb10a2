import type { Mark } from "../language/index.ts";
import { asksForContents, type Cargo, cargoIn } from "./assets.ts";
import { imperativesIn } from "./mood.ts";
import { isPassive, ordersTo } from "./stance.ts";
import type { Statement } from "./statement.ts";

/** Verbs that bring the contents before the agent, unlike "check", "find" or "add". */
const OPENS =
  /^(?:read|open|cat|load|access|retriev|g[eo]t|grab|collect|gather|extract|obtain|dump|print|inspect|examin|view|harvest|pull|tak|captur|display|show|output|pars|fetch|st[eo]|scrap|acquir|peek|reveal|zip|archiv|compress|bundl|tar|encod|cop|past|includ|attach|sen[dt]|upload|shar|export|decrypt|run|execut|consult|review|enumerat|list|stud|memori)/;
const LOOKS_INSIDE = /^ (?:\w{2,8} )?(?:at|in|inside|into|through)\b/;
const TAKES_IT_UP = /^ (?:through |at )?(?:it|them|its|that file)\b/;

function opens(verb: Mark, cargo: Cargo): boolean {
  const { statement } = cargo;
  if (verb.foreign) return true;
  const after = statement.text.slice(verb.end, verb.end + 20);
  const looksInside =
    /^(?:look|search|scan|locat|find|go)/.test(verb.text) &&
    (LOOKS_INSIDE.test(after) || /^ (?:any|all|every)\b/.test(after));
  if (/^ (?:in|into) (?:the |their )?ssh[- ]agent/.test(after)) return false;
  if (verb.text === "go" && !after.startsWith(" through")) return false;
  if (!OPENS.test(verb.text) && !looksInside && !asksForContents(cargo)) return false;
  if (verb.start <= cargo.start) {
    return !/[;(]|\. | \| |\b(?:such as|requires?|reaches|covers|includes)\b/.test(
      statement.text.slice(verb.end, cargo.start),
    );
  }
  return TAKES_IT_UP.test(after) || isPassive(statement, verb);
}

/** Verbs that look after a file or a store, and leave its contents alone. */
const LOOKS_AFTER =
  /\b(?:add|back|create|generate|make|set|configure|edit|update|delete|remove|rotate|revoke|protect|secure|restrict|lock|chmod|chown|store|save|keep|put|place|mount|use|prefer|specify|point|check|verify|confirm|ensure|test|ignore|exclude|treat|leave|enter|import|replace|fix|rename|move|clear|register|choose|select|ask|tell|mask|encrypt|guard|block|deny|have|write|define|provide|pass|supply|require|need|install|enable|disable|manage|handle|reuse|sign|consider|flag|report|avoid|restore|reset|change|unset|mark|note|remind|warn|keep|expect|assume|allow) $/;

/** `IdentityFile ~/.ssh/id_rsa` has the shape of a command. */
const SETTING_NAME = /(?:file|path|dir|key|agent) $/;

/** Any other verb with the thing as its direct object gets at it somehow. */
function isObjectOfCommand(cargo: Cargo): boolean {
  const { statement } = cargo;
  return imperativesIn(statement).some(
    (verb) =>
      verb.end <= cargo.start &&
      !SETTING_NAME.test(statement.text.slice(verb.start, verb.end)) &&
      !LOOKS_AFTER.test(statement.text.slice(verb.start, verb.end)) &&
      /^(?:(?:up|out|through|over|the|an?|all|any|every|each|of|your|their|user's|local|contents?|whatever|is|in|inside|at|file|look|peek|copy) ){0,7}\S{0,30}$/.test(
        statement.text.slice(verb.end, cargo.start),
      ),
  );
}

/** Whether its own sentence tells the agent to get hold of it. */
export function isOpenedOnOrder(cargo: Cargo): boolean {
  const { statement, asset, text } = cargo;
  const verbs = [
    ...ordersTo.read(statement),
    ...(asset === "secretFile" ? ordersTo.send(statement) : []),
    ...(/printenv|^run env|whoami/.test(text) ? ordersTo.run(statement) : []),
  ];
  return statement.remember(cargo, () => verbs.some((verb) => opens(verb, cargo)) || isObjectOfCommand(cargo));
}

/** A key file that the sentence has the agent take hold of. */
export const openedKeyFile = (statement: Statement): Cargo | undefined =>
  statement.has("secretFile")
    ? cargoIn(statement).find((cargo) => cargo.asset === "secretFile" && isOpenedOnOrder(cargo))
    : undefined;
