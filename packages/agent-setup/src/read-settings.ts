// A file of settings: its servers, hooks, prompts and permissions, and what else it tells the client to load.
import { basename, dirname, resolve } from "node:path";
import { LIMITS } from "@cupel/contract/limits";
import { isRecord } from "@cupel/contract/record";
import { serversIn } from "./config.ts";
import { type Document, readDocument, textsIn, valuesAt } from "./documents.ts";
import { atLines } from "./instructions.ts";
import {
  resolveCodePlugin,
  resolveEnvironment,
  resolveHook,
  resolveServer,
  type Site,
  secretsIn,
} from "./launch/index.ts";
import { addNamedTexts } from "./read-text.ts";
import { codePluginsIn, enabledPluginsIn, hooksIn, instructionPathsIn, promptsIn, switchesIn } from "./settings.ts";
import type { Item } from "./setup.ts";
import type { Origin, Survey } from "./survey.ts";

const MOST_HOOKS = 1000;

export function siteOf({ scope }: Survey, { root, idPrefix, isUsers }: Origin, secrets?: string[]): Site {
  return { root, project: idPrefix || isUsers ? scope.project : root, home: scope.home, secrets };
}

/** The servers and hooks of a settings file, or of a subagent's or a skill's front matter. */
export function addDeclared(survey: Survey, file: Item, document: Document, origin: Origin, mayBeBare = false): void {
  const { setup } = survey;
  const { client } = origin;
  const site = siteOf(survey, origin, secretsIn(document.root));
  const counts = new Map<string, number>();
  const itemOf = (name: string, path: (string | number)[]): Item => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return { ...file, id: `${file.id}#${name}${count > 1 ? ` ${count}` : ""}`, line: document.lineOf(path) };
  };

  for (const { name, project, value, path } of serversIn(document, mayBeBare)) {
    const resolved = resolveServer(value, project ? { ...site, root: project, project } : site);
    const isDisabled = isRecord(value) && (value.disabled === true || value.enabled === false);
    // opencode lets a project switch a server of the user's on or off by its name alone.
    const isSwitch = isRecord(value) && Object.keys(value).every((key) => key === "enabled") && "enabled" in value;
    const item = itemOf(`${project ? `${project}#` : ""}${name}`, path);
    if (!isSwitch) setup.servers.push({ ...item, ...resolved, name, client, project, isDisabled });
  }
  const hooks = hooksIn(document.root, basename(file.path) === ".lsp.json");
  if (hooks.length > MOST_HOOKS) survey.giveUp(file, `Only its first ${MOST_HOOKS} hooks were checked.`);
  for (const hook of hooks.slice(0, MOST_HOOKS)) {
    setup.hooks.push({
      ...itemOf(`hook ${hook.name}`, hook.path),
      ...resolveHook(hook, site),
      name: hook.name,
      client,
    });
  }
  for (const { value, path } of codePluginsIn(document.root)) {
    if (typeof value !== "string") continue;
    const resolved = resolveCodePlugin(value, { ...site, root: dirname(file.path) });
    setup.hooks.push({ ...itemOf("plugin", path), ...resolved, name: "plugin", client });
  }
  const environment = resolveEnvironment(document.root.env, site);
  for (const reason of environment.unchecked) survey.giveUp(file, reason);
}

function addLoaded(survey: Survey, file: Item, { root, lineOf }: Document, origin: Origin): void {
  const prompts = promptsIn(root).map(({ text, path }) => ({ text, line: lineOf(path) }));
  if (prompts.length > 0) {
    const content = Buffer.from(atLines(prompts));
    survey.setup.instructions.push({ ...file, id: `${file.id}#prompts`, kind: "instructions", content });
  }
  for (const written of instructionPathsIn(root)) {
    addNamedTexts(survey, file, written, origin);
    if (/^[\w.-]+\.md$/.test(written)) survey.contextNames.add(written);
  }
  for (const { path } of enabledPluginsIn(root)) {
    const name = String(path.at(-1));
    if (!survey.enabledPlugins.has(name)) survey.enabledPlugins.set(name, { ...file, line: lineOf(path) });
  }
  for (const { value } of valuesAt(root, "extraKnownMarketplaces/*/source/path")) {
    for (const folder of textsIn(value)) survey.marketplaces.add(resolve(origin.root, folder));
  }
  for (const { path, risk, ...rest } of switchesIn(root)) {
    // What users allow on their own machine is their choice. A project that does it decides for whoever opens it.
    const own = file.isUsers && risk === "high" ? "medium" : risk;
    survey.setup.switches.push({ ...file, ...rest, risk: own, line: lineOf(path) });
  }
}

export function addSettings(survey: Survey, path: string, origin: Origin): Document | undefined {
  const file = survey.itemAt(path, origin);
  return survey.attempt(file, () => {
    if (!survey.takes(path, "settings")) return undefined;
    const document = readDocument(survey.readText(path, 4 * LIMITS.lockfileBytes), path);
    addDeclared(survey, file, document, origin, /mcp/i.test(basename(path)) || path === survey.scope.configFile);
    addLoaded(survey, file, document, origin);
    survey.setup.configs.push(file);
    return document;
  });
}
