import type { Run } from "../model/run.ts";
import { NOTHING, type Value } from "../model/value.ts";

/** What a library function does, given what is known of its arguments. */
export type Model = (run: Run, args: Value[]) => Value;

export type Models = [names: string, model: Model][];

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
