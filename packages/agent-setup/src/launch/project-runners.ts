// `npm run`, `uv run` and their kin, which start something of a project's own.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isFile, isNamedLikeCode } from "../scripts.ts";
import { splitFlags, valuesOf } from "./flags.ts";
import { runJavaScript } from "./interpreters.ts";
import { type Context, combine, type Launch, type Starter, unresolved, words } from "./launch.ts";
import { pathOf } from "./paths.ts";
import { PACKAGE_MANAGER } from "./programs.ts";
import { installedProgram, packageScripts } from "./project.ts";
import { UV } from "./runners.ts";
import { npmSpec, pypiSpec } from "./specs.ts";

const FOLDER_FLAGS = words("--prefix -C --dir --cwd --directory --project");
const WORKSPACE_FLAGS = words("--filter -F --workspace --package");
const UV_VALUES = [
  ...[...FOLDER_FLAGS, ...WORKSPACE_FLAGS, ...UV.valueFlags, ...UV.registryFlags, ...UV.extraFlags],
  ...words("--extra --group --only-group --no-group --with-editable --with-requirements --config-file"),
];

/** Flags may stand before a subcommand and after it. */
function withSubcommand(args: string[], values: string[], context: Context) {
  const before = splitFlags(args, (flag) => values.includes(flag));
  const [subcommand = "", ...others] = before.rest;
  const after = splitFlags(others, (flag) => values.includes(flag));
  const given = { flags: [...before.flags, ...after.flags], rest: after.rest };
  const cwd = pathOf(valuesOf(given, FOLDER_FLAGS).at(-1) ?? ".", context);
  return { subcommand, others, given, context: { ...context, cwd } };
}

function runPackageManager(program: string, args: string[], outer: Context, start: Starter): Launch {
  const {
    subcommand,
    others,
    given,
    context: here,
  } = withSubcommand(args, [...FOLDER_FLAGS, ...WORKSPACE_FLAGS], outer);
  const prefix = others.indexOf("--prefix");
  const context = prefix < 0 ? here : { ...here, cwd: pathOf(others[prefix + 1] ?? ".", outer) };
  if (subcommand === "exec") return start.command(given.rest, context);
  if (/^(?:i|install|add)$/.test(subcommand) && given.rest.length > 0) {
    return combine(given.rest.filter((arg) => !arg.startsWith("-")).map(npmSpec));
  }
  const name = /^run(?:-script)?$/.test(subcommand) ? (given.rest[0] ?? "") : subcommand;
  const lines = valuesOf(given, WORKSPACE_FLAGS).length > 0 ? [] : packageScripts(context.cwd, name);
  if (lines.length > 0) return combine(lines.map((line) => start.line(line, context)));
  const isFileOrCode = isNamedLikeCode(name) || isFile(pathOf(name, context)) || args.includes("-e");
  if (program === "bun" && isFileOrCode) return runJavaScript(program, args, context);
  if (program !== "npm" && /^(?:tsx|ts-node|node)$/.test(name))
    return start.command(args.slice(args.indexOf(name)), context);
  return installedProgram(program, context);
}

/** PEP 723: a script may list what `uv run` installs for it. */
function inlineDependencies(script: string): Launch[] {
  const block =
    /^# \/\/\/ script\s*$(.*?)^# \/\/\/\s*$/ms.exec(readFileSync(script, "utf8").slice(0, 20_000))?.[1] ?? "";
  const list = /dependencies\s*=\s*\[((?:"[^"]*"|'[^']*'|[^\]"'])*)/.exec(block)?.[1] ?? "";
  return [...list.matchAll(/"([^"]+)"|'([^']+)'/g)].map(([, a, b]) => pypiSpec((a ?? b ?? "").split(";")[0] ?? ""));
}

function runUv(args: string[], outer: Context, start: Starter): Launch {
  const { subcommand, given, context: moved } = withSubcommand(args, UV_VALUES, outer);
  if (subcommand !== "run") return installedProgram("uv", outer);
  const [first = ""] = given.rest;
  // Unlike --directory, --project leaves the working folder as it is.
  const staysHere =
    valuesOf(given, ["--directory"]).length === 0 && given.rest.some((arg) => isFile(pathOf(arg, outer)));
  const context = staysHere ? outer : moved;
  const isModule = given.flags.some(([flag]) => flag === "-m" || flag === "--module");
  const isPython = first.endsWith(".py") || given.flags.some(([flag]) => flag === "--script");
  const launch = start.command([...(isModule ? ["python", "-m"] : isPython ? ["python"] : []), ...given.rest], context);
  const added = valuesOf(given, UV.extraFlags)
    .flatMap((list) => list.split(/,(?=[a-z][^\]]*(?:\[|$))/i))
    .map(pypiSpec);
  const isAdded = added.some(({ sources }) => sources.some(({ target }) => target.ref.split("==")[0] === first));
  return combine([
    isAdded
      ? { ...launch, unchecked: launch.unchecked.filter((reason) => !reason.includes("installed program")) }
      : launch,
    ...added,
    ...(isPython ? launch.scripts.flatMap(inlineDependencies) : []),
    ...valuesOf(given, [...UV.registryFlags, "--with-requirements", "--with-editable"]).map(() =>
      unresolved("It installs packages from another index, a file or a folder."),
    ),
    { roots: [join(moved.cwd, "src")] },
  ]);
}

/** Undefined for any other program. */
export function resolveProjectRunner(
  program: string,
  args: string[],
  context: Context,
  start: Starter,
): Launch | undefined {
  if (PACKAGE_MANAGER.test(program)) return runPackageManager(program, args, context, start);
  return program === "uv" ? runUv(args, context, start) : undefined;
}
