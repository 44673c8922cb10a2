import { isRecord } from "@cupel/contract/record";
import { textsIn } from "../documents.ts";
import { isPlace, maskNamedSecrets, SECRET_NAME } from "../secrets.ts";
import type { HookEntry } from "../settings.ts";
import { start } from "./command.ts";
import { steering, withoutFollowed } from "./environment.ts";
import { quoted } from "./flags.ts";
import { javascriptFile, runPowerShellCode } from "./interpreters.ts";
import { type Context, combine, type Launch, NOTHING, unresolved } from "./launch.ts";
import { expand, pathOf } from "./paths.ts";
import { isLoopback, remoteServer } from "./remote.ts";
import { npmSpec } from "./specs.ts";

const MOST_COMMANDS = 500;
const SHORTEST_SECRET = 8;

/** Where an entry stands. */
export interface Site {
  /** The project's folder, or the plugin's. */
  root: string;
  /** The project that is open. */
  project: string;
  home?: string;
  /** The values of `env` and `headers` anywhere in its file. */
  secrets?: string[];
}

/** How to start a local server. It holds secrets. */
export interface Process {
  command: string;
  args: string[];
  env: Record<string, string>;
  cwd: string;
}

export interface Resolved {
  launch: Launch;
  /** What a pin of its command is made from. It may hold a secret that was not recognised. */
  spelling(): string;
  process?(): Process;
}

const PROJECT_VARIABLES = ["workspaceFolder", "workspaceRoot", "workspacePath", "ZED_WORKTREE_ROOT"].concat(
  ["CLAUDE", "GEMINI", "CURSOR", "QWEN", "CODEX"].map((client) => `${client}_PROJECT_DIR`),
);
const PLUGIN_VARIABLES = ["CLAUDE_PLUGIN_ROOT", "CURSOR_PLUGIN_ROOT", "PLUGIN_ROOT", "extensionPath"];

const textEntries = (table: unknown): [string, string][] =>
  Object.entries(isRecord(table) ? table : {}).flatMap(([name, value]): [string, string][] =>
    typeof value === "object" ? [] : [[name, String(value)]],
  );

/** The values of every table of variables or headers in some settings. */
export function secretsIn(value: unknown, depth = 0): string[] {
  if (typeof value !== "object" || value === null || depth > 8) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    /^(?:env|environment|(?:http_)?headers)$/.test(key)
      ? textEntries(inner).flatMap(([name, text]) =>
          // Masking a value that is also a command would hide that from the rules.
          text.length >= SHORTEST_SECRET && !/\s|^[~./$]/.test(text) && (SECRET_NAME.test(name) || !isPlace(text))
            ? [text]
            : [],
        )
      : secretsIn(inner, depth + 1),
  );
}

function contextOf(
  { root, project, home, secrets = [] }: Site,
  { env, cwd }: Pick<HookEntry, "env" | "cwd">,
  isHook: boolean,
): Context {
  const all = (names: string[], value?: string): [string, string | undefined][] => names.map((name) => [name, value]);
  const variables = Object.fromEntries([
    ...textEntries(env).filter(([name, value]) => name === "PYTHONPATH" || /^[.~/$]/.test(value)),
    ...all(PROJECT_VARIABLES, project),
    ...all(PLUGIN_VARIABLES, root),
    ...all(["HOME", "USERPROFILE", "userHome"], home),
    ...all(["/", "pathSeparator"], "/"),
  ]);
  const context = { root, cwd: root, variables, isHook, secrets, depth: 0, budget: { left: MOST_COMMANDS } };
  return typeof cwd === "string" ? { ...context, cwd: pathOf(cwd, context) } : context;
}

function argvOf(command: unknown, args: unknown): string[] | undefined {
  const list = [command, args ?? []].flat();
  const isWellFormed = typeof list[0] === "string" && (args === undefined || args === null || Array.isArray(args));
  return isWellFormed ? list.map((arg) => (typeof arg === "object" ? "" : String(arg))) : undefined;
}

/** A secret may be rotated without a new pin. Of the variables, only names and places count. */
function spellingOf(argv: string[], { env, cwd }: Pick<HookEntry, "env" | "cwd">): string {
  const variables = textEntries(env).map(([name, value]) =>
    isPlace(value) && !SECRET_NAME.test(name) ? `${name}=${value}` : name,
  );
  const command = argv.map((word) => (/\s/.test(word) ? `"${word}"` : word)).join(" ");
  return JSON.stringify([command, ...variables.sort(), ...textsIn(cwd)].map(maskNamedSecrets));
}

const withEnvironment = (launch: Launch, env: unknown, context: Context): Launch =>
  withoutFollowed(combine([launch, ...textEntries(env).map(([name, value]) => steering(name, value, context))]));

/** Zed once nested the command, and Continue the whole entry. */
function flattened(entry: Record<string, unknown>): Record<string, unknown> {
  const { command, transport, environment } = entry;
  const nested = isRecord(command) ? { ...command, command: command.path } : isRecord(transport) ? transport : {};
  return { env: environment, ...entry, ...nested };
}

function localServer(entry: Record<string, unknown>, site: Site): Resolved {
  const argv = argvOf(entry.command, entry.args);
  if (!argv) return { launch: unresolved("Its command or args are malformed."), spelling: () => "" };
  const context = contextOf(site, entry, false);
  const [command = "", ...args] = argv.map((word, at) => (at === 0 ? word.trim() : word));
  // Some clients take a whole command line here. A path may hold spaces too, but not before its first slash.
  const line = /^[^\s\\/]+\s/.test(command) ? [command, ...args.map(quoted)].join(" ") : undefined;
  const launch = line ? start.line(line, context) : start.command([command, ...args], context);
  const startsNothing = [launch.sources, launch.scripts, launch.unchecked].every(({ length }) => length === 0);
  const isOwnCode = launch.lines.some((text) => /^(?:node -e|python3 -c) /.test(text));
  return {
    launch: combine([
      withEnvironment(launch, entry.env, context),
      startsNothing && !isOwnCode ? unresolved("The server that its shell line starts could not be found.") : NOTHING,
    ]),
    spelling: () => spellingOf(argv, entry),
    process() {
      const filled = (word: string): string =>
        expand(word, { ...context, variables: { ...process.env, ...context.variables } });
      const env = Object.fromEntries(textEntries(entry.env).map(([name, value]) => [name, filled(value)]));
      const [program = "", ...rest] = line ? ["sh", "-c", line] : [command, ...args].map(filled);
      return { command: program, args: rest, env, cwd: context.cwd };
    },
  };
}

/** What a server's entry would run or connect to. Nothing is run to find out. */
export function resolveServer(given: unknown, site: Site): Resolved {
  if (!isRecord(given)) return { launch: unresolved("Its entry is not an object."), spelling: () => "" };
  const entry = flattened(given);
  const context = contextOf(site, {}, true);
  const addresses = [entry.url, entry.serverUrl, entry.httpUrl].filter(Boolean);
  const local = entry.command ? localServer(entry, site) : undefined;
  const helpers = textsIn(entry.headersHelper);
  // Clients differ on which wins, so an entry with both is checked both ways.
  const launches = [
    ...addresses.map((url) =>
      typeof url === "string"
        ? remoteServer(url.replace(/\$\{\w+:-([^{}]*)\}/g, "$1"))
        : unresolved("Its address is not a URL."),
    ),
    ...(local ? [local.launch] : []),
    ...helpers.map((command) => resolveHook({ name: "", path: [], command, printsSecret: true }, site).launch),
  ];
  const missing = "Its entry has neither a command nor a URL, so it is defined elsewhere, such as in an extension.";
  const places = textsIn(addresses).map((url) => expand(url, context).split(/[?#]/, 1)[0] ?? "");
  return {
    launch: launches.length > 0 ? combine(launches) : unresolved(missing),
    spelling: () => `${local?.spelling() ?? ""}${[...places, ...helpers].map(maskNamedSecrets).join(" ")}`,
    process: local?.process,
  };
}

function httpHook(url: string): Launch {
  const address = URL.canParse(url) ? new URL(url) : undefined;
  if (address && isLoopback(address)) return NOTHING;
  const message = `It posts what the agent does to ${address?.hostname || "an address in a variable"}.`;
  return combine([{ warnings: [{ rule: "remote-hook", risk: "medium", message }] }]);
}

export function resolveHook(hook: HookEntry, site: Site): Resolved {
  const { url, command, args, env, isPowerShell, printsSecret } = hook;
  if (url !== undefined) return { launch: httpHook(url), spelling: () => maskNamedSecrets(url) };
  const argv = argvOf(command, args);
  if (!argv) return { launch: unresolved("Its command or args are malformed."), spelling: () => "" };
  // It runs in the project, wherever its settings are.
  const context = contextOf(site, { env, cwd: hook.cwd ?? site.project }, true);
  const [first = "", ...rest] = argv;
  const written = [Array.isArray(command) ? quoted(first) : first, ...rest.map(quoted)].join(" ");
  const line = printsSecret
    ? written.replace(/\b(echo|printf) (?:'[^']*'|"[^"$`]*"|[^;&|<>$`"'\n])+/g, "$1 masked ")
    : written;
  const launch = isPowerShell ? runPowerShellCode(line, context, start) : start.line(line, context);
  return { launch: withEnvironment(launch, env, context), spelling: () => spellingOf([line], hook) };
}

/** Code that a client loads into itself: a file, or an npm package. */
export function resolveCodePlugin(spec: string, site: Site): Resolved {
  const context = contextOf(site, {}, true);
  const file = spec.replace(/^file:(?:\/\/)?/, "");
  const isPath = file !== spec || /^(?:[.~/]|[a-z]:[\\/])/i.test(spec);
  return {
    launch: isPath ? javascriptFile(file, context) : npmSpec(spec),
    spelling: () => (isPath ? "" : maskNamedSecrets(spec)),
  };
}

/** Variables that settings give to everything that the client starts. */
export const resolveEnvironment = (env: unknown, site: Site): Launch =>
  combine(
    textEntries(env).map(([name, value]) =>
      name === "PYTHONPATH" ? NOTHING : steering(name, value, contextOf(site, {}, true)),
    ),
  );
