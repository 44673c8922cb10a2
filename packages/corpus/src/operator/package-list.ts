// A list of packages as an incident's write-up gives it, turned into indicators.
import { excerpt } from "@cupel/contract";
import { type Descriptor, ecosystemCalled, ecosystemOfPrefix, prefixedRef, readPurl } from "@cupel/ecosystems";
import { EVERY_VERSION } from "../versions.ts";
import { type Listed, listedIn } from "./list-layouts.ts";
import { indicatorsIn, type ReadIndicators } from "./read-file.ts";
import { type Row, textOfFile } from "./rows.ts";

export interface ListOptions {
  source: string;
  /** The prefix of the registry of the rows that name none. */
  registry?: string;
  /** A name without a version means all of its versions. */
  allVersions?: boolean;
}

/** Signs of a range are not among these, so they stay in the value, which is then refused. */
const SEPARATORS = /[\s,;|"'`()[\]]+|(?<![<>!~^=])=+|(?<=\w)@/;
const ALL = /^(?:\*|all|any)(?: versions?)?$/i;

const wordsIn = (text = ""): string[] => text.split(SEPARATORS).filter(Boolean);

/** The registry, if the row names one, the name and the versions. */
function partsOf(listed: Listed): [registry: string | undefined, name: string, versions: string[]] {
  const [, purl, rest] = /^["'`]?(pkg:[^\s,;|"'`]+)(.*)/is.exec(listed.purl ?? listed.name ?? "") ?? [];
  const read = purl ? readPurl(purl) : undefined;
  if (read) return [read.type, read.name, read.version ? [read.version] : wordsIn(listed.versions ?? rest)];

  const [first = "", ...versions] = [...wordsIn(listed.name), ...wordsIn(listed.versions)];
  const [, prefix, name = ""] = /^(?:(\w+):)?(.*)$/s.exec(first) ?? [];
  const registry = prefix ?? listed.ecosystem;
  const { namespace } = listed;
  const whole = namespace && !name.includes("/") ? `${namespace}/${name}` : name;
  return [registry, whole, versions.map((version) => version.replace(/^@/, ""))];
}

function rowsOf(listed: Listed, usual: Descriptor | undefined, { source, allVersions }: ListOptions): Row[] {
  const { line, namespace } = listed;
  const refuse = (problem: string): Row[] => [{ line, problem }];
  if (listed.problem) return refuse(listed.problem);
  const [registry, written, versions] = partsOf(listed);
  const ecosystem = registry ? ecosystemCalled(registry) : usual;
  const shown = `"${excerpt(written, 80)}"`;
  if (!ecosystem && registry) return refuse(`Cupel checks no ${excerpt(registry, 40)} packages; take the row out`);
  if (!ecosystem) return refuse(`${shown} names no registry; say which with --packages`);
  if (versions.length === 0 && !allVersions)
    return refuse(`${shown} has no version; if all are meant, add --all-versions`);

  const name = namespace && ecosystem.name === "npm" ? written.replace(/^@?/, "@") : written;
  return (versions.length === 0 || ALL.test(versions.join(" ")) ? [EVERY_VERSION] : versions).map((version) => {
    if (version === EVERY_VERSION && versions.length > 1 && !ALL.test(versions.join(" "))) {
      return { line, problem: `${shown} has a * among its versions` };
    }
    return { line, type: "package", source, value: prefixedRef({ ecosystem: ecosystem.name, name, version }) };
  });
}

export function readPackageList(bytes: Uint8Array, options: ListOptions): ReadIndicators {
  const usual = ecosystemOfPrefix(options.registry ?? "");
  return indicatorsIn(listedIn(textOfFile(bytes)).flatMap((listed) => rowsOf(listed, usual, options)));
}
