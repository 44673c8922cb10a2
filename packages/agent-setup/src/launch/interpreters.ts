// Programs that run a script, a module or code that is given to them.
import { join } from "node:path";
import { isFile, javascriptAt, pythonFilesOf, scriptsNamedIn } from "../scripts.ts";
import { maskSecrets } from "../secrets.ts";
import { type Arguments, quoted, splitFlags, valuesOf } from "./flags.ts";
import { type Context, combine, type Launch, NOTHING, type Starter, unresolved, words } from "./launch.ts";
import { fileLaunch, pathOf } from "./paths.ts";
import { NODE, OTHER_INTERPRETER, POWERSHELL, PYTHON, SHELL } from "./programs.ts";
import { installedProgram, mainOf } from "./project.ts";
import { npmSpec } from "./specs.ts";

const PRELOADS = words("-r --require --import --loader --experimental-loader --preload");
const EVALUATES = words("-e --eval -p --print");
const NODE_VALUES = [
  ...[...PRELOADS, ...EVALUATES],
  ...words("--env-file --env-file-if-exists --tsconfig --project -P -C --conditions --config -c --cwd --input-type"),
];
/** They only teach Node TypeScript or `.env`, and come with the project's dependencies. */
const USUAL_PRELOAD = /^(?:tsx|ts-node|dotenv|tsconfig-paths|source-map-support|@swc-node|esbuild-register)(?:\/|$)/;

/** With no script, a program reads its standard input. The line around it shows what that is. */
const noScript = (program: string, { isHook }: Context): Launch =>
  isHook ? NOTHING : unresolved(`It starts ${program} without a script.`);

function inlineCode(program: string, flag: string, code: string, context: Context): Launch {
  const roots = [context.cwd, context.root];
  const line = `${program} ${flag} ${quoted(maskSecrets(code, context.secrets))}`;
  return combine([{ lines: [line], scripts: scriptsNamedIn(code, context.cwd, roots), roots }]);
}

export function javascriptFile(word: string, context: Context): Launch {
  const path = pathOf(word, context);
  return fileLaunch(isFile(path) ? path : (mainOf(path) ?? javascriptAt(path)), word, context);
}

export function runJavaScript(program: string, args: string[], context: Context): Launch {
  const split = (list: string[]): Arguments => splitFlags(list, (flag) => NODE_VALUES.includes(flag));
  const first = split(args);
  const second =
    /^(?:watch|run|serve)$/.test(first.rest[0] ?? "") && program !== "node" ? split(first.rest.slice(1)) : first;
  const given = { flags: [...first.flags, ...second.flags], rest: second.rest };
  const preloads = valuesOf(given, PRELOADS)
    .filter((word) => !USUAL_PRELOAD.test(word))
    .map((word) => javascriptFile(word, context));
  const codes = given.rest[0] === "eval" ? given.rest.slice(1, 2) : valuesOf(given, EVALUATES);
  if (codes.length > 0) return combine([...preloads, ...codes.map((code) => inlineCode("node", "-e", code, context))]);
  const [script] = given.rest;
  if (script === undefined || script === "-") return combine([...preloads, noScript(program, context)]);
  if (script.startsWith("npm:")) return combine([...preloads, npmSpec(script.slice("npm:".length))]);
  if (/^(?:jsr:|https?:)/.test(script)) return unresolved("It runs a module from JSR or a URL.");
  return combine([...preloads, javascriptFile(script, context)]);
}

export function pythonModule(module: string, context: Context): Launch {
  const searched = context.variables.PYTHONPATH?.split(/[;:]/).map((folder) => pathOf(folder, context)) ?? [];
  const roots = [context.cwd, join(context.cwd, "src"), ...searched];
  const scripts = pythonFilesOf(`${module}.__main__`, roots);
  if (scripts.length === 0) return installedProgram(module, context);
  return combine([...scripts.map((path) => fileLaunch(path, path, context)), { roots }]);
}

function runPython(args: string[], context: Context, start: Starter): Launch {
  const end = args.findIndex((arg) => /^-[a-zA-Z]*[mc]$/.test(arg));
  const { rest } = splitFlags(end < 0 ? args : args.slice(0, end), (flag) => ["-W", "-X"].includes(flag));
  const [script] = rest;
  if (script !== undefined && script !== "-") return fileLaunch(pathOf(script, context), script, context);
  if (end < 0) return noScript("python", context);
  const value = args[end + 1] ?? "";
  if (args[end]?.endsWith("c")) return inlineCode("python3", "-c", value, context);
  return /^(?:uv|pipx)$/.test(value) ? start.command(args.slice(end + 1), context) : pythonModule(value, context);
}

function runShell(program: string, args: string[], context: Context, start: Starter): Launch {
  const { flags, rest } = splitFlags(args, (flag) => /^-[a-z]*o$/i.test(flag));
  const [first] = rest;
  if (flags.some(([flag]) => /^-[a-z]*c[a-z]*$/.test(flag))) {
    const positional = Object.fromEntries(rest.slice(1).map((word, at) => [`${at}`, word]));
    return start.line(first ?? "", { ...context, variables: { ...context.variables, ...positional } });
  }
  if (first === undefined || first === "-" || /^<\(/.test(first) || flags.some(([flag]) => flag === "-s")) {
    return noScript(program, context);
  }
  return fileLaunch(pathOf(first, context), first, context);
}

/** The code rules read PowerShell. What it starts is found by its words, since there is no parser for it here. */
export function runPowerShellCode(code: string, context: Context, start: Starter): Launch {
  const started = code.split(/[;|\n{}]|&&/).flatMap((statement) => {
    const argv = (statement.match(/"[^"]*"|'[^']*'|[^\s"']+/g) ?? []).map((word) => word.replace(/^["']|["']$/g, ""));
    const [program = "", ...args] = /^[&.]$/.test(argv[0] ?? "") ? argv.slice(1) : argv;
    const startsCode = /^(?:npx|uvx?|node|python3?|bunx?|docker|npm|pnpm)(?:\.\w+)?$|\.(?:ps1|bat|cmd)$/i.test(program);
    return startsCode ? [start.command([program, ...args], context)] : [];
  });
  const isOneCommand = started.length === 1 && !/[;|\n{}(&>]/.test(code.replace(/^\s*&/, ""));
  const lines = isOneCommand ? [] : [`powershell -Command ${quoted(maskSecrets(code, context.secrets))}`];
  return combine([...started, { lines }]);
}

function runPowerShell(args: string[], context: Context, start: Starter): Launch {
  const takesValue = (flag: string): boolean =>
    /^-(?:ex\w*|ep|w|windowstyle|wd|workingdirectory|e|ec|enc\w*)$/i.test(flag);
  const { flags, rest } = splitFlags(args, takesValue);
  const encoded = flags.find(([flag]) => /^-(?:e|ec|enc\w*)$/i.test(flag))?.[1];
  if (encoded) return combine([{ lines: [`powershell -EncodedCommand ${quoted(encoded)}`] }]);
  const [first = ""] = rest;
  if (flags.some(([flag]) => /^-f(?:ile)?$/i.test(flag))) return fileLaunch(pathOf(first, context), first, context);
  return first ? runPowerShellCode(rest.join(" "), context, start) : noScript("PowerShell", context);
}

function runCmd(args: string[], context: Context, start: Starter): Launch {
  const rest = args.slice(args.findIndex((arg) => /^\/\/?[ck]$/i.test(arg)) + 1);
  const isSyntax = (word: string): boolean => /[&|<>]/.test(word) && !word.includes("://");
  if (rest.length > 1 && !rest.some(isSyntax)) return start.command(rest, context);
  const line = rest.length === 1 ? rest.join("") : rest.map((word) => (isSyntax(word) ? word : quoted(word))).join(" ");
  return start.line(line.replaceAll("\\", "/").replace(/(^|& *)set +(?="?\w+=)/gi, "$1"), context);
}

/** Undefined when the program is not an interpreter. */
export function resolveInterpreter(
  program: string,
  args: string[],
  context: Context,
  start: Starter,
): Launch | undefined {
  if (NODE.test(program) || program === "deno") return runJavaScript(program, args, context);
  if (PYTHON.test(program)) return runPython(args, context, start);
  if (SHELL.test(program) || program === "source" || program === ".") return runShell(program, args, context, start);
  if (POWERSHELL.test(program)) return runPowerShell(args, context, start);
  if (program === "cmd") return runCmd(args, context, start);
  if (program === "eval") return /^["']?\$\(/.test(args[0] ?? "") ? NOTHING : start.line(args.join(" "), context);
  if (!OTHER_INTERPRETER.test(program)) return undefined;
  const given = splitFlags(args, (flag) => /^-\w*[er]$/.test(flag));
  const codes = given.flags.filter(([flag]) => /^-\w*[er]$/.test(flag));
  if (codes.length > 0) return combine(codes.map(([flag, code]) => inlineCode(program, flag, code, context)));
  const [script] = given.rest;
  return script ? fileLaunch(pathOf(script, context), script, context) : noScript(program, context);
}
