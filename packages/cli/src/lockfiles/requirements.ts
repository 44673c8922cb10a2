import { existsSync, realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { isWithin, repositoryOf } from "../files/paths.ts";

/** Only such names are followed, so that an include cannot have a .env quoted in a report. */
const REQUIREMENTS_NAME = /\.(?:txt|in|pip)$/i;
const INCLUDE = /^(?:-[rc]|--requirement|--constraint)[\s=]*([^\s=]\S*)(?:\s+#.*)?$/;

export const includedBy = (line: string): string | undefined => INCLUDE.exec(line.trim())?.[1];

export const isRequirementsFile = (path: string): boolean => REQUIREMENTS_NAME.test(path);

/** A requirements file may well list nothing. Any other lockfile that is empty is broken. */
export const listsNothing = (text: string): boolean => text.split("\n").every((line) => /^\s*(?:#|$)/.test(line));

/**
 * The files within the tree that `-r` and `-c` lines name, and the text with those lines blanked.
 * Any other include stays, and so is reported as unchecked.
 */
export function takeIncludes(text: string, path: string, root: string): { text: string; included: string[] } {
  const top = realpathSync(repositoryOf(root) ?? root);
  const included: string[] = [];
  const lines = text.split("\n").map((line) => {
    const name = includedBy(line) ?? "";
    const file = resolve(dirname(path), name);
    const real = isRequirementsFile(name) && existsSync(file) ? realpathSync(file) : "";
    if (!isRequirementsFile(real) || !isWithin(top, real)) return line;
    included.push(file);
    return "";
  });
  return { text: lines.join("\n"), included };
}
