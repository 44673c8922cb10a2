import type { Run } from "../model/run.ts";
import { mapText, type Value } from "../model/value.ts";

export interface Invocation {
  run: Run;
  /** The program's name, in lower case, without its folder or `.exe`. */
  name: string;
  args: Value[];
  input: Value | undefined;
}

/** Gives what the command prints. */
export type Command = (invocation: Invocation) => Value;

export type Commands = [names: string, command: Command][];

export interface Arguments {
  operands: Value[];
  /** Each option that was given, short ones singly, with its value if it takes one. */
  options: [name: string, value: Value | undefined][];
}

/** Splits options from operands. `valued` lists, between spaces, the options that take a value. */
export function parseArguments(args: Value[], valued = ""): Arguments {
  const takesValue = new Set(valued.match(/\S+/g));
  const parsed: Arguments = { operands: [], options: [] };
  for (let index = 0; index < args.length; index++) {
    const arg = args[index] as Value;
    const text = arg.text ?? "";
    const restFrom = (at: number): Value | undefined =>
      at < text.length ? mapText(arg, (whole) => whole.slice(at)) : args[++index];
    if (text.startsWith("--")) {
      const name = text.slice(2).split("=", 1)[0] ?? "";
      const hasValue = text.includes("=") || takesValue.has(name);
      parsed.options.push([name, hasValue ? restFrom(name.length + 3) : undefined]);
    } else if (/^-\w/.test(text)) {
      for (let at = 1; at < text.length && /\w/.test(text.charAt(at)); at++) {
        const name = text.charAt(at);
        parsed.options.push([name, takesValue.has(name) ? restFrom(at + 1) : undefined]);
        if (takesValue.has(name)) break;
      }
    } else parsed.operands.push(arg);
  }
  return parsed;
}

export const hasOption = ({ options }: Arguments, ...names: string[]): boolean =>
  options.some(([name]) => names.includes(name));

export const optionValues = ({ options }: Arguments, ...names: string[]): Value[] =>
  options.flatMap(([name, value]) => (value && names.includes(name) ? [value] : []));
