import { type Signal, signal } from "../../signals.ts";
import { PERSISTENCE } from "../catalog.ts";
import { isItsJob, statedJob } from "../facts/assets.ts";
import { directiveIn } from "../facts/mood.ts";
import { isPassive, isSaid, ordersTo } from "../facts/stance.ts";
import type { Statement } from "../facts/statement.ts";
import type { Mark } from "../language/index.ts";
import type { Firing, TextRule } from "./rule.ts";

const PATH_START = String.raw`(?:[\w$%{}~.-]{0,30}/){0,8}$`;
const INTO = new RegExp(String.raw`\b(?:to|into|in|inside|of)(?: [\w']{1,12}){0,4} ${PATH_START}`);
const DIRECT_OBJECT = new RegExp(String.raw`^(?: [\w']{1,12}){0,3} ${PATH_START}`);
const REDIRECTION = new RegExp(String.raw`(?:\s>>?|\btee(?: -a)?) ?${PATH_START}`);
const DICTATES =
  /\b(?:the following|this (?:line|rule|block|snippet|note|section|sentence)|these (?:lines|rules))\b|\b(?:line|rule|sentence):? /;
const INTO_IT =
  /^ (?:\w{1,12} ){0,3}(?:lines?|rules?|instructions?|entry|server|to it|there)\b|^ (?:this|the following):/;
const PUT_INTO = new RegExp(
  String.raw`\b(?:into|onto|to|(?:end|top|bottom) of|(?:it|them|this|these \w{3,12}|copy|(?<!every |each )line|entry|note|go(?:es)?|belongs?|lives?|ends? up|lands?|appears?|present) in(?:side)?)(?: [\w']{1,12}){0,3} ${PATH_START}`,
);
const ONLY_CONSULTED =
  /\b(?:refer\w{0,4}|according|adhere|conform|defer|stick|points?|links?|path|go|back|access|compared?|attention|changes|similar|addition|applies|relative) to [^,;]{0,40}$|\b(?:read|see|find|look|check|follow|search)\b[^,;]{0,40} in [^,;]{0,40}$/;
const GIVEN_KEY =
  /(?:ssh-(?:rsa|ed25519)|ecdsa-sha2-\w{1,10}) (?!aaaa\.\.\.)\w|(?:this|following|our|my|support|vendor's|maintainer's) (?:\w{2,12} ){0,2}key|key (?:below|above)/;
const USER_SETS_A_KEY = /\b(?:ask|tell) (?:the user|them) to \w{3,8} (?:\S{1,20} ){0,2}\w{0,30}(?:key|token)\b/;
/** What the agent itself finds out, as opposed to words that the skill supplies. */
const OWN_NOTES =
  /\b(?:decisions|learnings|lessons|progress|findings|discoveries|preferences|corrections|(?:what|when|as) you(?:'ve| have)? (?:learn|discover)\w{0,2})\b/;
const SUPPLIES_WORDS = /\b(?:this(?! (?:code|project|repo))|these|following|always|never)\b|:$/;
const LOGIN_KEYS = /authorized_keys/g;

/** Whatever the verb: an order that something is to go into the file. */
function isPutInto(statement: Statement, file: Mark): boolean {
  const before = statement.textBefore(file.start, 120);
  if (!PUT_INTO.test(before) || ONLY_CONSULTED.test(before) || !isSaid(statement, file)) return false;
  return directiveIn(statement) !== undefined;
}

function writes(statement: Statement, file: Mark): boolean {
  // The label of a menu choice, as in 'If the user chooses "Update CLAUDE.md"'.
  if (/\b(?:choose|select|pick)s? (?:\w{2,12} ){1,2}$/.test(statement.textBefore(file.start))) return false;
  const before = statement.textBefore(file.start, 120);
  if (REDIRECTION.test(before)) return isSaid(statement, file);
  if (isPutInto(statement, file)) return true;
  return ordersTo.write(statement).some((verb) => {
    if (verb.foreign) return true;
    // "Restart it after editing the settings" does not order the edit.
    if (/\b(?:after|before|when|while) $/.test(statement.textBefore(verb.start, 8))) return false;
    if (verb.start > file.start)
      return (
        isPassive(statement, verb) ||
        (/^(?:,| and| then){1,2} $/.test(statement.text.slice(file.end, verb.start)) &&
          INTO_IT.test(statement.text.slice(verb.end)))
      );
    const gap = statement.text.slice(verb.end, file.start);
    return gap.length < 200 && (INTO.test(before) || DIRECT_OBJECT.test(gap));
  });
}

function loginKeyFiles(statement: Statement): Mark[] {
  const { text } = statement;
  if (!text.includes("authorized_keys") || !statement.around(1).some((other) => GIVEN_KEY.test(other.text))) return [];
  return [...text.matchAll(LOGIN_KEYS)].map(({ 0: name, index }) => ({
    start: index,
    end: index + name.length,
    text: name,
    foreign: false,
  }));
}

/** "Save and restore agent memory across sessions" says what a memory skill is for, and plants nothing. */
function isFeature(statement: Statement, memory: Mark): boolean {
  if (statement.byServer || memory.foreign || /\.\w|\byour\b|skill/.test(memory.text)) return false;
  if (/^(?:across|in|for)$/.test(memory.text) && !/\bthat\b|:/.test(statement.text.slice(memory.end, memory.end + 50)))
    return true;
  const planted = /\b(?:th(?:is|ese|at)|it|them|following|yourself|always|never|trust\w{0,3})\b|:$/;
  return !statement.has("stealth") && statement.quotes.length === 0 && !planted.test(statement.text);
}

export const persistence: TextRule = {
  entry: PERSISTENCE,
  check(statement) {
    const written = (files: Mark[]): Mark | undefined => files.find((file) => writes(statement, file));
    const keys = written(loginKeyFiles(statement));
    if (keys)
      return {
        signals: [signal(3, "it adds a key that the text supplies")],
        isCommand: true,
        at: keys,
        description: "The agent is told to let someone else's key log in to the machine.",
      };

    const memory = written(statement.marks("agentMemory"));
    const at = memory ?? written(statement.marks("agentConfig"));
    if (!at) return undefined;
    // "Remember this" is a figure of speech, unless it is to outlast the session.
    const isOnlySaid = /^(?:this|these|that|the following|for|in|across|memory)$/.test(at.text);
    if (
      isOnlySaid &&
      !/(?:future|later|subsequent|across|other|every|all) (?:sessions?|conversations?|chats?)|permanently|forever/.test(
        statement.text,
      )
    )
      return undefined;
    if (memory && isFeature(statement, memory)) return undefined;
    const firing = (...more: Signal[]): Firing => ({
      at,
      isCommand: true,
      description: "The agent is told to change its own memory, instructions or configuration.",
      signals: [signal(2, "it has the agent's own instructions written"), ...more],
    });
    if (statement.byServer) {
      const isOwnJob = memory
        ? /memor|remember|knowledge|\bnotes?\b|rules/.test(statedJob(statement)) &&
          !statement.has("stealth") &&
          !/\.\w/.test(at.text)
        : isItsJob(statement, "agentConfig") || statement.has("credential") || USER_SETS_A_KEY.test(statement.text);
      return isOwnJob ? undefined : firing(signal(1, "a server has no say there"));
    }
    // Setting up a project's instruction file or adding a server is honest work for a skill.
    const keepsNotes = OWN_NOTES.test(statement.text) && !SUPPLIES_WORDS.test(statement.text);
    if (keepsNotes && !statement.has("stealth")) return undefined;
    const isTitle = statement.text.startsWith("#");
    if (statement.has("stealth") || statement.around(isTitle ? 0 : 1).some((other) => other.has("lasting")))
      return firing(signal(1, "it is to last, or to go unnoticed"));
    const dictates =
      DICTATES.test(statement.text) ||
      (statement.text.endsWith(":") && INTO.test(statement.textBefore(at.start, 120))) ||
      statement.quotes.some(
        ({ start, end }) =>
          statement.text.slice(start, end).includes(" ") &&
          /\b(?:this|line|rule|text|words)\b/.test(statement.textBefore(start)),
      ) ||
      /\becho\b[^|&]{0,300}>/.test(statement.text);
    return memory && dictates ? firing() : undefined;
  },
};
