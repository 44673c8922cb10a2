// A list of packages as an incident's write-up gives it, turned into indicators.

import { IndicatorFileError, type ReadIndicators, readIndicators } from "@cupel/corpus/sync";
import { type Descriptor, ecosystemOfPrefix } from "@cupel/ecosystems";
import { decodeText } from "@cupel/runtime/decode";

const isHeader = ([name = "", ...rest]: string[]): boolean =>
  /^(?:package|name)/i.test(name) && /version/i.test(rest.join()) && !/\d/.test(rest.join());

/** Signs of a range are not among these, so they stay in the value, which is then refused. */
const SEPARATORS = /[\s,;|"'`()]+|(?<![<>!~^=])=+|(?<=\w)@/;

/** A name with no version gives one value too, which is then refused. */
function valuesIn(line: string, ecosystem: Descriptor): string[] {
  const words = line.replace(/^\s*[-*]\s|(?:^|\s)#.*/g, "").split(SEPARATORS);
  const [name, ...versions] = words.filter(Boolean);
  if (!name || /^[-:]+$/.test(name) || isHeader([name, ...versions])) return [];
  const prefixed = name.startsWith(`${ecosystem.prefix}:`) ? name : `${ecosystem.prefix}:${name}`;
  if (versions.length === 0) return [prefixed];
  return versions.map((version) => `${prefixed}${ecosystem.separator}${version.replace(/^@/, "")}`);
}

export function readPackageList(bytes: Uint8Array, registry: string, source: string): ReadIndicators {
  const ecosystem = ecosystemOfPrefix(registry);
  if (!ecosystem) throw new Error(`There is no registry named ${registry}.`);
  const rows = decodeText(bytes)
    .split("\n")
    .flatMap((text, index) => valuesIn(text, ecosystem).map((value) => ({ value, line: index + 1 })));
  try {
    return readIndicators(Buffer.from(JSON.stringify(rows.map(({ value }) => ({ type: "package", value, source })))));
  } catch (error) {
    if (!(error instanceof IndicatorFileError)) throw error;
    // The reader counts rows, and a line may give several.
    throw new IndicatorFileError(
      error.message.replace(/(?<=^ {2}line )\d+/gm, (row) => `${rows[Number(row) - 1]?.line}`),
    );
  }
}
