import { excerpt, invalidRequest } from "@cupel/contract";
import { ecosystemNamed } from "@cupel/ecosystems";
import type { Entries } from "../entries.ts";
import type { Format } from "../format.ts";
import { ADD_NAMED, notCovered } from "../identity/named.ts";
import { addNpm, splitName } from "../identity/npm.ts";
import { addPypi, pinnedVersion } from "../identity/pypi.ts";
import { notALockfile } from "../refusals.ts";
import { listOf, type Table, tableOf } from "../syntax/values.ts";

function addText(item: string, entries: Entries): void {
  const [, name, specifier] = /^([\w.-]+)\s*(?:\[[^\]]*\]\s*)?((?:==|[<>]|[~!]=).*)$/.exec(item) ?? [];
  if (name && specifier) {
    addPypi(entries, { name, version: pinnedVersion(specifier) });
  } else {
    const [npmName, version] = splitName(item);
    addNpm(entries, { name: npmName, version });
  }
}

function addObject(item: Table, index: number, entries: Entries): void {
  const { name } = item;
  const version = item.version ?? "";
  const ecosystem = item.ecosystem ?? "npm";
  if (typeof name !== "string" || typeof version !== "string" || typeof ecosystem !== "string") {
    throw invalidRequest(`packages[${index}] must be "name@version", "name==version" or { name, version } with texts.`);
  }
  const known = ecosystemNamed(ecosystem);
  if (known) ADD_NAMED[known.name](entries, { name: name.trim(), version });
  else entries.cannotVerify(name, version, notCovered(excerpt(ecosystem, 40)));
}

/** `{ packages: [...] }`. */
export const packageList: Format<Table> = {
  name: "packages",
  claims: (body) => Array.isArray(body.packages) && !("spdxVersion" in body),

  read(body, entries) {
    if ("content-hash" in body) throw notALockfile("The body looks like a composer.lock.");
    const items = listOf(body.packages);
    if (items.length === 0) throw invalidRequest("`packages` is empty. List at least one package.");
    for (const [index, item] of items.entries()) {
      if (typeof item === "string") addText(item.trim(), entries);
      else addObject(tableOf(item), index, entries);
    }
    return undefined;
  },
};
