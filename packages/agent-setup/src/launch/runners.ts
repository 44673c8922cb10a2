// The programs that fetch a package and run it. A flag that is not listed may change what runs, so it is reported.
import { combine, type Launch, unresolved, words } from "./launch.ts";
import { nameOf, npmSpec, pypiSpec } from "./specs.ts";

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

const NPX: Runner = {
  commands: ["npx", "npm exec", "npm x", "pnpx", "pnpm dlx", "yarn dlx", "bunx", "bun x"],
  resolve: npmSpec,
  packageFlags: words("-p --package"),
  extraFlags: [],
  valueFlags: words("--cache --prefix --loglevel --reporter --allow-build"),
  registryFlags: words("--registry --userconfig"),
  switches: words(
    "-y --yes -q --quiet -s --silent --bun --no --no-install --prefer-online --prefer-offline --offline " +
      "--ignore-existing --ignore-scripts --no-audit --no-fund --no-update-notifier --legacy-peer-deps -f --force",
  ),
};

export const UV: Runner = {
  commands: ["uvx", "uv tool run", "pipx run"],
  resolve: pypiSpec,
  packageFlags: words("--from --spec"),
  extraFlags: words("-w --with"),
  valueFlags: words(
    "-p --python --python-preference --cache-dir --color --link-mode --refresh-package --env-file --prerelease --exclude-newer --directory",
  ),
  registryFlags: words("-i --index --index-url --default-index --extra-index-url -f --find-links"),
  switches: words(
    "-q --quiet -v --verbose -n --no-cache --isolated --refresh --reinstall -U --upgrade --offline --native-tls " +
      "--no-progress --no-config --no-env-file --managed-python --no-managed-python --compile-bytecode",
  ),
};

/** A runner's command line, taken apart. */
export interface Run {
  launch: Launch;
  /** Of the package that it runs, or of the program when a flag gives the package. */
  name: string;
  /** The package or program, and its arguments. */
  argv: string[];
  isProgramNamed?: boolean;
  /** The shell line of `npx -c`. */
  line?: string;
}

/** What a specifier stands for if it is a path on this machine. */
type LocalResolver = (spec: string, command: string | undefined) => Launch | undefined;

function readArguments(runner: Runner, args: string[], local: LocalResolver): Run {
  const rest = [...args];
  const [packages, extras, parts]: [string[], string[], Launch[]] = [[], [], []];
  let line: string | undefined;
  let isLost = false;
  while (!isLost && rest[0]?.startsWith("-")) {
    const [flag = "", ...attached] = rest.shift()?.split("=") ?? [];
    const value = (): string => (attached.length > 0 ? attached.join("=") : (rest.shift() ?? ""));
    if (flag === "--") break;
    if (runner.switches.includes(flag)) continue;
    if (runner.packageFlags.includes(flag)) packages.push(value());
    else if (runner.extraFlags.includes(flag)) extras.push(value());
    else if (runner.valueFlags.includes(flag)) value();
    else if (runner === NPX && (flag === "-c" || flag === "--call")) line = value();
    else if (runner.registryFlags.includes(flag)) {
      value();
      parts.push(unresolved(`With ${flag}, it may install other code than the service's registry holds.`));
    } else {
      parts.push(unresolved(`It has the flag ${flag.slice(0, 40)}, which may change what runs.`));
      // Without "=", the next argument may be the flag's value, and even a secret.
      isLost = attached.length === 0;
    }
  }
  const argv = isLost ? [] : rest;
  const [program] = argv;
  const isProgramNamed = packages.length > 0;
  if (!isProgramNamed && program) packages.push(program);
  if (packages.length === 0 && !isLost && line === undefined) parts.push(unresolved("It names no package."));
  const resolved = [...packages, ...extras].map((spec) => local(spec, program) ?? runner.resolve(spec));
  const name = isProgramNamed ? (program ?? "") : nameOf(resolved[0]?.sources[0]?.target.ref ?? "");
  return { launch: combine([...resolved, ...parts]), name, argv, isProgramNamed, line };
}

/** Undefined when the program is not a package runner. */
export function readRunner(program: string, args: string[], local: LocalResolver): Run | undefined {
  for (const runner of [NPX, UV]) {
    for (const [name, ...subcommand] of runner.commands.map(words)) {
      if (name !== program) continue;
      const start = args.findIndex((arg) => !arg.startsWith("-"));
      if (subcommand.length === 0) return readArguments(runner, args, local);
      if (subcommand.every((word, index) => args[start + index] === word)) {
        return readArguments(runner, args.toSpliced(start, subcommand.length), local);
      }
    }
  }
  return undefined;
}
