// Finds the folders of Claude Code's enabled plugins.
import { dirname, join, resolve } from "node:path";
import { LIMITS } from "@cupel/contract/limits";
import { isRecord } from "@cupel/contract/record";
import { childrenOf, readDocument, textsIn, valuesAt } from "./documents.ts";
import { pathsOf, pathWithin } from "./places.ts";
import { addPlugin } from "./read-places.ts";
import { isFolder } from "./scripts.ts";
import type { Origin, Survey } from "./survey.ts";

function jsonAt(survey: Survey, path: string): unknown {
  const read = (): unknown => readDocument(survey.readText(path, LIMITS.lockfileBytes), path).root;
  return survey.attempt(survey.itemAt(path, { isUsers: pathWithin(survey.scope.project, path) === undefined }), read);
}

function installedCopies(survey: Survey, store: string, id: string, name: string, marketplace: string): string[] {
  const records = valuesAt(jsonAt(survey, join(store, "installed_plugins.json")), "plugins/*")
    .filter(({ path }) => path.at(-1) === id)
    .flatMap(({ value }) => [value].flat());
  const recorded = records.flatMap((record) => (isRecord(record) ? textsIn(record.installPath) : [])).filter(isFolder);
  if (recorded.length > 0) return recorded;
  const cache = join(store, "cache", marketplace, name);
  const versions = survey
    .lister({ isUsers: true })(cache)
    .map((version) => join(cache, version));
  return isFolder(join(cache, ".claude-plugin")) ? [cache] : versions.filter(isFolder);
}

function copyInMarketplace(survey: Survey, folder: string, name: string, marketplace: string): string[] {
  const catalogue = jsonAt(survey, join(folder, ".claude-plugin/marketplace.json"));
  if (!isRecord(catalogue) || catalogue.name !== marketplace) return [];
  return childrenOf({ value: catalogue.plugins, path: [] })
    .flatMap(({ value }) => (isRecord(value) && value.name === name ? textsIn(value.source) : []))
    .map((source) => resolve(folder, source))
    .filter((path) => pathWithin(folder, path) !== undefined && isFolder(path));
}

export function addEnabledPlugins(survey: Survey, top: string): void {
  const { machine, project } = survey.scope;
  const pattern = "{.claude,$CLAUDE_CONFIG_DIR}/plugins";
  const stores = machine ? pathsOf(pattern, machine.home, survey.lister({ isUsers: true }), machine) : [];
  const named = [...survey.marketplaces].map((path) => (path.endsWith(".json") ? dirname(dirname(path)) : path));
  const local = [project, ...named].filter((folder) => machine || pathWithin(top, folder) !== undefined);
  for (const [id, settings] of survey.enabledPlugins) {
    const [, name = "", marketplace = ""] = /^(\w[\w.-]*)@(\w[\w.-]*)$/.exec(id) ?? [];
    const installed = name ? stores.flatMap((store) => installedCopies(survey, store, id, name, marketplace)) : [];
    const catalogues = [...local, ...stores.map((store) => join(store, "marketplaces", marketplace))];
    const folders =
      installed.length > 0
        ? installed
        : catalogues.flatMap((folder) => copyInMarketplace(survey, folder, name, marketplace));
    if (folders.length === 0) {
      const why = machine ? "is not installed here" : "is kept in the home folder";
      survey.giveUp(settings, `The plugin ${id} is enabled, but ${why}, so it was not checked.`);
    }
    for (const [at, root] of folders.entries()) {
      const isUsers = installed.length > 0 || pathWithin(top, root) === undefined;
      const idPrefix = isUsers ? `~/.claude/plugins/${id}${at > 0 ? ` ${at + 1}` : ""}` : undefined;
      const origin: Origin = { client: "Claude Code", root, isUsers, idPrefix };
      addPlugin(survey, root, origin);
    }
  }
}
