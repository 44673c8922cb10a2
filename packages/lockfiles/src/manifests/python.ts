import type { Entries } from "../entries.ts";
import { addRequirement, logicalLines } from "../formats/requirements/index.ts";
import { addDirect, addPypi, pinnedVersion, pypiName, vcsSource } from "../identity/pypi.ts";
import { parseToml } from "../syntax/toml.ts";
import { isTable, type Table, tableOf, textOf, textsOf } from "../syntax/values.ts";
import { type Declarations, lineOf, type ManifestReader } from "./manifest.ts";

/** One with a marker may be for another platform. */
export function addWanted(
  requirement: string,
  line: number | undefined,
  found: Declarations,
  isOptional = false,
): void {
  addRequirement(requirement.trim(), line, isOptional || requirement.includes(";") ? found.optional : found.required);
}

/** `name = "1.0"` or `name = { version = "==1.0", git = … }`, as poetry, pipenv and pixi write it. */
function addTable(section: unknown, text: string, entries: Entries, optional: Entries): void {
  for (const [name, value] of Object.entries(tableOf(section))) {
    if (name === "python") continue;
    const line = lineOf(text, `\n${name}`, /\s*=/y);
    for (const choice of [value].flat()) {
      const spec = isTable(choice) ? choice : { version: choice };
      const into = ["optional", "markers", "python", "platform", "sys_platform"].some((key) => spec[key])
        ? optional
        : entries;
      const [direct] = textsOf([typeof spec.git === "string" && vcsSource(spec.git), spec.url, spec.file, spec.path]);
      if (direct) addDirect(into, name, direct, line);
      else addPypi(into, { name, version: pinnedVersion(textOf(spec.version) ?? ""), line });
    }
  }
}

function addPixi(pixi: Table, text: string, found: Declarations, entries = found.required): void {
  addTable(pixi["pypi-dependencies"], text, entries, found.optional);
  for (const name of Object.keys(tableOf(pixi.dependencies))) skipConda(entries, name);
  for (const part of [pixi.feature, pixi.target].flatMap((parts) => Object.values(tableOf(parts)))) {
    addPixi(tableOf(part), text, found, found.optional);
  }
}

export const skipConda = (entries: Entries, name: string): void =>
  entries.skip(name, `conda:${name}`, "other", "The advisories do not cover conda packages.");

export const pixiToml: ManifestReader = (text, found) => addPixi(parseToml(text), text, found);

export const pipfileToml: ManifestReader = (text, found) => {
  for (const [category, section] of Object.entries(parseToml(text))) {
    if (!["source", "requires", "scripts", "pipenv"].includes(category))
      addTable(section, text, found.required, found.optional);
  }
};

export const pyproject: ManifestReader = (text, found) => {
  const file = parseToml(text);
  const [project, tool] = [tableOf(file.project), tableOf(file.tool)];
  const [poetry, uv] = [tableOf(tool.poetry), tableOf(tool.uv)];
  found.name = textOf(project.name) ?? textOf(poetry.name);
  found.hasWorkspaces = uv.workspace !== undefined;
  found.isComputed = textsOf(project.dynamic).includes("dependencies") && !poetry.dependencies;

  const elsewhere = Object.entries(tableOf(uv.sources)).filter(
    ([, source]) => ![source].flat().some((one) => tableOf(one).index),
  );
  const notFromIndex = new Set(elsewhere.map(([name]) => pypiName(name)));
  const add = (list: unknown, isOptional: boolean): void => {
    for (const requirement of textsOf(list)) {
      const name = /^\s*([\w.-]*)/.exec(requirement)?.[1] ?? "";
      if (notFromIndex.has(pypiName(name))) found.optional.skip(name, "tool.uv.sources", "local");
      else addWanted(requirement, lineOf(text, requirement), found, isOptional);
    }
  };
  add(project.dependencies, false);
  const groups = [project["optional-dependencies"], file["dependency-groups"], tableOf(tool.pdm)["dev-dependencies"]];
  for (const list of groups.flatMap((group) => Object.values(tableOf(group)))) add(list, true);
  for (const list of [tableOf(file["build-system"]).requires, uv["dev-dependencies"]]) add(list, true);

  addTable(poetry.dependencies, text, found.required, found.optional);
  const poetryGroups = Object.values(tableOf(poetry.group)).map((group) => tableOf(group).dependencies);
  for (const section of [poetry["dev-dependencies"], ...poetryGroups])
    addTable(section, text, found.optional, found.optional);
  addPixi(tableOf(tool.pixi), text, found);
};

/** The input of pip-compile. What it includes is a dependency file of its own. */
export const requirementsIn: ManifestReader = (text, found) => {
  for (const [content, line] of logicalLines(text)) addWanted(content, line, found);
};

export const setupCfg: ManifestReader = (text, found) => {
  let [section, key] = ["", ""];
  for (const [index, line] of text.split("\n").entries()) {
    if (/^\s*(?:[#;]|$)/.test(line)) continue;
    const [, heading, ownKey, rest = ""] = /^(?:\[(.*)\]|([\w.-]+)\s*[=:])?(.*)/.exec(line) ?? [];
    if (heading !== undefined) [section, key] = [heading, ""];
    if (ownKey !== undefined) key = ownKey.replaceAll("-", "_");
    const value = (rest.split(/\s#/, 1)[0] ?? "").trim();
    if (section === "metadata" && ownKey === "name") found.name = value;
    const isRequired = section === "options" && key === "install_requires";
    const isOptional =
      section === "options.extras_require" || (section === "options" && /^(?:setup|tests)_requires?$/.test(key));
    if (value === "" || !(isRequired || isOptional)) continue;
    if (/^(?:file:|%\()/.test(value)) found.isComputed ||= isRequired;
    else addWanted(value, index + 1, found, isOptional);
  }
};

const LITERAL = /#[^\n]*|"([^"\n]*)"|'([^'\n]*)'/g;
const WITH_VERSION = /^[a-z0-9][\w.-]*(?:\[[\w, .-]*\])?\s*(?:===?|[<>~!]=|[<>])\s*\d[\w.*+!<>=~, -]*(?:;.*)?$/i;
const PLAIN_LIST = /^\s*\[(?:\s|,|#[^\n]*\n|"[^"\n]*"|'[^'\n]*')*\]\s*[,)\n]/;
const LONGEST_LIST = 20_000;

/** It is never run. A plain `install_requires` list is read, and any other text that is a requirement with a version. */
export const setupPy: ManifestReader = (text, found) => {
  const assignment = /\binstall_requires["']?\s*[=:]/.exec(text);
  const start = assignment ? assignment.index + assignment[0].length : 0;
  const list = assignment && PLAIN_LIST.exec(text.slice(start, start + LONGEST_LIST))?.[0];
  found.isComputed = assignment !== null && !list;
  for (const { 1: double, 2: single, index } of text.matchAll(LITERAL)) {
    const literal = double ?? single;
    const isRequired = list && index >= start && index < start + list.length;
    if (literal && (isRequired || WITH_VERSION.test(literal)))
      addWanted(literal, lineOf(text, literal), found, !isRequired);
  }
};
