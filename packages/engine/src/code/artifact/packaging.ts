// Reads what a package manager acts on: manifests, their hooks, and where dependencies come from.
import type { Member } from "@cupel/contract";
import { isRegistryPackage } from "../../inert.ts";
import { softLimit } from "../../limits.ts";
import type { EngineInput } from "../../types.ts";
import { languageOfName } from "../knowledge/languages.ts";
import { baseName, folderOf } from "../knowledge/paths.ts";
import type { Source } from "../model/source.ts";
import { type Files, type Json, parseObject } from "./files.ts";
import { isAsidePath, isInstalledPackage } from "./folders.ts";
import {
  commandFiles,
  differingHooks,
  entryPoints,
  excerptOf,
  gypCommands,
  type Hook,
  hooksOf,
  sourceOf,
  urlDependencies,
} from "./npm.ts";
import type { Program } from "./program.ts";
import {
  ownBackend,
  parseProject,
  pthLines,
  requirementsOfMetadata,
  requirementsOfProject,
  urlOfRequirement,
} from "./pypi.ts";
import { pinsOf } from "./shrinkwrap.ts";

const IN_PACKAGE_FOLDER = /^(?:package\.json|npm-shrinkwrap\.json|binding\.gyp|setup\.py|pyproject\.toml)$/;
const FOR_PYTHON = /\.pth$|^(?:METADATA|PKG-INFO|(?:site|user)customize\.py)$/;
const MOST_LOCATED = softLimit(200, "further dependencies are reported on the manifest's first line");

export class Packaging {
  readonly installHooks: string[] = [];
  /** What importing a package loads. */
  readonly entries: Member[] = [];
  /** What it installs as commands. */
  readonly commands: Member[] = [];
  /** Those of its commands that are MCP servers, which a client starts by itself. */
  readonly servers: Member[] = [];
  /** The build backends that a Python project ships itself. */
  readonly backends: Member[] = [];
  readonly #input: EngineInput;
  readonly #files: Files;
  readonly #program: Program;
  #located = 0;

  constructor(input: EngineInput, files: Files, program: Program) {
    this.#input = input;
    this.#files = files;
    this.#program = program;
  }

  /** npm acts on a package's own manifest and on those of the packages that it bundles. A repository may hold many. */
  actsOn(member: Member): boolean {
    const { kind } = this.#input;
    const name = baseName(member.path);
    // PyTorch's weights end in .pth too.
    if (FOR_PYTHON.test(name)) return kind !== "npm_package" && (name.endsWith(".py") || member.text !== null);
    if (!IN_PACKAGE_FOLDER.test(name) || (kind === "npm_package" && /\.(?:py|toml)$/.test(name))) return false;
    const folder = folderOf(member.path.slice(member.root.length));
    return folder === "" || isInstalledPackage(folder) || !(isRegistryPackage(kind) || isAsidePath(folder));
  }

  read(member: Member): void {
    const name = baseName(member.path);
    this.#program.guard(member.path, () => {
      if (name === "binding.gyp") return this.#readGyp(member);
      if (!name.endsWith(".json")) return this.#readPython(member, name);
      const json = parseObject(member.text);
      if (!json) this.#program.giveUp("could not be parsed", member.path);
      else if (name === "package.json") this.#readPackageJson(json, member);
      else this.#readShrinkwrap(json, sourceOf(member));
    });
  }

  /** A pasted file may be either, whatever it is called. */
  readLone(json: Json, whole: Source): void {
    this.#readManifest(json, whole, true);
    if (json.lockfileVersion && baseName(whole.file) !== "npm-shrinkwrap.json") this.#readShrinkwrap(json, whole);
  }

  noteHook(name: string, command: string): void {
    this.installHooks.push(`${name}: ${command}`);
    this.#program.capabilities.add("install_script");
  }

  #runHook({ name, source }: Hook): void {
    this.noteHook(name, source.text);
    this.#program.readSource(source, { phase: "install", isMain: true, folder: folderOf(source.file) });
  }

  #noteDependency(whole: Source, anchor: string, shown: string, specifier: string | undefined): void {
    if (!specifier) return;
    this.#program.at(excerptOf(whole, this.#located++ < MOST_LOCATED ? anchor : 0, shown), 0, shown.length);
    this.#program.record("dependency", { specifier });
  }

  #readManifest(manifest: Json, whole: Source, isSourceTree: boolean): void {
    for (const hook of hooksOf(manifest, whole, isSourceTree)) this.#runHook(hook);
    for (const [name, specifier] of urlDependencies(manifest)) {
      this.#noteDependency(whole, specifier, `"${name}": "${specifier}"`, specifier);
    }
  }

  #readPackageJson(manifest: Json, member: Member): void {
    const folder = folderOf(member.path);
    const isBundled = folder.includes("node_modules/");
    const isSourceTree = !isRegistryPackage(this.#input.kind) && !isBundled && member.role !== "nested";
    this.#readManifest(manifest, sourceOf(member), isSourceTree);
    if (isBundled) return;
    for (const entry of entryPoints(this.#files, manifest, folder)) this.entries.push(entry);
    const commands = commandFiles(this.#files, manifest, folder);
    for (const command of commands) this.commands.push(command);
    // With several commands, the others are installers and helpers that somebody has to type.
    const [only] = commands;
    const isServer = commands.length === 1 && /(?:^|[^a-z])mcp(?:$|[^a-z])/.test(`${manifest.name}`);
    if (only && isServer && languageOfName(only.path) === "javascript") this.servers.push(only);
  }

  #readShrinkwrap(shrinkwrap: Json, whole: Source): void {
    for (const { name, address } of pinsOf(shrinkwrap)) {
      if (address) this.#noteDependency(whole, address, `"${name}": "${address}"`, address);
    }
  }

  #readGyp(member: Member): void {
    const folder = folderOf(member.path);
    const hooks = hooksOf(this.#files.manifestIn(folder) ?? {}, sourceOf(member));
    if (hooks.every(({ name }) => name === "postinstall")) this.noteHook("install", "node-gyp rebuild");
    // The set grows as it is walked, by the files that each one includes or depends on.
    const builds = new Set([member]);
    for (const build of builds) {
      const whole = sourceOf(build);
      const start = { phase: "install", isMain: true, folder: folderOf(build.path) } as const;
      for (const source of gypCommands(whole)) this.#program.readSource(source, start);
      for (const [, path] of whole.text.matchAll(/["']([^"'\n]+\.gypi?)[:"']/g)) {
        const included = this.#files.get(start.folder + path);
        if (included) builds.add(included);
      }
    }
  }

  #readPython(member: Member, name: string): void {
    const whole = sourceOf(member);
    const folder = folderOf(member.path);
    const install = (script: Member): void => {
      this.noteHook(baseName(script.path), `python ${script.path.slice(script.root.length)}`);
      this.#program.readMember(script, "python", { phase: "install", isMain: true, folder });
    };
    const project = name === "pyproject.toml" ? parseProject(whole.text) : undefined;
    if (name.endsWith(".py")) install(member);
    else if (name.endsWith(".pth")) for (const source of pthLines(whole)) this.#runHook({ name: ".pth", source });
    else if (name === "pyproject.toml" && !project) this.#program.giveUp("could not be parsed", member.path);
    for (const path of project ? ownBackend(project) : []) {
      const backend = this.#files.get(`${folder}${path}.py`) ?? this.#files.get(`${folder}${path}/__init__.py`);
      if (!backend) continue;
      this.backends.push(backend);
      install(backend);
    }
    const requirements = project
      ? requirementsOfProject(project)
      : /^[A-Z-]+$/.test(name)
        ? requirementsOfMetadata(whole.text)
        : [];
    for (const line of requirements) this.#noteDependency(whole, line, line, urlOfRequirement(line));
  }

  readRegistryManifest(): void {
    const { registryManifest } = this.#input;
    if (!registryManifest) return;
    const member = this.#files.get("package.json");
    const whole: Source = { file: "package.json", text: member?.text ?? "", language: "shell", line: 1 };
    const own = this.#files.manifestIn("") ?? {};
    const [ownHooks, registryHooks] = [hooksOf(own, whole), hooksOf(registryManifest, whole)];
    // An abbreviated listing has no scripts at all, which says nothing about them.
    for (const hook of registryManifest.scripts ? differingHooks(ownHooks, registryHooks) : []) {
      this.#program.at(hook.source, 0, hook.source.text.length);
      this.#program.record("hook-mismatch", { hook: hook.name });
      if (registryHooks.includes(hook)) this.#runHook(hook);
    }
    this.#readManifest({ ...registryManifest, scripts: undefined }, whole, false);
  }
}
