import { existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { CLIENTS } from "./clients.ts";
import { pathWithin } from "./places.ts";
import { addEnabledPlugins } from "./plugins.ts";
import { addPlaces, addPlugin, isPlugin, isSkill } from "./read-places.ts";
import { addSettings } from "./read-settings.ts";
import { addText } from "./read-text.ts";
import type { Setup } from "./setup.ts";
import { type Origin, type Scope, Survey } from "./survey.ts";

const MOST_FOLDERS = 100_000;
/** Other people's code, caches and copies of the project. */
const NOT_THE_PROJECT =
  /^(?:node_modules|site-packages|__pycache__|\.(?:git|hg|svn|yarn|pnpm-store|cache|next|nuxt|turbo|tox|gradle|terraform|worktrees))$/;

const foldersAbove = (folder: string): string[] =>
  dirname(folder) === folder ? [] : [dirname(folder), ...foldersAbove(dirname(folder))];

const isEmpty = ({ configs: _, ...found }: Setup): boolean => Object.values(found).every(({ length }) => length === 0);

function addFolder(survey: Survey, folder: string, shared: Pick<Origin, "boundary" | "isUsers">): void {
  const origin = { ...shared, root: folder };
  for (const { name, project } of CLIENTS) if (project) addPlaces(survey, project, folder, { ...origin, client: name });
  const names = survey
    .lister(origin)(folder)
    .filter((name) => survey.contextNames.has(name));
  for (const name of names) addText(survey, join(folder, name), "instructions", { ...origin, client: "Any client" });
  const plugin = { ...origin, client: "Plugin" };
  if (isPlugin(survey, folder, plugin)) addPlugin(survey, folder, plugin);
}

/** A client loads a folder's own instructions and skills once it works there. Links are not followed. */
function addFoldersBelow(survey: Survey, boundary: string): void {
  const { project, excludes } = survey.scope;
  const pending = [project];
  for (const folder of pending) {
    if (pending.length > MOST_FOLDERS) {
      survey.giveUp(
        survey.itemAt(project, {}),
        `It has more than ${MOST_FOLDERS} folders. Leave some out with --exclude.`,
      );
      return;
    }
    const entries = survey.attempt(survey.itemAt(folder, {}), () => readdirSync(folder, { withFileTypes: true })) ?? [];
    const names = entries.map(({ name }) => name);
    if (folder !== project) {
      const isUploaded = survey.setup.skills.some(({ path }) => path === folder);
      if (isUploaded || names.includes("pyvenv.cfg") || /[\\/]\.claude[\\/]worktrees$/.test(folder)) continue;
      addFolder(survey, folder, { boundary });
    }
    const inner = entries.filter((entry) => entry.isDirectory() && !NOT_THE_PROJECT.test(entry.name));
    for (const path of inner.map(({ name }) => join(folder, name)).sort()) {
      if (excludes?.(path) || excludes?.(join(path, "-"))) survey.excluded++;
      else pending.push(path);
    }
  }
}

/** A skill, or a folder of skills, that was taken for a project must not pass for an empty one. */
function noteStraySkills(survey: Survey): void {
  const { project } = survey.scope;
  const inside = (folder: string): string[] =>
    survey
      .lister({})(folder)
      .map((name) => join(folder, name));
  const folders = isSkill(project) ? [project] : [project, join(project, "skills")].flatMap(inside).filter(isSkill);
  const reason = "It is a skill, but not where a project's clients load one. Run `cupel scan` on it.";
  for (const folder of folders) survey.giveUp(survey.itemAt(folder, {}), reason);
}

function addNamedFile(survey: Survey, path: string): void {
  const { project } = survey.scope;
  const folder = dirname(path);
  // `.cursor/mcp.json` belongs to the folder above it.
  const root = basename(folder).startsWith(".") ? dirname(folder) : folder;
  const boundary = [project, root].find((one) => pathWithin(realpathSync(one), realpathSync(path)) !== undefined);
  const origin = { client: "MCP client", root, boundary: boundary ?? dirname(realpathSync(path)) };
  const isText = /\.(?:md|mdc|prompt)$|^\.\w*rules$/i.test(basename(path)) || /[\\/]commands[\\/].*\.toml$/.test(path);
  if (isText) addText(survey, path, "instructions", origin);
  else addSettings(survey, path, origin);
  addEnabledPlugins(survey, root);
  if (isEmpty(survey.setup)) {
    survey.giveUp(survey.itemAt(path, origin), "No server, hook, instruction or permission was recognised in it.");
  }
}

function addProject(survey: Survey): void {
  const { project, machine, home } = survey.scope;
  const above = foldersAbove(project);
  const top = [project, ...above].find((folder) => existsSync(join(folder, ".git")));
  const boundary = top ?? project;
  const isInRepository = (folder: string): boolean =>
    top !== undefined && folder !== home && pathWithin(top, folder) !== undefined;

  addFolder(survey, project, { boundary });
  if (isEmpty(survey.setup) && survey.setup.configs.length === 0) noteStraySkills(survey);
  for (const { name, user } of CLIENTS) {
    if (user && machine) addPlaces(survey, user, machine.home, { client: name, root: project, isUsers: true });
  }
  // All of a user's projects lie below the home folder.
  if (home === undefined || pathWithin(project, home) !== "") addFoldersBelow(survey, boundary);
  for (const folder of above) {
    if (isInRepository(folder)) addFolder(survey, folder, { boundary });
    else if (machine) addFolder(survey, folder, { isUsers: true });
    else if (top === undefined && folder !== home) addFolder(survey, folder, { boundary: folder, isUsers: true });
  }
  addEnabledPlugins(survey, boundary);
}

/** All that the clients would load. It only reads files. */
export function discoverSetup(scope: Scope): Setup & { excluded: number } {
  const survey = new Survey(scope);
  if (scope.configFile) addNamedFile(survey, scope.configFile);
  else addProject(survey);
  return { ...survey.setup, excluded: survey.excluded };
}
