// Reads what lies at a client's places.
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { LIMITS } from "@cupel/contract/limits";
import { IN_A_PLUGIN, KINDS, type Kind, PLUGIN_MANIFESTS, type Places } from "./clients.ts";
import { ConfigError, textsIn } from "./documents.ts";
import { readInstructions } from "./instructions.ts";
import { resolveCodePlugin } from "./launch/index.ts";
import { pathsOf, pathWithin } from "./places.ts";
import { addDeclared, addSettings, siteOf } from "./read-settings.ts";
import { addTexts } from "./read-text.ts";
import { isFile, isFolder } from "./scripts.ts";
import type { Origin, Survey } from "./survey.ts";

/** Servers that a skill brings. They are read as settings, and are not uploaded with it. */
export const SKILL_SETTINGS = ["mcp.json", ".mcp.json"];

/** The keys of a plugin's manifest that add to its usual places. */
const MANIFEST_KEYS: [string, Kind][] = [
  ["mcpServers", "settings"],
  ["hooks", "settings"],
  ["lspServers", "settings"],
  ["skills", "skills"],
  ["commands", "commands"],
  ["agents", "subagents"],
  ["outputStyles", "instructions"],
];

const skillFileOf = (folder: string): string | undefined =>
  ["SKILL.md", "skill.md"].map((name) => join(folder, name)).find(existsSync);

export const isSkill = (folder: string): boolean => skillFileOf(folder) !== undefined;

export const isPlugin = (survey: Survey, folder: string, origin: Origin): boolean =>
  pathsOf(PLUGIN_MANIFESTS, folder, survey.lister(origin)).length > 0;

function addSkill(survey: Survey, path: string, origin: Origin): void {
  const item = survey.itemAt(path, origin);
  survey.attempt(item, () => {
    const real = realpathSync(path);
    const stats = statSync(real);
    const isEmpty = stats.isDirectory() ? readdirSync(real).length === 0 : stats.size === 0;
    if (isEmpty || basename(path) === ".DS_Store" || !survey.takes(path, "skill")) return;
    // A cloned project could link to ~/.ssh, and so have it uploaded.
    if (survey.leaves(path, origin) && !isSkill(real)) {
      throw new ConfigError("It links to something outside the project that is not a skill, so it was not sent.");
    }
    survey.setup.skills.push({ ...item, name: basename(path) });
    for (const name of SKILL_SETTINGS)
      addSettings(survey, join(path, name), { ...origin, root: origin.idPrefix ? origin.root : path });
    const file = skillFileOf(path);
    const { settings } =
      file && isFile(file) ? readInstructions(survey.readText(file, LIMITS.ruleFileBytes), file) : {};
    if (file && settings) addDeclared(survey, survey.itemAt(file, origin), settings, origin);
  });
}

function addScript(survey: Survey, path: string, origin: Origin): void {
  const item = survey.itemAt(path, origin);
  survey.attempt(item, () => {
    if (!isFile(path) || /\.(?:md|json)$/i.test(path) || !survey.takes(path, "script")) return;
    const resolved = resolveCodePlugin(path, siteOf(survey, origin));
    survey.setup.hooks.push({ ...item, ...resolved, name: basename(path), client: origin.client });
  });
}

export function addPlugin(survey: Survey, folder: string, outer: Origin): void {
  const origin = { ...outer, root: folder, boundary: outer.boundary ?? folder };
  if (!survey.attempt(survey.itemAt(folder, outer), () => survey.takes(folder, "plugin"))) return;
  survey.setup.plugins.push(survey.itemAt(folder, origin));
  for (const manifest of pathsOf(PLUGIN_MANIFESTS, folder, survey.lister(origin))) {
    const root = addSettings(survey, manifest, origin)?.root ?? {};
    for (const [key, kind] of MANIFEST_KEYS) {
      const paths = textsIn(root[key]).map((path) => resolve(folder, path.replace(/^\$\{\w+\}/, ".")));
      for (const path of paths.filter((one) => pathWithin(folder, one) !== undefined)) add(survey, kind, path, origin);
    }
  }
  addPlaces(survey, IN_A_PLUGIN, folder, origin);
  // Its folder holds its settings too, so only the text is sent.
  const own = skillFileOf(folder);
  if (own) addTexts(survey, own, "instructions", origin);
}

function add(survey: Survey, kind: Kind, path: string, origin: Origin): void {
  const inside = (): string[] =>
    survey
      .lister(origin)(path)
      .map((name) => join(path, name));
  if (kind === "settings") addSettings(survey, path, origin);
  else if (kind === "scripts") addScript(survey, path, origin);
  else if (kind === "plugins") for (const folder of inside().filter(isFolder)) addPlugin(survey, folder, origin);
  else if (kind !== "skills")
    addTexts(survey, path, kind === "commands" ? "command" : kind === "subagents" ? "subagent" : kind, origin);
  else if (basename(path) !== "skills" && path !== origin.root && isSkill(path)) addSkill(survey, path, origin);
  else
    for (const folder of inside().filter((one) => path !== origin.root || isSkill(one)))
      addSkill(survey, folder, origin);
}

export function addPlaces(survey: Survey, places: Places, base: string, origin: Origin): void {
  for (const kind of KINDS) {
    for (const pattern of places[kind] ?? []) {
      for (const path of pathsOf(pattern, base, survey.lister(origin), survey.scope.machine))
        add(survey, kind, path, origin);
    }
  }
}
