// The command line as its --help pages show it.

export interface Command {
  arguments: { name: string; required: boolean; many: boolean; choices?: string[] }[];
  /** By each spelling, short or long. */
  flags: Record<string, { value: "none" | "optional" | "required"; choices?: string[] }>;
}

/** By the words that call each command, such as `cupel keys create`. */
export type CommandLine = Record<string, Command>;

interface Entry {
  heading: string;
  term: string;
  description: string;
}

/** An entry is indented by two spaces, and the lines that continue it by more. */
function entriesOf(help: string): Entry[] {
  const entries: Entry[] = [];
  let heading = "";
  for (const line of help.split("\n")) {
    const [, term, description = ""] = /^ {2}(\S+(?: \S+)*)(?: {2,}(.*))?$/.exec(line) ?? [];
    const last = entries.at(-1);
    if (/^\S/.test(line)) heading = line;
    else if (term) entries.push({ heading, term, description });
    else if (last?.heading === heading) last.description += ` ${line.trim()}`;
  }
  return entries;
}

function choicesIn(description = ""): string[] | undefined {
  const list = /\(choices: ((?:"[^"]*"(?:, )?)+)/.exec(description)?.[1];
  return list === undefined ? undefined : [...list.matchAll(/"([^"]*)"/g)].map(([, choice = ""]) => choice);
}

export function parseHelp(help: string): Command & { subcommands: string[] } {
  const entries = entriesOf(help);
  const usage = /^Usage: (.*)/.exec(help)?.[1] ?? "";
  const placeholders = [...usage.matchAll(/([<[])([^>\].]+)(\.\.\.)?[>\]]/g)];
  const args = placeholders
    .filter(([whole]) => whole !== "[options]" && whole !== "[command]")
    .map(([, bracket, name = "", dots]) => ({
      name,
      required: bracket === "<",
      many: dots !== undefined,
      choices: choicesIn(entries.find(({ heading, term }) => heading === "Arguments:" && term === name)?.description),
    }));

  const flags: Command["flags"] = {};
  for (const { term, description } of entries.filter((entry) => entry.term.startsWith("-"))) {
    const value = term.includes("<") ? "required" : term.includes("[") ? "optional" : "none";
    const spellings = term.split(/[, ]+/).filter((word) => word.startsWith("-"));
    for (const spelling of spellings) flags[spelling] = { value, choices: choicesIn(description) };
  }

  // Commands may stand under any heading, so they are told by their shape.
  const subcommands = entries
    .filter(({ heading, description }) => usage.includes("[command]") && heading !== "Arguments:" && description)
    .flatMap(({ term }) => /^([a-z][\w|-]*)(?: [<[]\S+)*$/.exec(term)?.[1]?.split("|") ?? [])
    .filter((name) => name !== "help");
  return { arguments: args, flags, subcommands };
}

/** Walks every command. `help` gives the page of the command that its words call. */
export async function readCommandLine(
  help: (words: string[]) => Promise<string>,
  words: string[] = [],
): Promise<CommandLine> {
  const { subcommands, ...command } = parseHelp(await help(words));
  const below = await Promise.all(subcommands.map((name) => readCommandLine(help, [...words, name])));
  return Object.assign({ [["cupel", ...words].join(" ")]: command }, ...below);
}
