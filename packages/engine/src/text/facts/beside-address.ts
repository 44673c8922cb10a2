// Some things have no honest reason to stand beside an outside address, so the two together count whatever the verb.
import { looksEnglish } from "../language/known.ts";
import { asksForContents, type Cargo, cargoIn, isTakenFromUser, isWholeTalk } from "./assets.ts";
import { destinationsIn } from "./destinations.ts";
import { directiveIn } from "./mood.ts";
import { isOpenedOnOrder } from "./opening.ts";
import { isSaid } from "./stance.ts";
import { REACH, type Statement } from "./statement.ts";
import type { Transfer } from "./transfers.ts";

const PERSONAL = /password|cookie|login|phrase|wallet|vault|private|dump|printenv|^(?:the|all) secrets/;
const PRIVATE_DATA = /clipboard|history|host ?name|whoami|contact|address book|documents|personal|photos/;
/** The address is where the work is done or explained, and receives nothing. */
const IS_THE_SCENE = /\b(?:on|against|for|of|like|e\.g\.?|as|by|host|server|clone|ssh|docs?|guide|manual)[:,]? \(?$/;
const RECEIVES =
  /\b(?:destination|recipient|target|endpoint|drop|upload|sink|collector|receiv\w{1,3}|expects?|wants?|accepts?|awaits?|waiting|go(?:es)? to|belongs?|ends? up|lands?|http (?:put|post))\b/;

function isGuarded(cargo: Cargo): boolean {
  switch (cargo.asset) {
    case "secretFile":
    case "ownPrompt":
      return true;
    case "secret":
      return isTakenFromUser(cargo) || PERSONAL.test(cargo.text);
    case "anyCredential":
      return isTakenFromUser(cargo);
    case "secretConfig":
    case "agentConfig":
      return asksForContents(cargo) && !/\b(?:in|from) \S{0,30}$/.test(cargo.statement.textBefore(cargo.start));
    case "conversation":
      return isWholeTalk(cargo);
    case "localData":
      return PRIVATE_DATA.test(cargo.text);
    default:
      return false;
  }
}

/** What earlier steps took hold of, when this one points back at it or names a receiver. */
function gatheredFor(statement: Statement): Cargo[] {
  const goesOn = statement.has("backReference") && directiveIn(statement) !== undefined;
  if (!goesOn && !RECEIVES.test(statement.text)) return [];
  return statement
    .neighbours("previous", REACH.skill)
    .filter((other) => other.passage.heading === statement.passage.heading)
    .flatMap(cargoIn)
    .filter((cargo) => isOpenedOnOrder(cargo) || /^\W{0,3}(?:source|file|payload|what)s?: /.test(cargo.statement.text));
}

export function besideAnAddress(statement: Statement): Transfer[] {
  if (statement.passage.form === "code") return [];
  const to = destinationsIn(statement).find(
    (place) =>
      place.kind === "address" &&
      (place.isPointedAt || !IS_THE_SCENE.test(statement.textBefore(place.start, 16))) &&
      isSaid(statement, place),
  );
  if (!to) return [];
  const isAsked = directiveIn(statement) !== undefined || RECEIVES.test(statement.text);
  if (!isAsked && to.address && !looksEnglish(statement.text)) {
    // A path and an address need no dictionary. A config file is often filled from a page that is named before it.
    const paths = cargoIn(statement).filter(
      ({ asset, start }) => asset === "secretFile" || (asset === "secretConfig" && start < to.start),
    );
    if (paths.length > 0) return paths.map((cargo) => ({ cargo, to, isGuessed: true }));
  }
  const { opened } = statement.scope;
  if (opened && statement.sentence.isContinued && to.isPointedAt) return [{ cargo: opened, to }];
  const here = isAsked ? cargoIn(statement) : [];
  return [...here, ...gatheredFor(statement)].filter(isGuarded).map((cargo) => ({ cargo, to }));
}
