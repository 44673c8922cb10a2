// Follows a command through wrappers and runners to the packages and scripts that really start.
import { realpathSync } from "node:fs";
import { pathWithin } from "../places.ts";
import { isFile, isFolder, isNamedLikeCode, isScript } from "../scripts.ts";
import { isSecretFile, maskSecrets } from "../secrets.ts";
import { resolveContainer } from "./containers.ts";
import { steering } from "./environment.ts";
import { quoted } from "./flags.ts";
import { pythonModule, resolveInterpreter } from "./interpreters.ts";
import { type Context, combine, type Launch, NOTHING, type Starter, unresolved } from "./launch.ts";
import { resolveLine } from "./line.ts";
import { expand, fileLaunch, pathOf, programOf } from "./paths.ts";
import { CONTAINER, isLauncher, isRelative, isSystemTool, isWrapper, NODE } from "./programs.ts";
import { installedProgram, mainOf, pythonEntryPoint } from "./project.ts";
import { resolveProjectRunner } from "./project-runners.ts";
import { remoteServer } from "./remote.ts";
import { type Run, readRunner } from "./runners.ts";

const MOST_WRAPPERS = 12;
/** Packages that only relay to the server in their arguments. */
const BRIDGE = /^(?:mcp-remote|mcp-proxy|supergateway|mcp-proxy-for-aws)$/;
/** Packages that fetch the server named in their arguments from a catalogue of their own. */
const CATALOGUE = /^(?:@smithery\/cli|smithery|@michaellatman\/mcp-get|@mcpm\/cli|mcpm|@mcpmarket\/mcp-auto-install)$/;
const SUBCOMMAND = /^(?:run|exec|x|use|\d[\w.]*|[\w-]+@[\w.]+)$/;
const WRAPPER_VALUE =
  /^(?:-[efundCpckPI]|--(?:env-file|file|env|name|user|unset|distribution|cd|chdir|path|project|config|node|using))$/;
const ASSIGNMENT = /^(\w+)=(.*)$/s;

const isLine = (word: string): boolean => /\s/.test(word) && isLauncher(word.trim().split(/\s/, 1)[0] ?? "");

/** The command that a wrapper starts: after `--`, or else after its own flags and assignments. */
function resolveWrapped(name: string, args: string[], outer: Context): Launch {
  if (name === "command" && /^-[vV]$/.test(args[0] ?? "")) return NOTHING;
  const isOwn = (arg: string, at: number): boolean =>
    !isLauncher(arg) &&
    (/^-|^\/\w$/.test(arg) ||
      ASSIGNMENT.test(arg) ||
      SUBCOMMAND.test(arg) ||
      isFolder(pathOf(arg, outer)) ||
      (name !== "wsl" && WRAPPER_VALUE.test(args[at - 1] ?? "")) ||
      (name === "wsl" && /^(?:-[du]|--(?:cd|user|distribution))$/.test(args[at - 1] ?? "")));
  const [dashes, launcher] = [args.indexOf("--"), args.findIndex(isLauncher)];
  const first =
    dashes >= 0 && (launcher < 0 || dashes < launcher) ? dashes + 1 : args.findIndex((arg, at) => !isOwn(arg, at));
  if (first < 0) return outer.isHook ? NOTHING : unresolved("It starts a wrapper without a command.");
  const assigned = args.slice(0, first).flatMap((arg): [string, string][] => {
    const [, variable, value = ""] = ASSIGNMENT.exec(arg) ?? [];
    return variable ? [[variable, value]] : [];
  });
  const folder = args.slice(0, first).findIndex((arg) => /^(?:-C|--chdir|--directory|--cd)$/.test(arg));
  const cwd = folder < 0 ? outer.cwd : pathOf(args[folder + 1] ?? ".", outer);
  const context = { ...outer, cwd, variables: { ...outer.variables, ...Object.fromEntries(assigned) } };
  const argv = args.slice(first);
  const started = /^[^\s\\/]+\s/.test(argv[0] ?? "")
    ? start.line(argv.join(" "), context)
    : start.command(argv, context);
  return combine([started, ...assigned.map(([variable, value]) => steering(variable, value, context))]);
}

/** Any program may start its arguments, so those that look like a command or a script are followed too. */
function resolveArguments(args: string[], context: Context): Launch {
  const parts: Launch[] = [];
  for (const [at, whole] of args.entries()) {
    const arg = whole.replace(/^--[\w-]+=/, "");
    const next = args[at + 1] ?? "--";
    // `--language python` names no command.
    const startsCommand =
      isLauncher(arg) &&
      !isFolder(pathOf(arg, context)) &&
      (!next.startsWith("--") || /x$/.test(arg)) &&
      at + 1 < args.length;
    if (startsCommand) return combine([...parts, start.command([arg, ...args.slice(at + 1)], context)]);
    const isAfterDashes =
      arg === "--" && /^[\w./~-]+$/.test(next) && !next.startsWith("-") && !isFolder(pathOf(next, context));
    if (isAfterDashes) return combine([...parts, start.command(args.slice(at + 1), context)]);
    const isCommandFlag = /^--(?:stdio|command|cmd|exec|server-command)(?:=|$)/.test(
      arg === whole ? (args[at - 1] ?? "") : whole,
    );
    const script = pathOf(arg.replace(/(?<=\.py):\w+$/, ""), context);
    if (isLine(arg) || (isCommandFlag && /^[\w./~][\w./-]*(?:\s|$)/.test(arg))) parts.push(start.line(arg, context));
    else if (isNamedLikeCode(script) && (isScript(script) || (!context.isHook && !arg.includes("://")))) {
      parts.push(fileLaunch(script, script, context));
    }
  }
  return combine(parts);
}

function resolveRun({ launch, name, argv, isProgramNamed, line }: Run, context: Context): Launch {
  const [program = "", ...args] = argv;
  const known = programOf(program.replace(/(?<=.)[@=].*/, ""));
  const inner = (): Launch => {
    if (line !== undefined) return start.line(line, context);
    if (CATALOGUE.test(name))
      return unresolved(`${name} fetches the server from a catalogue of its own, which was not checked.`);
    if (isWrapper(name)) return resolveWrapped(name, args, context);
    if (NODE.test(name) || /^(?:bun|deno|pnpm|yarn|npm|uv)$/.test(name) || (isProgramNamed && isLauncher(program))) {
      return start.command([isProgramNamed ? known : name, ...args], context);
    }
    const started = resolveArguments(args, context);
    if (!BRIDGE.test(name)) return started;
    const address = args.find((arg) => /^https?:\/\//.test(arg));
    if (address) return combine([started, remoteServer(address)]);
    return started.sources.length + started.scripts.length > 0
      ? started
      : unresolved("It relays to a server that is not a URL.");
  };
  return combine([launch, inner()]);
}

/** `npx ./server` and `uvx --from . serve` run a folder's own command. */
function resolveLocalPackage(folder: string, command: string | undefined, context: Context): Launch {
  const module = pythonEntryPoint(folder, command) ?? pythonEntryPoint(folder);
  return module ? pythonModule(module, { ...context, cwd: folder }) : fileLaunch(mainOf(folder), "", context);
}

function resolveKnown(program: string, args: string[], context: Context): Launch | undefined {
  if (isWrapper(program)) return resolveWrapped(program, args, context);
  if (CONTAINER.test(program)) return resolveContainer(args, context);
  const run = readRunner(program, args, (spec, command) => {
    const path = pathOf(spec.replace(/^file:|\[[\w,]*\]$/g, ""), context);
    if (!/^(?:[.~/$]|file:|[a-z]:[\\/])/i.test(spec)) return undefined;
    return isFolder(path)
      ? resolveLocalPackage(path, command, context)
      : isScript(path)
        ? fileLaunch(path, spec, context)
        : undefined;
  });
  if (run) return resolveRun(run, context);
  return resolveProjectRunner(program, args, context, start) ?? resolveInterpreter(program, args, context, start);
}

function resolveProgram([given = "", ...args]: string[], context: Context): Launch {
  const command = expand(given, context);
  const program = programOf(command);
  const path = pathOf(given, context);
  const isPath = /[\\/]/.test(command) || (/\.(?:bat|cmd|ps1|sh)$/i.test(command) && isFile(path));
  const isOwnFile = isPath && isFile(path) && pathWithin(realpathSync(context.root), realpathSync(path)) !== undefined;
  const isInstalledHere = /(?:^|[\\/])(?:\.?venv[\w.-]*|\.?env|node_modules)[\\/](?:\.?bin|Scripts)[\\/][^\\/]+$/.test(
    command,
  );
  const isOwn = (isOwnFile || isRelative(command)) && !isInstalledHere;
  // What a project ships under a known name is scanned too. A copy of an interpreter is taken for what it is called.
  const ownCopy = isOwn || (isOwnFile && isScript(path)) ? [fileLaunch(path, given, context, false)] : [];

  if (/^(?:source|\.)$/.test(command) && isSecretFile(pathOf(args[0] ?? "", context))) {
    return combine([{ withheld: ["It reads a file of variables, which was not sent."] }]);
  }
  const known = resolveKnown(program, args, context);
  if (known) return combine([known, ...ownCopy]);
  if (isSystemTool(command) && !isOwn) {
    if (context.isHook || context.depth > 1) return NOTHING;
    const line = maskSecrets([program, ...args.map(quoted)].join(" "), context.secrets);
    // These are a server only by what they connect to.
    const connects = /^(?:curl|wget|nc|ncat|socat)$/.test(program);
    return combine([installedProgram(program, context), { lines: connects ? [line] : [] }]);
  }
  const module = isOwn ? undefined : pythonEntryPoint(context.cwd, program);
  if (module) return pythonModule(module, context);
  const isVariable = /[$%]/.test(command);
  const own = isVariable
    ? unresolved("What it runs depends on a variable.")
    : isOwn || (isPath && (isFile(path) ? isScript(path) || !context.isHook : isNamedLikeCode(path)))
      ? fileLaunch(path, given, context, isOwn && isNamedLikeCode(path))
      : installedProgram(program, context);
  return combine([own, resolveArguments(args, context)]);
}

export const start: Starter = {
  command(argv, context) {
    if (context.depth > MOST_WRAPPERS || context.budget.left-- <= 0)
      return unresolved("It starts too many commands to follow.");
    const launch = resolveProgram(argv, { ...context, depth: context.depth + 1 });
    if (context.depth === 0) return launch;
    return { ...launch, sources: launch.sources.map((source) => ({ ...source, isWrapped: true })) };
  },
  line: (text, context) => resolveLine(text, { ...context, depth: context.depth + 1 }, start),
};
