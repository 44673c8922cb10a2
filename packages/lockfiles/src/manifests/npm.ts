import { cdnRelease } from "../identity/cdn.ts";
import { addNpm, splitName } from "../identity/npm.ts";
import { malformed } from "../refusals.ts";
import { parseJson } from "../syntax/json.ts";
import { tableSection } from "../syntax/sections.ts";
import { isTable, type Table, tableOf, textOf, textsOf } from "../syntax/values.ts";
import { lineOf, type ManifestReader } from "./manifest.ts";

export function jsonTable(text: string): Table {
  const table = parseJson(text, true);
  if (!isTable(table)) throw malformed("JSON", "it is not an object");
  return table;
}

const SECTIONS = {
  dependencies: "required",
  devDependencies: "required",
  optionalDependencies: "optional",
  peerDependencies: "optional",
} as const;

export const packageJson: ManifestReader = (text, found) => {
  const manifest = jsonTable(text);
  found.name = textOf(manifest.name);
  found.version = textOf(manifest.version);
  found.hasWorkspaces = manifest.workspaces !== undefined;
  for (const [section, need] of Object.entries(SECTIONS)) {
    for (const [name, spec] of Object.entries(tableSection(manifest, section))) {
      addNpm(found[need], { name, version: textOf(spec), line: lineOf(text, JSON.stringify(name), /\s*:/y) });
    }
  }
};

/** Deno locks only the imports that the code uses. */
export const denoJson: ManifestReader = (text, found) => {
  const config = jsonTable(text);
  found.hasWorkspaces = config.workspace !== undefined;
  const maps = [config.imports, ...Object.values(tableOf(config.scopes))];
  for (const specifier of textsOf(maps.flatMap((map) => Object.values(tableOf(map))))) {
    const line = lineOf(text, JSON.stringify(specifier));
    const release = cdnRelease(specifier);
    if (specifier.startsWith("npm:")) {
      const [name, rest] = splitName(specifier.replace(/^npm:\/?/, ""));
      addNpm(found.required, { name, version: rest.split("/", 1)[0], line });
    } else if (release) addNpm(found.optional, { ...release, line });
    else if (/^(?:jsr|https?):/.test(specifier)) found.optional.skip(specifier, specifier, "other");
  }
};
