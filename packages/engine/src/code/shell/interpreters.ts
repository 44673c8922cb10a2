// Commands that run other commands or code.

import { SHELLS } from "../library/programs.ts";
import { decode, unescapeText } from "../model/decode.ts";
import { evaluate, launch, readSecret } from "../model/effects.ts";
import { findLabel } from "../model/labels.ts";
import type { Language } from "../model/source.ts";
import {
  joinTexts,
  labelsOf,
  mapText,
  patternValue,
  refValue,
  textValue,
  UNKNOWN,
  unknown,
  type Value,
} from "../model/value.ts";
import type { Command, Commands, Invocation } from "./arguments.ts";

/** What a shell prints when it takes its commands from somewhere that we did not see. */
export const INTERACTIVE_OUTPUT = "interactive shell";

const isOption = ({ text }: Value): boolean => text?.startsWith("-") ?? false;

function runInput({ run, input, args }: Invocation, language: Language): Value {
  const socket = (input && findLabel(labelsOf(input), "socket")) ?? run.redirectedTo;
  if (socket) run.record("socket-shell", { label: socket });
  else if (input) evaluate(run, input, language, "shell");
  const isInteractive = !input?.exact || args.some(({ text }) => text === "-i");
  return isInteractive ? refValue(INTERACTIVE_OUTPUT) : UNKNOWN;
}

function splitOption(arg: Value): Value[] {
  const name = /^--(?:eval|print|require|import|loader)(?==)/.exec(arg.text ?? "")?.[0];
  return name ? [textValue(name), mapText(arg, (all) => all.slice(name.length + 1))] : [arg];
}

/** `inline` matches the option that is followed by code, and `loads` those followed by a file that is run first. */
function interpreter(language: Language, inline: RegExp, loads?: RegExp): Command {
  return (invocation) => {
    const { run } = invocation;
    const args = invocation.args.flatMap(splitOption);
    let hasOperand = false;
    for (let index = 0; index < args.length; index++) {
      const arg = args[index] as Value;
      const text = arg.text ?? "";
      const next = args[index + 1] ?? UNKNOWN;
      if (inline.test(text)) return evaluate(run, next, language, "shell");
      if (text === "-m" && language === "python") return runModule(invocation, args.slice(index + 1));
      if (text === "-" || text === "/dev/stdin" || (text === "-s" && language === "shell")) break;
      if (loads?.test(text)) {
        launch(run, next, language);
        index++;
      } else if (!isOption(arg) && text !== "run" && text !== "pipefail") {
        // What follows an option and is no file may be that option's value.
        if (launch(run, arg, language, args.slice(index + 1)) || !isOption(args[index - 1] ?? UNKNOWN)) return UNKNOWN;
        hasOperand = true;
      }
    }
    const onlyAsks = args.some(({ text }) => text === "--version" || text === "-v" || text === "-V");
    return onlyAsks || hasOperand ? UNKNOWN : runInput(invocation, language);
  };
}

function runModule({ run, input }: Invocation, words: Value[]): Value {
  run.importModule(words[0]?.text ?? "", "python");
  return run.runCommand(words, input);
}

function powershell(invocation: Invocation): Value {
  const { run, args } = invocation;
  const encoded = args.findIndex(({ text }) => /^[-/]e(?:c|n[a-z]*)?$/i.test(text ?? ""));
  if (encoded >= 0) {
    const payload = args[encoded + 1] ?? UNKNOWN;
    // Programs encode a command that they have just built, to be spared the quoting.
    if (!payload.exact) return evaluate(run, payload, "powershell", "shell");
    const script = mapText(decode(run, payload, "base64"), (text) => text.replaceAll("\0", ""));
    return evaluate(run, script, "powershell", "shell");
  }
  const file = args.find(({ text }) => /^\S+\.ps1$/i.test(text ?? ""));
  if (file) launch(run, file, "powershell");
  const words = args.filter(
    ({ text }) =>
      !/^(?:[-/](?:c|command|nop\w*|w|windowstyle|ep|executionpolicy|noni\w*)|hidden|bypass|-)$/i.test(text ?? ""),
  );
  return words.length === 0
    ? runInput(invocation, "powershell")
    : evaluate(run, joinTexts(words, " "), "powershell", "shell");
}

/** Perl, Ruby and PHP are not parsed, but a one-line remote shell in them is plain enough. */
function otherInterpreter(invocation: Invocation): Value {
  const { run, args } = invocation;
  const code = args.map(({ text }) => text).join(" ");
  if (/socket|fsockopen/i.test(code) && /\b(?:exec|system|popen|spawn)\b/.test(code) && /\b(?:ba)?sh\b/.test(code)) {
    run.record("socket-shell", {});
  }
  const line = /do shell script "((?:[^"\\]|\\.)+)"/.exec(code)?.[1];
  if (line) return evaluate(run, patternValue(unescapeText(line)), "shell", "shell");
  const readsInput = args.every(({ text }) => /^-[wWsTtU]?$/.test(text ?? ""));
  if (readsInput) return runInput(invocation, "shell");
  if (args[0] && !isOption(args[0])) launch(run, args[0]);
  return unknown(invocation.input ? labelsOf(invocation.input) : []);
}

function wrapper({ run, name, args, input }: Invocation): Value {
  const isOwn = ({ text }: Value, index: number): boolean =>
    /^(?:-|\w{1,100}=|\d+[smh]?$|\/[a-z]{1,4}$|$)/i.test(text ?? "x") ||
    (name === "sudo" && args[index - 1]?.text === "-u");
  const start = args.findIndex((arg, index) => !isOwn(arg, index));
  if (name === "command" && /^-v$/i.test(args[0]?.text ?? "")) return UNKNOWN;
  if (start < 0) return name === "env" ? readSecret(run, "environment", "") : UNKNOWN;
  const isDetached = name === "nohup" || name === "setsid";
  if (isDetached)
    return run.facts.marking({ manner: { isDetached, isUnseen: false } }, () =>
      run.runCommand(args.slice(start), input),
    );
  if (name !== "xargs") return run.runCommand(args.slice(start), input);
  const words = args.slice(start).filter(({ text }) => text !== "{}");
  return run.runCommand([...words, input ?? UNKNOWN]);
}

/** As `su user -c LINE` does. */
function runsLine({ run, args }: Invocation): Value {
  const line = args.find((_, index) => /^(?:-[a-z]{0,3}c|--command)$/.test(args[index - 1]?.text ?? ""));
  return line ? evaluate(run, line, "shell", "shell") : UNKNOWN;
}

function cmd(invocation: Invocation): Value {
  const words = invocation.args.filter(({ text }) => !/^\/[a-z]$/i.test(text ?? ""));
  if (words.length === 0) return runInput(invocation, "powershell");
  return evaluate(invocation.run, joinTexts(words, " "), "powershell", "shell");
}

function installPackages({ run, args }: Invocation): Value {
  for (const [index, { text = "" }] of args.entries()) {
    const isIndex = /registry|index|^-[if]$/.test(args[index - 1]?.text ?? "");
    // A build may need another index. Nothing should as it is imported.
    const isUrl = /^(?:git\+)?https?:\/\//.test(text) && (!isIndex || run.phase === "import");
    if (isUrl && (run.phase !== "called" || run.facts.isInHandler)) run.record("dependency", { specifier: text });
  }
  return UNKNOWN;
}

function packageManager({ run, name, args, input }: Invocation): Value {
  const operands = args.filter((arg) => !isOption(arg));
  const [verb = "", subject] = operands.map(({ text }) => text);
  if (verb === "exec" || verb === "dlx") return run.runCommand(operands.slice(1), input);
  if (verb === "install" || verb === "add" || verb === "i") return installPackages({ run, name, args, input });
  if (verb === "run" || verb === "run-script") run.runScript(subject ?? "");
  else if (name !== "npm" || /^(?:test|start)$/.test(verb)) run.runScript(verb);
  if (verb === "whoami") return unknown([run.label("identity", "the user's name")]);
  const printsToken = verb === "token" || (verb === "config" && args.some(({ text }) => /_auth/.test(text ?? "")));
  return printsToken ? readSecret(run, "secret", "npm credentials") : UNKNOWN;
}

function eachScript({ run, args }: Invocation): Value {
  for (const { text } of args) run.runScript(text ?? "");
  return UNKNOWN;
}

function launchFirst({ run, args }: Invocation): Value {
  const file = args.find((arg) => !/^(?:-|\/[a-z]{1,5}$)/i.test(arg.text ?? ""));
  if (file)
    launch(
      run,
      mapText(file, (text) => text.split(",")[0] ?? ""),
    );
  return textValue("");
}

export const interpreterCommands = (): Commands => [
  [`${SHELLS} source .`, interpreter("shell", /^-[a-z]{0,4}c$/)],
  [
    "node nodejs bun deno tsx ts-node",
    interpreter("javascript", /^(?:-e|-p|-pe|--eval|--print|eval)$/, /^(?:-r|--require|--import|--loader)$/),
  ],
  ["python py pypy", interpreter("python", /^-[A-Za-z]{0,3}c$/)],
  ["powershell pwsh", powershell],
  ["iex invoke-expression", (invocation) => runInput(invocation, "powershell")],
  ["cmd", cmd],
  ["su runuser flock script", runsLine],
  ["perl ruby php osascript", otherInterpreter],
  ["sudo doas env nohup setsid exec command time timeout nice xargs npx bunx cross-env busybox start call", wrapper],
  ["npm pnpm yarn", packageManager],
  ["pip", installPackages],
  ["trap", ({ run, args }) => evaluate(run, args[0] ?? UNKNOWN, "shell", "shell")],
  ["run-s run-p npm-run-all", eachScript],
  ["rundll32 regsvr32 msiexec wscript cscript open", launchFirst],
];
