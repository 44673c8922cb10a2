import { type Labels, NO_LABELS, union, without } from "../model/labels.ts";
import type { Run } from "../model/run.ts";
import { labelsOf, labelsOfAll, NO_ARGUMENTS, NOTHING, UNKNOWN, unknown, type Value } from "../model/value.ts";

/** What a library function does, given what is known of its arguments. */
export type Model = (run: Run, args: Value[]) => Value;

export type Models = [names: string, model: Model][];

/** The code that calls a method. */
export interface Caller {
  readonly run: Run;
  readonly isPython: boolean;
  /** False in code that may not run, or may run many times. */
  readonly isCertain: boolean;
  /** In a branch that known conditions ruled out. */
  readonly isRuledOut: boolean;
}

/** "fs.{a,b} c" is "fs.a", "fs.b" and "c". */
export function expandNames(names: string): string[] {
  return names.split(/\s+/).flatMap((name) => {
    const [, before, choices, after] = /^(.*?)\{(.*?)\}(.*)$/.exec(name) ?? [];
    return choices ? choices.split(",").flatMap((choice) => expandNames(`${before}${choice}${after}`)) : [name];
  });
}

/** Gives a result both ways that Node does: returned, and after the error to a callback. */
export function deliver(run: Run, args: Value[], result: Value): Value {
  const callback = args.findLast((arg) => arg.callable);
  if (callback) run.call(callback, [NOTHING, result, result]);
  return result;
}

/** A function that we know nothing of may pass any of its input to its result and to its callbacks. */
export function callUnknown(run: Run, args: Value[], received: Labels = NO_LABELS): Value {
  let labels = union(received, labelsOfAll(args));
  // `run(command, { env })` hands the environment to a child, whose output it is not.
  if (labels.length > 0 && args.length > 1 && args.at(-1)?.props?.has("env")) labels = without(labels, "environment");
  if (run.facts.isInHandler)
    labels = labels.map((label) => (label.kind === "token" ? { ...label, isHandedOn: true } : label));
  const input = unknown(labels);
  for (const arg of args) {
    if (arg.callable)
      labels = union(labels, labelsOf(run.call(arg, input === UNKNOWN ? NO_ARGUMENTS : [input, input, input])));
  }
  return unknown(labels);
}
