import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { pathWithin } from "../places.ts";
import { isFile, isNamedLikeCode, isScript } from "../scripts.ts";
import { isSecretFile, isSettingsFile } from "../secrets.ts";
import { type Context, combine, type Launch, unresolved } from "./launch.ts";

const VARIABLE = /\$\{(?:env:)?([\w/]+)(?::?-((?:[^{}]|\{[^{}]*\})*))?\}|\$(?:env:)?(\w+)|%(\w+)%|\{env:(\w+)\}/g;
const TOP_OF_REPOSITORY = /\$\(git (?:-C \S+ )?rev-parse --show-toplevel[^()]*\)/g;

export const programOf = (command: string): string =>
  (command.split(/[\\/]/).at(-1) ?? "").replace(/\.(?:exe|cmd|bat|ps1)$/i, "").toLowerCase();

/** Fills in the variables that are known, and the defaults of the others. */
export function expand(word: string, context: Context): string {
  const { root, cwd, variables } = context;
  return word
    .replace(TOP_OF_REPOSITORY, () => root)
    .replace(/\$\(pwd\)|\$\{PWD\}|\$PWD\b/g, () => cwd)
    .replace(/^~(?=$|[\\/])/, () => variables.HOME ?? "~")
    .replace(VARIABLE, (whole, braced?: string, fallback?: string, ...others: (string | undefined)[]) => {
      const name = braced ?? others.slice(0, 3).find(Boolean) ?? "";
      const value = Object.hasOwn(variables, name) ? variables[name] : undefined;
      return value ?? (fallback === undefined ? whole : expand(fallback, context));
    });
}

export const pathOf = (word: string, context: Context): string =>
  resolve(context.cwd, expand(word, context).replaceAll("\\", "/"));

/** A word that may be shown: it could be an argument that was taken for a file, and so a secret. */
export function shownFile(word: string): string {
  const name = word.split(/[\\/]/).slice(-2).join("/");
  return isNamedLikeCode(name) && /^[\w./-]{1,100}$/.test(name) ? ` (${name})` : "";
}

/** What a file that is run stands for. `isInterpreted`: a program reads it, so it needs no `#!` line. */
export function fileLaunch(path: string | undefined, word: string, context: Context, isInterpreted = true): Launch {
  if (!path || !isFile(path)) {
    return unresolved(`It runs a file that is not there${shownFile(word)}. Build or install it, and check again.`);
  }
  const real = realpathSync(path);
  const isOwn = pathWithin(realpathSync(context.root), real) !== undefined;
  const mayBeSent = isScript(path) || (isInterpreted && isOwn && !isSecretFile(real) && !isSettingsFile(real));
  if (mayBeSent) return combine([{ scripts: [path], roots: [context.cwd, context.root] }]);
  return combine([{ binaries: isSecretFile(real) ? [] : [path] }, unresolved("It runs a file that is not a script.")]);
}
