// Conda's own packages are named as skipped. Those that it has pip install come from PyPI, and are checked.
import { REASONS } from "../entries.ts";
import { addDirect, addPypi } from "../identity/pypi.ts";
import { malformed } from "../refusals.ts";
import { parseYaml } from "../syntax/yaml-library.ts";
import { childrenOf, type YamlNode } from "../syntax/yaml-node.ts";
import type { Declarations, ManifestReader } from "./manifest.ts";
import { addWanted, skipConda } from "./python.ts";

const itemsOf = (text: string, section: string): readonly YamlNode[] =>
  parseYaml(text).flatMap((root) => childrenOf(root, [section]));

export const condaEnvironment: ManifestReader = (text, found) => {
  // Many other tools have an environment.yml.
  if (!/^dependencies:\s*(?:#.*\s*)*[-[]/m.test(text)) return;
  for (const item of itemsOf(text, "dependencies")) {
    if (item.text) skipConda(found.required, /^(?:.*::)?([\w.-]+)/.exec(item.text)?.[1] ?? item.text);
    for (const { text: requirement, line } of childrenOf(item, ["pip"]))
      if (requirement) addWanted(requirement, line, found);
  }
};

/** `location` is a wheel or an sdist on an index, or else a folder or a repository. */
function addFromPip(item: YamlNode, location: string, { required }: Declarations): void {
  const [name = "", version] = [item.get("name")?.text, item.get("version")?.text];
  if (location && !/^https?:.*\.(?:whl|tar\.gz|zip)(?:#|$)/.test(location))
    addDirect(required, name, location, item.line);
  else addPypi(required, { name, version, files: [location], index: location, line: item.line });
}

function lockedItems(text: string, section: string): readonly YamlNode[] {
  if (!/^version:/m.test(text)) throw malformed("lockfile content", "it has no version");
  return itemsOf(text, section);
}

export const condaLock: ManifestReader = (text, found) => {
  for (const item of lockedItems(text, "package")) {
    if (item.get("manager")?.text === "conda") skipConda(found.required, item.get("name")?.text ?? "");
    else addFromPip(item, item.get("url")?.text ?? "", found);
  }
  if (!/^package:/m.test(text)) found.required.seemsCut("it has no packages");
};

/** Up to version 5 an item says its `kind`; later ones start with `conda:` or `pypi:` and the address. */
export const pixiLock: ManifestReader = (text, found) => {
  for (const item of lockedItems(text, "packages")) {
    const first = item.children[0]?.key ?? "";
    const kind =
      item.get("kind")?.text ?? item.get("manager")?.text ?? ["pypi", "conda"].find((key) => item.get(key)) ?? first;
    const location = (item.get(kind) ?? item.get("url") ?? item.get("path"))?.text ?? "";
    const name =
      item.get("name")?.text ??
      location
        .slice(location.lastIndexOf("/") + 1)
        .split("-")
        .slice(0, -2)
        .join("-");
    if (kind === "pypi" || kind === "pip") addFromPip(item, location, found);
    else if (kind.startsWith("conda")) skipConda(found.required, name || location);
    else found.required.cannotVerify(name || `line ${item.line}`, "", REASONS.unreadable);
  }
  if (!/^packages:/m.test(text)) found.required.seemsCut("it has no packages");
};
