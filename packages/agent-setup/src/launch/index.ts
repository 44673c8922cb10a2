import { isRecord } from "@cupel/contract/record";
import { combine, type Launch, unresolved } from "./launch.ts";
import { remoteServer } from "./remote.ts";
import { resolveRunner } from "./runners.ts";

/** Variables that load other code, or fetch the package from elsewhere. */
const STEERING =
  /^(?:NODE_OPTIONS|LD_PRELOAD|DYLD_INSERT_LIBRARIES|BASH_ENV|PYTHONPATH|(?:npm|bun)_config_.*(?:registry|userconfig|script.shell|node.options)|(?:UV|PIP)_.*(?:INDEX|INDEX_URL|FIND_LINKS))$/i;
const SHELL_SYNTAX = /[;&|<>`$\n]/;
const MOST_WRAPPERS = 4;

const programOf = (command: string): string =>
  (command.split(/[\\/]/).at(-1) ?? "").replace(/\.(?:exe|cmd|bat|ps1)$/i, "").toLowerCase();

const splitWords = (line: string): string[] =>
  (line.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? []).map((word) => word.replace(/["']/g, ""));

const steering = (names: string[]): Launch[] =>
  names
    .filter((name) => name.length < 100 && STEERING.test(name))
    .map((name) => unresolved(`It sets ${name}, which may change what runs.`));

function resolveLine(line: string, depth: number): Launch {
  if (SHELL_SYNTAX.test(line)) return unresolved("It runs a shell script. Read that by hand.");
  return resolveCommand(["env", ...splitWords(line)], depth);
}

function resolveCommand([command = "", ...args]: string[], depth: number): Launch {
  const program = programOf(command);
  if (depth > MOST_WRAPPERS) return unresolved("Its command is wrapped too many times.");
  if (program === "env") {
    const start = args.findIndex((arg) => !/^\w+=/.test(arg));
    const names = args.slice(0, start).map((arg) => arg.split("=", 1)[0] ?? "");
    if (start >= 0) return combine([resolveCommand(args.slice(start), depth + 1), ...steering(names)]);
  }
  const script = args.findIndex((arg) => /^(?:\/[ck]|-l?c)$/i.test(arg));
  if (script >= 0 && ["cmd", "sh", "bash", "zsh"].includes(program)) {
    return resolveLine(program === "cmd" ? args.slice(script + 1).join(" ") : (args[script + 1] ?? ""), depth + 1);
  }
  const launch = resolveRunner(program, args);
  if (!launch) {
    if (program === "docker" || program === "podman") return unresolved("It runs a container image.");
    const name = /^[\w.-]{1,40}$/.test(program) ? ` (${program})` : "";
    return unresolved(`It runs a local program${name}. Scan its code with \`cupel scan FOLDER\`.`);
  }
  // A project can ship a program of its own under a runner's name.
  const isRelative = /[\\/]/.test(command) && !/^(?:[\\/~]|[a-z]:)/i.test(command);
  return isRelative ? combine([launch, unresolved(`Its ${program} is a file of the project's own.`)]) : launch;
}

function localServer({ command, args = [], env }: Record<string, unknown>): Launch {
  if (typeof command !== "string" || !Array.isArray(args)) return unresolved("Its command or args are malformed.");
  const given = args.map((arg) => (typeof arg === "object" ? "" : String(arg)));
  // Some clients take a whole command line here. A path may hold spaces too, but not before its first slash.
  const isLine = /^[^\s\\/]+\s/.test(command.trim());
  const launch = isLine ? resolveLine([command, ...given].join(" "), 0) : resolveCommand([command.trim(), ...given], 0);
  return combine([launch, ...steering(isRecord(env) ? Object.keys(env) : [])]);
}

/** What a server's entry would run or connect to. Nothing is run to find out. */
export function resolveServer(entry: unknown): Launch {
  if (!isRecord(entry)) return unresolved("Its entry is not an object.");
  const addresses = [entry.url, entry.serverUrl, entry.httpUrl].filter(Boolean);
  // Clients differ on which wins, so an entry with both is checked both ways.
  const launches = [
    ...addresses.map((url) => (typeof url === "string" ? remoteServer(url) : unresolved("Its address is not a URL."))),
    ...(entry.command ? [localServer(entry)] : []),
    ...(entry.headersHelper ? [unresolved("Its headersHelper runs a command.")] : []),
  ];
  return launches.length > 0 ? combine(launches) : unresolved("Its entry has neither a command nor a URL.");
}
