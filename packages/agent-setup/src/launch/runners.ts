// The programs that fetch a package and run it. A flag that is not listed may change what runs, so it is reported.
import { combine, type Launch, unresolved } from "./launch.ts";
import { remoteServer } from "./remote.ts";
import { npmSpec, pypiSpec } from "./specs.ts";

interface Runner {
  /** The command lines that start it. */
  commands: string[];
  resolve(spec: string): Launch;
  /** Flags whose value is the package, so that the first argument is only a program in it. */
  packageFlags: string[];
  /** Flags whose value is a further package. */
  extraFlags: string[];
  /** Flags that take a value and leave the package as it is. */
  valueFlags: string[];
  /** Flags whose value chooses another registry. */
  registryFlags: string[];
  switches: string[];
}

const words = (text: string): string[] => text.split(" ");

const RUNNERS: Runner[] = [
  {
    commands: ["npx", "npm exec", "npm x", "pnpx", "pnpm dlx", "yarn dlx", "bunx", "bun x"],
    resolve: npmSpec,
    packageFlags: words("-p --package"),
    extraFlags: [],
    valueFlags: words("--cache --loglevel --reporter --allow-build"),
    registryFlags: words("--registry --userconfig"),
    switches: words(
      "-y --yes -q --quiet -s --silent --bun --no --no-install --prefer-online --prefer-offline --offline " +
        "--ignore-existing --ignore-scripts --no-audit --no-fund --no-update-notifier --legacy-peer-deps -f --force",
    ),
  },
  {
    commands: ["uvx", "uv tool run", "pipx run"],
    resolve: pypiSpec,
    packageFlags: words("--from --spec"),
    extraFlags: words("-w --with"),
    valueFlags: words("-p --python --python-preference --cache-dir --color --link-mode --refresh-package --env-file"),
    registryFlags: words("-i --index --index-url --default-index --extra-index-url -f --find-links"),
    switches: words(
      "-q --quiet -v --verbose -n --no-cache --isolated --refresh --reinstall -U --upgrade --offline --native-tls " +
        "--no-progress --no-config --no-env-file --managed-python --no-managed-python --compile-bytecode",
    ),
  },
];

/** Packages that only relay to the remote server in their arguments. */
const BRIDGE = /^(?:mcp-remote|mcp-proxy|supergateway)(?:$|[@=])/;

function bridged(launch: Launch, args: string[]): Launch {
  if (!launch.sources.some(({ target }) => BRIDGE.test(target.ref))) return launch;
  const address = args.find((arg) => /^https?:\/\//.test(arg));
  return combine([launch, address ? remoteServer(address) : unresolved("It relays to a server that is not a URL.")]);
}

function readArguments(runner: Runner, args: string[]): Launch {
  const rest = [...args];
  const parts: Launch[] = [];
  let hasPackage = false;
  while (rest[0]?.startsWith("-")) {
    const [flag = "", ...attached] = rest.shift()?.split("=") ?? [];
    const value = (): string => (attached.length > 0 ? attached.join("=") : (rest.shift() ?? ""));
    if (flag === "--") break;
    if (runner.switches.includes(flag)) continue;
    if (runner.packageFlags.includes(flag) || runner.extraFlags.includes(flag)) {
      hasPackage ||= runner.packageFlags.includes(flag);
      parts.push(runner.resolve(value()));
    } else if (runner.valueFlags.includes(flag)) {
      value();
    } else if (runner.registryFlags.includes(flag)) {
      value();
      parts.push(unresolved(`With ${flag}, it may install other code than the service's registry holds.`));
    } else {
      const reason = `It has the flag ${flag.slice(0, 40)}, which may change what runs.`;
      // Without "=", the next argument may be the flag's value, and even a secret.
      if (attached.length === 0) return combine([...parts, unresolved(reason)]);
      parts.push(unresolved(reason));
    }
  }
  const program = rest.shift();
  if (!hasPackage) parts.unshift(program ? runner.resolve(program) : unresolved("It names no package."));
  else if (/^(?:node|python[\d.]*|sh|bash)$/.test(program ?? "")) parts.push(unresolved(`It also runs ${program}.`));
  return bridged(combine(parts), rest);
}

/** Undefined when the program is not a package runner. */
export function resolveRunner(program: string, args: string[]): Launch | undefined {
  for (const runner of RUNNERS) {
    for (const [name, ...subcommand] of runner.commands.map(words)) {
      if (name !== program) continue;
      const start = subcommand.length > 0 ? args.findIndex((arg) => !runner.switches.includes(arg)) : 0;
      if (subcommand.every((word, index) => args[start + index] === word)) {
        return readArguments(runner, args.slice(start + subcommand.length));
      }
    }
  }
  return undefined;
}
