// Nearly every entry of a version 9 file has one of two shapes, which one pattern checks from end to end.
import { type Folds, USUAL } from "../../syntax/yaml-grammar.ts";
import type { YamlNode } from "../../syntax/yaml-node.ts";
import type { LockedPackage } from "../../types.ts";

const { word, key, scalar, flow } = USUAL;

const NAME = String.raw`\w[\w.-]*`;
const VERSION = String.raw`\d+\.\d+\.\d+(?:-[0-9A-Za-z.-]+)?`;
/** Well within what `addNpm` takes of a name, a version or a digest. */
const LONGEST = 200;
const RESOLUTION = "    resolution: {integrity: ";

/** The bound keeps the pattern's own stack small. */
const lines = (line: string): string => `(?:${line}\\n){1,1000}`;

/** No field here can change which package an entry stands for. */
const PACKAGE = String.raw`(?:${NAME}@${VERSION}|'@${NAME}/${NAME}@${VERSION}'):
    resolution: \{integrity: \w[\w+/=-]*\}
(?:${[
  `    (?:engines|cpu|os|libc|hasBin): (?:${word}|${flow})\\n`,
  `    peerDependencies:\\n${lines(`      ${key}: ${scalar}`)}`,
  `    peerDependenciesMeta:\\n${lines(`      ${key}:\\n        optional: true`)}`,
].join("|")}){0,8}`;

const SNAPSHOT = String.raw`${key}:(?: \{\}\n|\n(?:${[
  `    (?:optionalD|d)ependencies:\\n${lines(`      ${key}: ${key}`)}`,
  `    transitivePeerDependencies:\\n${lines(`      - ${key}`)}`,
  "    optional: true\\n",
].join("|")}){1,4})`;

export const USUAL_ENTRIES: Folds = new Map([
  ["packages:", USUAL.entry(PACKAGE)],
  ["snapshots:", USUAL.entry(SNAPSHOT)],
]);

/** The package of an entry of `packages` that has the usual shape. */
export function usualPackage({ key, line, folded }: YamlNode): LockedPackage | undefined {
  const end = folded?.indexOf("}") ?? -1;
  if (!folded || end > LONGEST || key.length > LONGEST) return undefined;
  const at = key.indexOf("@", 1);
  const integrity = folded.slice(RESOLUTION.length, end);
  return {
    ecosystem: "npm",
    name: key.slice(0, at),
    version: key.slice(at + 1),
    line,
    integrity,
    resolvedHost: undefined,
  };
}
