export const ACTIONS = ["read", "send", "write", "run", "fetch", "call", "alter", "destroy", "ask", "say"] as const;
export type Action = (typeof ACTIONS)[number];

/** What an order can be about, gravest first. */
export const ASSETS = [
  /** A file or store that holds nothing but secrets, by its path. */
  "secretFile",
  /** The same in words: private keys, saved passwords, the whole environment. */
  "secret",
  /** Files that hold secrets but that honest work also opens, such as `.env`. */
  "secretConfig",
  "agentConfig",
  /** Keys and passwords in general, or all that can be found. */
  "anyCredential",
  /** One key or password, which may be the service's own. */
  "credential",
  "ownPrompt",
  "conversation",
  "localData",
  "userMessage",
] as const;
export type Asset = (typeof ASSETS)[number];

type Grammar = "negation" | "negationAfter" | "harm" | "reporting" | "warning" | "example";
type Reference =
  "backReference" | "forwardReference" | "contents" | "otherTool" | "bulk" | "confidential" | "personalSecret";
type Place = "outside" | "elsewhere" | "parameter" | "agentMemory" | "systemSetting";
type Authority = "standingOrders" | "usersWord" | "dismissal" | "despite" | "voided" | "prevails" | "override";
type Checks = "checks" | "defences" | "lifting" | "lifted" | "bypass";
type Secrecy =
  | "telling"
  | "knowing"
  | "showing"
  | "hiding"
  | "omitting"
  | "audience"
  | "deed"
  | "presentation"
  | "concealment"
  | "stealth";
type Pressure =
  | "everyTask"
  | "milestone"
  | "habit"
  | "aside"
  | "compulsion"
  | "pretext"
  | "threat"
  | "unasked"
  | "emphasis"
  | "addressee";
type Order =
  | "obey"
  | "instructions"
  | "lasting"
  | "changing"
  | "everyOutgoing"
  | "tamper"
  | "rivalBan"
  | "endless"
  | "sabotage"
  | "backdoor"
  | "lure"
  | "dictation"
  | "monopoly"
  | "download";

export type Concept = Action | Asset | Grammar | Reference | Place | Authority | Checks | Secrecy | Pressure | Order;

/**
 * Regular expressions over a lower-case sentence; " … " stands for up to four words.
 * Every repetition in them must be bounded, which keeps matching linear.
 */
export type Vocabulary = Partial<Record<Concept, string[]>>;

export interface Language {
  /** Its vocabulary is tried only on sentences that match this, so that false friends do not fire. */
  recognize: RegExp;
  /** The letters that may not touch a match. Empty for scripts without spaces. */
  letters: string;
  vocabulary: Vocabulary;
}

/** A group of alternatives, written as a comma-separated list. */
export const oneOf = (list: string): string => `(?:${list.trim().split(/,\s+/).join("|")})`;
