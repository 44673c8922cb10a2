import { excerpt, invalidRequest } from "@cupel/contract";
import { PLATFORM, PLATFORM_FORM } from "@cupel/contract/platform";
import { ecosystemNamed, ecosystemOfPrefix, packageRef, splitRef } from "@cupel/ecosystems";
import type { Entries } from "../entries.ts";
import type { Format } from "../format.ts";
import { ADD_NAMED, notCovered } from "../identity/named.ts";
import { addNpm, splitName } from "../identity/npm.ts";
import { addComponent } from "../identity/purl.ts";
import { addPypi, pinnedVersion } from "../identity/pypi.ts";
import { notALockfile } from "../refusals.ts";
import { listOf, type Table, tableOf, textOf, textsOf } from "../syntax/values.ts";
import type { Via } from "../types.ts";

function addText(item: string, entries: Entries): void {
  const colon = item.indexOf(":");
  const prefixed = colon < 0 ? undefined : ecosystemOfPrefix(item.slice(0, colon));
  const [, name, specifier] = /^([\w.-]+)\s*(?:\[[^\]]*\]\s*)?((?:==|[<>]|[~!]=).*)$/.exec(item) ?? [];
  if (item.startsWith("pkg:")) {
    addComponent(entries, { name: "", purl: item });
  } else if (prefixed?.refPrefix) {
    const [ownName, version = ""] = splitRef(item.slice(colon + 1), prefixed.separator);
    ADD_NAMED[prefixed.name](entries, { name: ownName, version });
  } else if (name && specifier) {
    addPypi(entries, { name, version: pinnedVersion(specifier) });
  } else {
    const [npmName, version] = splitName(item);
    addNpm(entries, { name: npmName, version });
  }
}

const MOST_FILES = 100;
const MOST_PLATFORMS = 20;
const MOST_NAMES = 32;

const isText = (value: unknown): boolean => typeof value === "string";
const isTexts = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText);

/** What an item may say besides its identity, as an audit needs it. */
const DETAILS: Record<string, [takes: string, test: (value: unknown) => boolean]> = {
  integrity: ["a text", isText],
  workspace: ["a text", isText],
  line: ["a line number", (value) => Number.isInteger(value) && Number(value) > 0 && Number(value) < 2 ** 31],
  hashes: ["a list of texts", isTexts],
  via: [`a list of at most ${MOST_NAMES} names`, (value) => isTexts(value) && value.length <= MOST_NAMES],
  platforms: [
    `a list of at most ${MOST_PLATFORMS} platforms, each ${PLATFORM_FORM}`,
    (value) => isTexts(value) && value.length <= MOST_PLATFORMS && value.every((name) => PLATFORM.test(name)),
  ],
  files: [
    `a list of at most ${MOST_FILES} file names`,
    (value) =>
      isTexts(value) && value.length <= MOST_FILES && value.every((name) => /^[^\p{Cc}\p{Cs}]{1,255}$/u.test(name)),
  ],
};

function addObject(item: Table, index: number, entries: Entries, chains: Map<string, Via>): void {
  const { name } = item;
  const version = item.version ?? "";
  const ecosystem = item.ecosystem ?? "npm";
  if (typeof name !== "string" || typeof version !== "string" || typeof ecosystem !== "string") {
    throw invalidRequest(`packages[${index}] must be "name@version", "name==version" or { name, version } with texts.`);
  }
  for (const [key, [takes, test]] of Object.entries(DETAILS)) {
    if (item[key] !== undefined && item[key] !== null && !test(item[key])) {
      throw invalidRequest(`packages[${index}].${key} must be ${takes}.`);
    }
  }
  const known = ecosystemNamed(ecosystem);
  if (!known) {
    entries.cannotVerify(name, version, notCovered(excerpt(ecosystem, 40)));
    return;
  }
  const [locked] = ADD_NAMED[known.name](entries, {
    name: name.trim(),
    version,
    line: typeof item.line === "number" ? item.line : undefined,
    integrity: textOf(item.integrity),
    hashes: textsOf(item.hashes),
  });
  const [files, platforms] = [textsOf(item.files), textsOf(item.platforms)];
  if (locked?.ecosystem === "PyPI" && !locked.files && !locked.platforms) {
    if (files.length > 0) locked.files = files;
    else if (platforms.length > 0) locked.platforms = platforms;
  }
  if (!locked || !isTexts(item.via) || item.via.length === 0) return;
  const workspace = textOf(item.workspace);
  chains.set(packageRef(locked), {
    chain: item.via.map((step) => excerpt(step, 214)),
    workspace: workspace && excerpt(workspace, 214),
  });
}

/** `{ packages: [...] }`. */
export const packageList: Format<Table> = {
  name: "packages",
  claims: (body) => Array.isArray(body.packages) && !("spdxVersion" in body),

  read(body, entries) {
    if ("content-hash" in body) throw notALockfile("The body looks like a composer.lock.");
    const items = listOf(body.packages);
    if (items.length === 0) throw invalidRequest("`packages` is empty. List at least one package.");
    const chains = new Map<string, Via>();
    for (const [index, item] of items.entries()) {
      if (typeof item === "string") addText(item.trim(), entries);
      else addObject(tableOf(item), index, entries, chains);
    }
    return chains.size > 0 ? (wanted) => wanted.map((id) => chains.get(packageRef(id))) : undefined;
  },
};
