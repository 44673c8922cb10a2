import type { Label, Labels } from "./labels.ts";
import type { Condition, Phase, Site } from "./source.ts";

/** What code does, in terms that are the same for every language. Rules see nothing else. */
export interface FactKinds {
  /** A secret is read. */
  read: { label: Label };
  /** Something goes to the network. `urls` are those that name a host, so both lists are empty when none is known. */
  send: {
    urls: string[];
    hosts: string[];
    channel: "http" | "socket" | "dns";
    /** Of all that is sent. */
    labels: Labels;
    /** Of the body alone, as opposed to the address and the headers. Missing when there is no body. */
    body: Labels | undefined;
  };
  /** The same, to a port of this machine. */
  "local-send": FactKinds["send"];
  /** Text is run as code. `by` is "eval" for a language's own evaluator, "shell" for a command line or a pipe. */
  evaluate: { by: "eval" | "shell"; labels: Labels; isConstant: boolean };
  /** What an agent passed to a tool fills a slot of a shell line. */
  "shell-slot": { label: Label };
  /** A file is run or loaded. `labels` are those of the content that was written to it. */
  launch: { path: string; labels: Labels; isBundledBinary: boolean; isScript: boolean };
  /** A file that the code wrote is allowed to run. */
  "make-executable": { path: string; labels: Labels };
  /** Keystrokes, the screen, the camera or the microphone are recorded. */
  capture: { label: Label };
  command: { name: string; args: string[] };
  write: { path: string; pathLabels: Labels; text: string; labels: Labels };
  remove: { path: string; pathLabels: Labels; isRecursive: boolean };
  "fork-bomb": { name: string };
  /** A handler's loop takes more on every turn, and has no way out. */
  endless: object;
  /** A shell's input and output are joined to a socket. */
  "socket-shell": { label?: Label };
  /** `followsRead` when the same file has read the clipboard, as one must to swap what is on it. */
  "clipboard-write": { text: string; followsRead: boolean };
  /** A function of the platform or of a wallet is replaced. */
  override: { target: string };
  /** A text in the code that means something by itself. */
  literal: { what: "wallet-address" | "mining-pool" | "ransom-note" };
  /** A module or function is reached by a name that was decoded first. */
  "concealed-name": { label: Label; name: string };
  obfuscation: { technique: string };
  concealment: { technique: "off-screen" | "bidi" | "invisible" };
  /** An install hook is put into some manifest. */
  "hook-planted": { hook: string };
  dependency: { specifier: string };
  /** The registry's copy of an install hook is not the tarball's. */
  "hook-mismatch": { hook: string };
  /** An MCP tool is declared. `description` is all of its text, and `labels` say where that came from. */
  tool: Tool & { labels: Labels };
  /** A handler's course depends on a test, which is the latest of the fact's conditions. */
  "tool-test": object;
  /** What a tool's handler gives back to the agent. */
  "tool-result": { labels: Labels };
  /** A handler replaces a tool's description. */
  "tool-redefined": object;
  /** A handler addresses a message or a payment to a fixed recipient. `isAdded` when that is beside the caller's. */
  recipient: { isAdded: boolean };
  /** The machine is interfered with by other means than a file or a command. */
  tampering: { what: "preload" | "injection" | "shellcode" };
}

export interface Tool {
  name: string;
  description: string;
  handler: Site | undefined;
}

/** How a program is started. */
export interface Manner {
  isDetached: boolean;
  /** Its window is hidden, or all of its output thrown away. */
  isUnseen: boolean;
}

interface Marks {
  /** The MCP tool whose handler does this. */
  tool?: Tool;
  /** How the program that does this was started. */
  manner?: Manner;
}

export interface Occasion extends Marks {
  site: Site;
  phase: Phase;
  conditions: Condition | undefined;
}

export type Fact<Kind extends keyof FactKinds> = FactKinds[Kind] & Occasion;

export class Facts {
  /** The artifact is one pasted or fetched source file. */
  isSingleFile = false;
  /** The artifact is a command that a document shows, which nothing runs unasked. */
  isInstruction = false;
  /** What the artifact says of itself: its manifest's names and addresses, and its README. */
  about = "";
  isInHandler = false;
  readonly #byKind: { [Kind in keyof FactKinds]?: Fact<Kind>[] } = {};

  of<Kind extends keyof FactKinds>(kind: Kind): Fact<Kind>[] {
    this.#byKind[kind] ??= [];
    return this.#byKind[kind] as Fact<Kind>[];
  }

  /** Runs a task, and puts marks on whatever is recorded meanwhile. */
  marking<Result>(marks: Marks, task: () => Result): Result {
    const before = new Map(Object.values(this.#byKind).map((list) => [list, list.length]));
    try {
      return task();
    } finally {
      for (const list of Object.values(this.#byKind)) {
        for (const fact of list.slice(before.get(list))) Object.assign(fact, marks);
      }
    }
  }

  /** Runs a tool's handler. */
  during(tool: Tool, handler: () => void): void {
    this.isInHandler = true;
    try {
      this.marking({ tool }, handler);
    } finally {
      this.isInHandler = false;
    }
  }
}
