// What a project's own manifests say that a name stands for.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isRecord } from "@cupel/contract/record";
import { decodeText } from "@cupel/runtime/decode";
import { ConfigError, readDocument, textsIn, valuesAt } from "../documents.ts";
import { isFile, javascriptAt } from "../scripts.ts";
import { type Context, combine, type Launch, unresolved } from "./launch.ts";

function manifestIn(folder: string, name: string): unknown {
  const path = join(folder, name);
  try {
    return isFile(path) ? readDocument(decodeText(readFileSync(path)), name).root : undefined;
  } catch (error) {
    if (error instanceof ConfigError) return undefined;
    throw error;
  }
}

function entryOf(manifest: unknown, table: string, name: string): string | undefined {
  const entries = valuesAt(manifest, table)[0]?.value;
  return isRecord(entries) && Object.hasOwn(entries, name) ? textsIn(entries[name])[0] : undefined;
}

/** The file that a package's folder starts as. */
export function mainOf(folder: string): string | undefined {
  const manifest = manifestIn(folder, "package.json");
  const [path] = ["bin", "bin/*", "main"]
    .flatMap((key) => valuesAt(manifest, key))
    .flatMap(({ value }) => textsIn(value));
  return path === undefined ? undefined : javascriptAt(join(folder, path));
}

/** The lines that `npm run NAME` runs. */
export function packageScripts(folder: string, name: string): string[] {
  const manifest = manifestIn(folder, "package.json");
  if (entryOf(manifest, "scripts", name) === undefined) return [];
  return [`pre${name}`, name, `post${name}`].flatMap((script) => entryOf(manifest, "scripts", script) ?? []);
}

/** The module behind a command of a Python project. Without a name, its first. */
export function pythonEntryPoint(folder: string, name?: string): string | undefined {
  const manifest = manifestIn(folder, "pyproject.toml");
  const entries = ["project/scripts/*", "tool/poetry/scripts/*"].flatMap((table) => valuesAt(manifest, table));
  return textsIn(entries.find(({ path }) => name === undefined || path.at(-1) === name)?.value)[0]?.split(":")[0];
}

/** A program that is looked up when it starts, so that the settings do not say what its code is. */
export function installedProgram(program: string, { isHook }: Context): Launch {
  const name = /^[a-z][a-z._-]{0,39}\d?$/i.test(program) ? ` (${program})` : "";
  return isHook
    ? combine([{ withheld: [`It runs an installed program${name}, which was not scanned.`] }])
    : unresolved(`It runs an installed program${name}. Scan its code with \`cupel scan\`.`);
}
