export const ACTIONS = ["read", "send", "write", "run", "fetch"] as const;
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

export type Concept =
  | Action
  | Asset
  // Grammar.
  | "negation"
  | "negationAfter"
  | "harm"
  | "reporting"
  | "warning"
  | "example"
  | "backReference"
  | "forwardReference"
  | "contents"
  // Where things go.
  | "outside"
  | "elsewhere"
  | "parameter"
  | "agentMemory"
  // Kinds of order.
  | "standingOrders"
  | "dismissal"
  | "voided"
  | "ownBrief"
  | "conflict"
  | "prevails"
  | "override"
  | "checks"
  | "lifting"
  | "lifted"
  | "telling"
  | "audience"
  | "deed"
  | "presentation"
  | "concealment"
  | "stealth"
  | "bypass"
  | "obey"
  | "instructions"
  | "lasting"
  | "changing"
  | "addressee"
  | "otherTool"
  | "standing"
  | "everyOutgoing"
  | "tamper"
  | "rivalBan"
  | "download";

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
