// What package.json and binding.gyp make npm do.

import type { Member, RegistryManifest } from "@cupel/contract";
import { baseName } from "../knowledge/paths.ts";
import type { Source } from "../model/source.ts";
import { asObject, type Files, type Json, stringsIn } from "./files.ts";

const INSTALL_HOOKS = ["preinstall", "install", "postinstall"];
/** Package managers run these too for a git dependency or a checkout, but not for a registry's tarball. */
const SOURCE_HOOKS = ["prepublish", "preprepare", "prepare", "postprepare", "prepack", "postpack", "dependencies"];
const DEFAULT_INSTALL = "node-gyp rebuild";
const URL_SPECIFIER =
  /^(?:(?:git\+)?(?:https?|ssh|git):\/\/|git@|(?:github|gitlab|bitbucket|gist):|[\w-]+\/[\w.-]+(?:#|$))/i;

export interface Hook {
  name: string;
  source: Source;
}

/** A piece of a manifest, as a text of its own that is reported on the line where `anchor` stands. */
export function excerptOf(whole: Source, anchor: string | number, text: string): Source {
  const start = typeof anchor === "number" ? anchor : Math.max(whole.text.indexOf(anchor), 0);
  return { ...whole, text, holder: { source: whole, start, end: start } };
}

export const sourceOf = (member: Member): Source => ({
  file: member.path,
  text: member.text ?? "",
  language: "shell",
  line: 1,
});

export function hooksOf(manifest: Json | RegistryManifest, whole: Source, isSourceTree = false): Hook[] {
  const scripts = asObject(manifest.scripts) ?? {};
  return [...INSTALL_HOOKS, ...(isSourceTree ? SOURCE_HOOKS : [])].flatMap((name) => {
    const command = scripts[name];
    return typeof command === "string" && command.trim()
      ? [{ name, source: excerptOf(whole, `"${name}"`, command) }]
      : [];
  });
}

/** The hooks that only one of the two copies has. npm itself adds the default build to the registry's. */
export function differingHooks(own: Hook[], registry: Hook[]): Hook[] {
  // npm drops this prefix when it publishes.
  const plain = ({ source }: Hook): string => source.text.replace(/^(?:\.\/)?node_modules\/\.bin\//, "").trim();
  const missingFrom = (hooks: Hook[]) => (hook: Hook) =>
    plain(hook) !== DEFAULT_INSTALL && !hooks.some((other) => other.name === hook.name && plain(other) === plain(hook));
  const onlyRegistry = registry.filter(missingFrom(own));
  return onlyRegistry.length > 0 ? onlyRegistry : own.filter(missingFrom(registry));
}

export function urlDependencies(manifest: Json): [name: string, specifier: string][] {
  return [manifest.dependencies, manifest.optionalDependencies, manifest.peerDependencies]
    .flatMap((group) => Object.entries(asObject(group) ?? {}))
    .flatMap(([name, specifier]): [string, string][] =>
      typeof specifier === "string" && URL_SPECIFIER.test(specifier.trim()) ? [[name, specifier.trim()]] : [],
    );
}

/** The script that a manifest installs under a command's name. */
export function binOf(manifest: Json | undefined, command: string): string | undefined {
  const { bin, name } = manifest ?? {};
  const path = typeof bin === "string" && baseName(`${name}`) === command ? bin : asObject(bin)?.[command];
  return typeof path === "string" ? path : undefined;
}

/** The files that `require` or `import` of the package loads. */
export function entryPoints(files: Files, manifest: Json, folder: string): Member[] {
  const named = stringsIn([manifest.main ?? "index.js", manifest.module, manifest.browser, manifest.exports]);
  const scripts = named.filter((path) => !/\.(?:json|d\.[cm]?ts|css|wasm|node)$/.test(path));
  return [...new Set(scripts)].flatMap((path) => files.script(folder + path) ?? []);
}

/** The files that the manifest installs as commands. */
export const commandFiles = (files: Files, manifest: Json, folder: string): Member[] =>
  stringsIn(manifest.bin).flatMap((path) => files.get(folder + path) ?? []);

function closingParenthesis(text: string, from: number): number {
  let depth = 1;
  for (let at = from; at < text.length; at++) {
    if (text[at] === "(") depth++;
    else if (text[at] === ")" && --depth === 0) return at;
  }
  return text.length;
}

/** gyp runs the command in each `<!(…)`, and each `action`. */
export function gypCommands(whole: Source): Source[] {
  const { text } = whole;
  const commands: Source[] = [];
  const opener = /[<>^]!@?\(|["']action["']\s*:\s*\[/g;
  for (let match = opener.exec(text); match; match = opener.exec(text)) {
    const isAction = match[0].endsWith("[");
    const closing = isAction ? text.indexOf("]", opener.lastIndex) : closingParenthesis(text, opener.lastIndex);
    const end = closing < 0 ? text.length : closing;
    const raw = text.slice(opener.lastIndex, end);
    const command = isAction ? raw.replace(/(?<=["'])\s*,\s*/g, " ").trim() : raw.replace(/\\(["'\\])/g, "$1");
    commands.push(excerptOf(whole, match.index, command));
    opener.lastIndex = end;
  }
  return commands;
}
