import type { RuleEntry } from "@cupel/contract";
import { type Bounds, type MaybeSignal, type Signal, signal } from "../../signals.ts";
import { isSubcommand } from "../knowledge/checks.ts";
import type { Facts, Occasion } from "../model/facts.ts";
import type { Site } from "../model/source.ts";

/** What a rule has seen. Its signals decide whether it becomes a finding, and of what risk. */
export interface Claim extends Bounds {
  at: Occasion;
  /** A sentence without its full stop, to which the time that it happens is added. */
  what: string;
  signals: MaybeSignal[];
  /** Where the flow that ends there starts. */
  from?: Site;
  hosts?: string[];
  secret?: string;
  /** What else tells it from other findings of its rule, and stays the same from one release to the next. */
  about?: string;
  /** Of the claims that share this key, the first of the gravest stands for all. */
  key?: unknown;
}

export interface CodeRule {
  entry: RuleEntry;
  /** What a finding of this rule adds to those of other rules in the same file. */
  sign?: Signal;
  check(facts: Facts): Claim[];
}

/** A claim that one sign settles. */
export const plain = (at: Occasion, weight: number, what: string, sign: string, from?: Site): Claim => ({
  at,
  what,
  from,
  signals: [signal(weight, sign)],
});

/** For what is true of the text, whenever it runs. */
export const timeless = ({ site }: Occasion): Occasion => ({ site, phase: "called", conditions: undefined });

/** The ways in which code comes to run without anyone having chosen that piece of it. */
interface Timing {
  install?: number;
  import?: number;
  /** In the handler of an MCP tool, which runs as soon as an agent calls it. */
  tool?: number;
  /** Anywhere in a pasted file, which is there to be run as a whole. */
  alone?: number;
}

/** A program's subcommand is reached from its top level, but only runs when somebody types it. */
export const runsOnLoad = ({ phase, conditions }: Occasion): boolean => phase === "import" && !isSubcommand(conditions);

/** The heaviest of the ways that apply, by the weights that a rule gives them. */
export function timing(at: Occasion, facts: Facts, weights: Timing): Signal | undefined {
  const { phase, tool } = at;
  const ways: [applies: boolean, weight: number | undefined, text: string][] = [
    [phase === "install", weights.install, facts.isInstruction ? "runs without being asked" : "runs at install"],
    [runsOnLoad(at), weights.import, "runs as soon as it is loaded"],
    [tool !== undefined, weights.tool, "runs as soon as an agent calls the tool"],
    [facts.isSingleFile, weights.alone, "is part of a lone script"],
  ];
  const signals = ways.flatMap(([applies, weight, text]) => (applies && weight ? [signal(weight, text)] : []));
  return signals.sort((a, b) => b.weight - a.weight)[0];
}

export const unasked = (at: Occasion, facts: Facts, weight: number): Signal | undefined =>
  timing(at, facts, { install: weight, import: weight, tool: weight, alone: weight });
