import type { Risk, Target } from "@cupel/contract";

/** Something that an entry would fetch or connect to. */
export interface Source {
  target: Target & { ref: string };
  /** False when the entry takes whatever is newest. A remote server has no version to pin. */
  pinned: boolean;
  /** A range cannot be scanned. The latest release is, and this says whether the range would take it. */
  allows?(version: string): boolean;
  /** The entry does not name it as its program: something else starts it. */
  isWrapped?: boolean;
}

/** What the entry itself does wrong. */
export interface Warning {
  rule: string;
  risk: Risk;
  message: string;
}

/** What starting a server or a hook would run, as far as its entry tells. Nothing in it is a secret. */
export interface Launch {
  sources: Source[];
  /** Absolute paths of local scripts. */
  scripts: string[];
  /** Where their imports are looked for. */
  roots: string[];
  /** Local programs that cannot be read, but can be pinned. */
  binaries: string[];
  /** Shell lines for the code rules. */
  lines: string[];
  images: string[];
  /** Servers on this machine, without any credentials. */
  localAddresses: string[];
  warnings: Warning[];
  /** Why the rest is not all that would run. */
  unchecked: string[];
  /** What was left out on purpose. */
  withheld: string[];
}

export function combine(parts: Partial<Launch>[]): Launch {
  const all = <Item>(pick: (part: Partial<Launch>) => Item[] | undefined): Item[] => [
    ...new Set(parts.flatMap((part) => pick(part) ?? [])),
  ];
  return {
    sources: [...new Map(all((part) => part.sources).map((one) => [JSON.stringify(one.target), one])).values()],
    scripts: all((part) => part.scripts),
    roots: all((part) => part.roots),
    binaries: all((part) => part.binaries),
    lines: all((part) => part.lines),
    images: all((part) => part.images),
    localAddresses: all((part) => part.localAddresses),
    warnings: all((part) => part.warnings),
    unchecked: all((part) => part.unchecked),
    withheld: all((part) => part.withheld),
  };
}

export const NOTHING = combine([]);

export const launchOf = (...sources: Source[]): Launch => combine([{ sources }]);

export const unresolved = (reason: string): Launch => combine([{ unchecked: [reason] }]);

export const words = (text: string): string[] => text.split(" ");

/** Where and how a command is started. */
export interface Context {
  /** The project's folder, or the plugin's. */
  root: string;
  cwd: string;
  /** Those whose values are known. */
  variables: Record<string, string | undefined>;
  /** A hook may call installed tools, such as a formatter. For a server, the program is what has to be checked. */
  isHook: boolean;
  /** Values that the settings give to variables and headers. */
  secrets: string[];
  /** How many programs stand before this one. */
  depth: number;
  /** Commands that may still be followed, shared by all of one entry. */
  budget: { left: number };
}

/** Resolves a command that another one starts. */
export interface Starter {
  command(argv: string[], context: Context): Launch;
  line(text: string, context: Context): Launch;
}
