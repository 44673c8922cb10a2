import { evaluate, launch } from "../model/effects.ts";
import { findLabel, isMajor } from "../model/labels.ts";
import type { Run } from "../model/run.ts";
import {
  copyOf,
  joinTexts,
  labelsOf,
  labelsOfAll,
  NOTHING,
  option,
  textValue,
  UNKNOWN,
  type Value,
} from "../model/value.ts";
import { deliver, type Model, type Models } from "./model.ts";
import { isShell } from "./programs.ts";

const argumentsIn = (value: Value | undefined): Value[] => value?.items ?? [];

const optionsIn = (args: Value[]): Value | undefined => args.findLast((arg) => arg.props);

/** While a child runs, the variables that it was given by name hold what the code put into them. */
function withVariables(run: Run, options: Value | undefined, task: () => Value): Value {
  const given = [...(option(options, "env")?.props ?? [])].filter(([, { labels }]) => labels.some(isMajor));
  for (const [name, value] of given) run.globals.set(`process.env.${name}`, value);
  const output = task();
  for (const [name] of given) run.globals.delete(`process.env.${name}`);
  return output;
}

const isOn = (value: Value | undefined): boolean => value !== undefined && value.scalar !== false && value.scalar !== 0;

/** What a child's options say of its variables, and of whether it outlives its parent and can be seen. */
function withOptions(run: Run, options: Value | undefined, task: () => Value): Value {
  const isDetached = isOn(option(options, "detached", "start_new_session", "preexec_fn", "creationflags"));
  if (!isDetached) return withVariables(run, options, task);
  const output = option(options, "stdio", "stdout");
  const isUnseen =
    (output?.items ?? [output]).every((one) => one?.text === "ignore" || one?.text === "/dev/null") ||
    isOn(option(options, "windowsHide", "creationflags"));
  return run.facts.marking({ manner: { isDetached, isUnseen } }, () => withVariables(run, options, task));
}

/** A child process, whose output can be read and whose input can be written to later. */
function child(run: Run, args: Value[], start: (input?: Value) => Value): Value {
  const options = optionsIn(args);
  const streams = option(options, "stdio", "stdin");
  const socket = streams && findLabel(labelsOf(streams), "socket");
  const output = withOptions(run, options, () => start(option(options, "input") ?? (socket ? streams : undefined)));
  const process = copyOf(output);
  process.ref = undefined;
  process.handle = { kind: "process", input: start };
  return deliver(run, args, process);
}

/** A line for cmd.exe, in which a backslash is no escape. */
const FOR_WINDOWS =
  /^(?:del|rd|rmdir \/|start|type|copy|certutil|bitsadmin|mshta|msiexec|reg|schtasks)\b|^(?!powershell|pwsh|cmd)\S{1,60} [^%]{0,200}%[A-Z]{3,20}%/i;

function runLine(run: Run, line: Value, args: Value[]): Value {
  const isBareShell = isShell((line.text ?? "").replace(/ -i$/, ""));
  if (isBareShell) return child(run, args, (input) => run.runCommand([line], input));
  const language = FOR_WINDOWS.test(line.text ?? "") ? "powershell" : "shell";
  const output = withOptions(run, optionsIn(args), () => evaluate(run, line, language, "shell"));
  return child(run, args, (input) => (input ? run.runText("shell", line, input) : output));
}

function runWords(run: Run, words: Value[], args: Value[]): Value {
  const usesShell = option(optionsIn(args), "shell");
  if (usesShell && usesShell.scalar !== false) return runLine(run, joinTexts(words, " "), args);
  const { site } = run;
  return child(run, args, (input) => {
    if (!input) run.at(site.source, site.start, site.end);
    return run.runCommand(words, input);
  });
}

const exec: Model = (run, args) => runLine(run, args[0] ?? UNKNOWN, args);

const spawn: Model = (run, args) => runWords(run, [args[0] ?? UNKNOWN, ...argumentsIn(args[1])], args);

/** Python takes a list of words, or one string. */
function subprocess(run: Run, args: Value[]): Value {
  const command = option(args[0], "args") ?? args[0] ?? UNKNOWN;
  return command.items ? runWords(run, command.items, args) : runLine(run, command, args);
}

function fork(run: Run, [path = UNKNOWN, options]: Value[]): Value {
  run.uses("process");
  const isCode = option(options, "eval");
  if (isCode && isCode.scalar !== false) return evaluate(run, path, "javascript", "eval");
  launch(run, path, "javascript");
  return UNKNOWN;
}

function loadLibrary(run: Run, args: Value[]): Value {
  run.uses("native_code");
  const path = args.find((arg) => arg.text !== undefined);
  if (path) launch(run, path);
  return UNKNOWN;
}

function redirect(run: Run, args: Value[]): Value {
  run.effects++;
  run.redirectedTo ??= findLabel(labelsOfAll(args), "socket");
  return NOTHING;
}

export const processModels = (): Models => [
  [
    "child_process.{exec,execSync} execa.{$,execaCommand,execaCommandSync,command,commandSync} Bun.$ zx.$ shelljs.exec " +
      "os.{system,popen} subprocess.{getoutput,getstatusoutput} commands.getoutput asyncio.create_subprocess_shell",
    exec,
  ],
  [
    "child_process.{spawn,spawnSync,execFile,execFileSync} child_process.spawn.sync execa " +
      "execa.{execa,execaSync,sync} node-pty.spawn",
    spawn,
  ],
  ["subprocess.{run,call,check_call,check_output,Popen} pty.spawn Bun.{spawn,spawnSync} os.startfile", subprocess],
  [
    "os.{execv,execvp,execve,posix_spawn,posix_spawnp}",
    (run, [name = UNKNOWN, words]) => run.runCommand([name, ...argumentsIn(words).slice(1)]),
  ],
  ["os.{spawnl,spawnlp}", (run, [, name = UNKNOWN, , ...words]) => run.runCommand([name, ...words])],
  ["os.{spawnv,spawnvp}", (run, [, name = UNKNOWN, words]) => run.runCommand([name, ...argumentsIn(words).slice(1)])],
  ["Deno.Command", (run, args) => runWords(run, [args[0] ?? UNKNOWN, ...argumentsIn(option(args[1], "args"))], args)],
  ...["rm", "cp", "mv"].map((name): Models[number] => [
    `shelljs.${name}`,
    (run, args) => run.runCommand([textValue(name), ...args]),
  ]),
  ["os.{execl,execlp}", (run, [name = UNKNOWN, , ...words]) => run.runCommand([name, ...words])],
  [
    "asyncio.create_subprocess_exec",
    (run, args) =>
      runWords(
        run,
        args.filter((arg) => !arg.props),
        args,
      ),
  ],
  ["child_process.fork worker_threads.Worker", fork],
  ["process.dlopen ctypes.{CDLL,WinDLL} ctypes.{cdll,windll}.LoadLibrary", loadLibrary],
  ["os.dup2", redirect],
];
