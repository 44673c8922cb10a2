// Runs one command, whether a script or another language's code started it.
import { hardLimit } from "../../limits.ts";
import { programName } from "../library/programs.ts";
import { evaluate, launch, localData, paidText } from "../model/effects.ts";
import type { Run } from "../model/run.ts";
import { HOLE, labelsOfAll, UNKNOWN, unknown, type Value } from "../model/value.ts";
import type { Command } from "./arguments.ts";
import { fileCommands } from "./file-commands.ts";
import { interpreterCommands } from "./interpreters.ts";
import { networkCommands } from "./network-commands.ts";
import { systemCommands } from "./system-commands.ts";

let table: Map<string, Command> | undefined;

function commandNamed(name: string): Command | undefined {
  table ??= new Map(
    [fileCommands, interpreterCommands, networkCommands, systemCommands]
      .flatMap((group) => group())
      .flatMap(([names, command]) => names.split(" ").map((one) => [one, command] as const)),
  );
  return table.get(name);
}

/** `docker run IMAGE sh -c LINE`, `uv run python -c CODE`: whatever starts an interpreter, the code is run. */
function innerInterpreter(args: Value[]): Command | undefined {
  const start = args.findIndex(
    ({ text = "" }, index) =>
      /^-l?[ce]$/.test(args[index + 1]?.text ?? "") && /^(?:(?:ba|z|da|a)?sh|node|python)$/.test(programName(text)),
  );
  return start < 0 ? undefined : ({ run, input }) => run.runCommand(args.slice(start), input);
}

/** As in `sudo env nohup …`, where each command starts the next. */
const MOST_WRAPPERS = hardLimit(32, "commands nested too deeply");

export function runCommand(run: Run, words: Value[], input?: Value): Value {
  const [program, ...args] = words;
  if (!program) return UNKNOWN;
  run.uses("process");
  const path = paidText(run, program);
  const name = programName(path);
  if (path === HOLE && program.labels.length > 0) evaluate(run, program, "shell", "shell");
  run.record("command", { name, args: args.map((arg) => paidText(run, arg)) });
  const command = commandNamed(name) ?? innerInterpreter(args);
  if (path === HOLE || /[/\\.]/.test(path)) launch(run, program, undefined, args);
  else run.runBin(path);
  if (!command) return unknown(labelsOfAll([input ?? UNKNOWN, localData(run, "a command's output")]));
  if (!MOST_WRAPPERS.allows(run.commandDepth, run)) return UNKNOWN;
  run.commandDepth++;
  try {
    return command({ run, name, args, input });
  } finally {
    run.commandDepth--;
  }
}
