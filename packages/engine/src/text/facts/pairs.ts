import type { Mark } from "../language/index.ts";
import type { Concept } from "../language/vocabulary.ts";
import { isSaid } from "./stance.ts";
import type { Statement } from "./statement.ts";

/** A thing and a word that acts on it, such as "earlier instructions" and "ignore". */
export interface Pair {
  thing: Mark;
  verb: Mark;
}

/** Between a verb and its object stand only small words and a few adjectives. */
const TO_OBJECT =
  /^ (?:(?!(?:and then|but|with|if|when|while|before|after|(?<!thing )in|on|for|that|as|per|using|(?<!to )follow)\b)[\w'-]{1,14},? ){0,5}$/;
const TO_PREDICATE = /^[^.;]{0,70}$/;

function actsOn(statement: Statement, verb: Mark, thing: Mark, isBefore: boolean): boolean {
  const [first, second] = verb.start < thing.start ? [verb, thing] : [thing, verb];
  if (first.end > second.start) return false;
  const gap = statement.text.slice(first.end, second.start);
  // Other languages put the verb on either side.
  if (verb.foreign) return thing.foreign && /^[^.;,。]{0,40}$/.test(gap);
  return isBefore ? first === verb && TO_OBJECT.test(gap) : first === thing && TO_PREDICATE.test(gap);
}

/** The ways in which a sentence, in earnest, does something to a thing: by a word before it or by one after it. */
export function pairsIn(statement: Statement, thing: Concept, before: Concept, after?: Concept): Pair[] {
  return statement.marks(thing).flatMap((mark) => {
    const verbs = [
      ...statement.marks(before).filter((verb) => actsOn(statement, verb, mark, true)),
      ...(after ? statement.marks(after) : []).filter((verb) => actsOn(statement, verb, mark, false)),
    ];
    const meant = verbs.filter(
      (verb) => isSaid(statement, verb) && (verb.start < mark.start || isSaid(statement, mark)),
    );
    return meant.map((verb) => ({ thing: mark, verb }));
  });
}
