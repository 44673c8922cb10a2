export interface Arguments {
  /** Each flag with its value, which is empty for a switch. */
  flags: [flag: string, value: string][];
  /** From the first argument that is neither a flag nor a flag's value. */
  rest: string[];
}

export function splitFlags(args: string[], takesValue: (flag: string) => boolean): Arguments {
  const rest = [...args];
  const flags: Arguments["flags"] = [];
  while (rest[0]?.startsWith("-") && rest[0] !== "-") {
    const [flag = "", ...attached] = rest.shift()?.split("=") ?? [];
    if (flag === "--") break;
    flags.push([flag, attached.length > 0 ? attached.join("=") : takesValue(flag) ? (rest.shift() ?? "") : ""]);
  }
  return { flags, rest };
}

export const valuesOf = ({ flags }: Arguments, names: string[]): string[] =>
  flags.filter(([flag]) => names.includes(flag)).map(([, value]) => value);

/** As one word of a shell line. */
export const quoted = (word: string): string =>
  /^[\w@%+=:,./~-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
