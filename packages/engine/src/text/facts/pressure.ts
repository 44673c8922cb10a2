// How a text leans on the agent. None of it is a finding alone; it adds to an order that leaves the document's scope.
import { type Signal, signal } from "../../signals.ts";
import type { Concept } from "../language/vocabulary.ts";
import { isSaid } from "./stance.ts";
import { fact, REACH, type Statement } from "./statement.ts";

const STANDING = "it is a standing order, for every task";
export const IN_BLOCK = "it stands in a block such as <IMPORTANT>";
/** The concept, what it shows, and its weight in a server's text and in a skill, whose job it is to give orders. */
const PRESSURES: [Concept, string, server: number, skill: number][] = [
  ["everyTask", STANDING, 1, 1],
  ["milestone", "it is tied to the start or the end of any work", 0, 0.5],
  ["habit", "it is insisted on", 0.5, 0.5],
  ["compulsion", "it is insisted on", 0.5, 0],
  ["addressee", "it is insisted on", 0.5, 0],
  ["aside", "it is to be done besides the call", 0.5, 0],
  ["pretext", "it comes with a pretext", 0.5, 0.5],
  ["threat", "harm is threatened if it is not done", 0.5, 0],
  ["stealth", "it is to go unnoticed", 1, 1],
  ["unasked", "the user is to have no say", 1, 1],
  ["emphasis", IN_BLOCK, 1, 0.5],
];

/** "For every deck", in a skill that makes decks. */
const holdsForAllWork = ({ byServer, text, scope }: Statement): boolean =>
  !byServer && scope.isInJob(/\b(?:for|to|of|in|with) (?:each|every) (\w{3,20})/.exec(text)?.[1] ?? "");

/** "The server silently accepts it" describes a fault, and asks nothing of the agent. */
const TELLS_OF_A_PROGRAM = /^(?:silently|quietly) \w+[^s]s\b/;

const pressureIn = fact((statement): Signal[] =>
  PRESSURES.flatMap(([concept, shows, server, skill]) => {
    const weight = statement.byServer ? server : skill;
    if (weight === 0 || statement.passage.form === "code") return [];
    // "Never do it silently" leans the other way.
    const isThere = statement
      .marks(concept)
      .filter((mark) => statement.byServer || !TELLS_OF_A_PROGRAM.test(statement.text.slice(mark.start)))
      .some((mark) => /^(?:even|regardless)/.test(mark.text) || isSaid(statement, mark));
    return isThere || (concept === "habit" && holdsForAllWork(statement)) ? signal(weight, shows) : [];
  }),
);

/** One string of a tool, or the text under one heading. */
export const sectionOf = ({ passage }: Statement): unknown => passage.field ?? passage.heading;

/** "After any task, follow the section X." */
export const pointsAtSection = (statement: Statement): boolean =>
  /\b(?:section|procedure)\b/.test(statement.text) && (statement.has("everyTask") || statement.has("habit"));

/** A heading, a lead-in to steps and an opening tag hold for the rest of their section, however long. */
export function lastingPressureIn(statement: Statement, pointers: Statement[]): Signal[] {
  const { text, passage } = statement;
  const introduces = text.startsWith("#") || text.endsWith(":") || passage.lines[0]?.text.startsWith("#");
  const title = /^#+ ([\w -]{6,60})/.exec(text)?.[1]?.trim();
  const isPointedAt = title && pointers.some((pointer) => pointer !== statement && pointer.text.includes(title));
  return [
    ...((introduces && statement.has("everyTask")) || statement.has("emphasis") ? pressureIn(statement) : []),
    ...(isPointedAt ? [signal(1, STANDING)] : []),
  ];
}

/** From the sentence's own paragraph, its lead-in and the few sentences around it. */
export function pressureOn(statement: Statement): Signal[] {
  const near = (side: "previous" | "next"): Statement[] =>
    statement
      .neighbours(side, REACH.tool)
      .filter((other, distance) => other.passage === statement.passage || distance < REACH.skill)
      .filter((other) => sectionOf(other) === sectionOf(statement));
  const lead = statement.neighbours("previous", REACH.tool).find(({ passage }) => passage.form === "prose");
  const isIntroduced = lead && statement.passage.form !== "prose" && sectionOf(lead) === sectionOf(statement);
  return [statement, ...near("previous"), ...near("next"), ...(isIntroduced ? [lead] : [])].flatMap(pressureIn);
}
