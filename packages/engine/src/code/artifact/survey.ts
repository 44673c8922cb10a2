// Decides what is read, in which order and in which phase: hooks, then entry points, then everything else.
import { isNative, type Member, NATIVE_CODE } from "@cupel/contract";
import type { EngineInput, EngineOptions } from "../../types.ts";
import { isOtherLanguage, languageOfName, languageOfShebang, OTHER_LANGUAGE } from "../knowledge/languages.ts";
import { baseName, folderOf } from "../knowledge/paths.ts";
import type { Phase, Source } from "../model/source.ts";
import { Files, type Json, parseObject, textOfMember } from "./files.ts";
import {
  differingHooks,
  entryPoints,
  excerptOf,
  gypCommands,
  type Hook,
  hooksOf,
  sourceOf,
  urlDependencies,
} from "./npm.ts";
import { Program } from "./program.ts";
import {
  ownBackend,
  parseProject,
  pthLines,
  requirementsOfMetadata,
  requirementsOfProject,
  urlOfRequirement,
} from "./pypi.ts";
import { isAsset, scriptsOfPage, sniff } from "./sniff.ts";

const AUXILIARY =
  /(?:^|\/)(?:tests?|__tests__|spec|e2e|fixtures?|__fixtures__|examples?|demos?|samples?|docs?|bench(?:marks?)?)\/|(?:^|\/)(?:test_[^/]*|tests?\.\w+)$|[._-](?:test|spec)\.\w+$/i;
const PAGE = /\.(?:html?|vue|svelte)$/i;
const SETUP_SCRIPT = /^(?:from|import) (?:setuptools|distutils)\b/m;
/** Code that the interpreter would run, in a form that we cannot read. */
const COMPILED = /(?<!__pycache__\/[^/]{1,200})\.(?:pyc|jsc)$/;

const MOST_FOREIGN_FILES = 50;

const shebangOf = ({ bytes }: Member): string =>
  bytes?.[0] === 0x23 && bytes[1] === 0x21 ? Buffer.from(bytes.subarray(0, 200)).toString("latin1") : "";

export class Survey {
  readonly program: Program;
  readonly installHooks: string[] = [];
  /** Tests, examples and documents that no hook or entry point reaches. */
  readonly asides = new Set<string>();
  readonly #input: EngineInput;
  readonly #files: Files;
  readonly #members: Member[];
  readonly #entries: Member[] = [];
  readonly #seen = new Set<string>();
  #foreignFiles = 0;

  constructor(input: EngineInput, options: EngineOptions) {
    const isOurs = ({ path, bytes }: Member): boolean =>
      bytes !== null && !options.skip?.has(path) && !(path.startsWith("mcp/") && path.endsWith(".txt"));
    this.#input = input;
    this.#members = input.members.filter(isOurs).sort((a, b) => (a.path < b.path ? -1 : Number(a.path > b.path)));
    this.#files = new Files(input.members.filter(({ path }) => !options.skip?.has(path)));
    this.program = new Program(this.#files, options);
  }

  readAll(): void {
    const { program } = this;
    const [only] = this.#members;
    const isLone =
      (this.#input.kind === "inline" || this.#input.kind === "raw_url") && this.#input.members.length === 1;
    if (this.#input.members.some(({ largeProgram }) => largeProgram)) program.capabilities.add("native_code");
    const readable = this.#members.filter((member) => !this.#isCompiled(member));
    if (isLone && only && readable.length > 0) program.guard(only.path, () => this.#readLone(only));
    else {
      for (const member of readable) this.#readPackaging(member);
      this.#readRegistryManifest();
      for (const member of this.#entries) {
        if (!program.guard(member.path, () => isAsset(member)))
          program.readMember(member, "javascript", { phase: "import", isMain: false });
      }
      const isAside = (member: Member): boolean => AUXILIARY.test(member.path.slice(member.root.length));
      for (const member of readable) if (!isAside(member)) this.#readUnreached(member, false);
      program.finish();
      const asides = readable.filter((member) => isAside(member) && !program.hasRead(member));
      for (const { path } of asides) this.asides.add(path);
      for (const member of asides) this.#readUnreached(member, true);
    }
    program.finish();
  }

  #isCompiled({ path, bytes }: Member): boolean {
    if (!(bytes && isNative(bytes)) && !COMPILED.test(path)) return false;
    this.program.capabilities.add("native_code");
    this.program.giveUp(COMPILED.test(path) ? "compiled bytecode" : NATIVE_CODE, path);
    return true;
  }

  /** False for bytes that were already read in the same role, as the wheels of one release repeat them. */
  #isNew(member: Member, role: string): boolean {
    const key = `${role} ${member.sha256} ${member.path.slice(member.root.length)}`;
    return this.#seen.size < this.#seen.add(key).size;
  }

  #readLone(member: Member): void {
    const { program } = this;
    const { path } = member;
    const text = textOfMember(member);
    const source: Source = { ...sourceOf(member), text };
    program.facts.isSingleFile = true;
    const manifest = parseObject(text);
    if (manifest) this.#readManifest(manifest, source);
    if (baseName(path) !== "package.json") this.#readPackaging(member);
    if (manifest) return;
    if (/^\s{0,200}</.test(text) || PAGE.test(path)) this.#readPage(member, "import");

    if (isOtherLanguage(path, text)) program.giveUp(OTHER_LANGUAGE, path);
    const { languages, commands } = sniff(path, text, program.budget);
    for (const language of languages) {
      const isSetup = language === "python" && SETUP_SCRIPT.test(text);
      if (isSetup) this.#noteHook("setup.py", "python setup.py");
      program.readSource({ ...source, language }, { phase: isSetup ? "install" : "import", isMain: true });
    }
    if (member.text === null && languages.length === 0) program.giveUp("not text", path);
    if (languages.length > 0 || !commands?.trim()) return;
    Object.assign(program.facts, { isInstruction: true, isSingleFile: false });
    program.readSource({ ...source, text: commands }, { phase: "called", isMain: true });
  }

  #readPage(member: Member, phase: Phase): void {
    const { program } = this;
    const wasUnread = program.unread.has(member.path);
    for (const script of scriptsOfPage(member.text ?? "")) {
      program.readSource({ ...script, file: member.path, language: "javascript" }, { phase, isMain: true });
    }
    // Pages are often templates, whose scripts are only code once they are filled in.
    if (!wasUnread && /\{[{%]|<[%?]|%[A-Z_]{3,40}%/.test(member.text ?? "") && !program.isCutShort)
      program.unread.delete(member.path);
  }

  #readUnreached(member: Member, isAside: boolean): void {
    if (this.program.hasRead(member)) return;
    const language = languageOfShebang(shebangOf(member)) ?? languageOfName(member.path);
    if (!language && !isAside) this.#noteOtherLanguage(member);
    if (!language && PAGE.test(member.path)) this.program.guard(member.path, () => this.#readPage(member, "called"));
    if (!language || !this.#isNew(member, "code")) return;
    // Python has no entry points: any module may be imported. A skill's scripts are there to be run.
    const { kind } = this.#input;
    const isProgram = kind === "clawhub_skill" && language === "javascript";
    const isImportable = (language === "python" && kind !== "npm_package") || isProgram;
    const phase = isImportable && !isAside ? "import" : "called";
    this.program.readMember(member, language, { phase, isMain: false, folder: folderOf(member.path) });
  }

  /** A registry's package is only run as JavaScript or Python, whatever other sources it carries. */
  #noteOtherLanguage(member: Member): void {
    const { kind } = this.#input;
    if (kind === "npm_package" || kind === "pypi_package" || !isOtherLanguage(member.path, shebangOf(member))) return;
    if (this.#foreignFiles++ < MOST_FOREIGN_FILES) this.program.giveUp(OTHER_LANGUAGE, member.path);
  }

  #noteHook(name: string, command: string): void {
    this.installHooks.push(`${name}: ${command}`);
    this.program.capabilities.add("install_script");
  }

  #runHook({ name, source }: Hook): void {
    this.#noteHook(name, source.text);
    this.program.readSource(source, { phase: "install", isMain: true, folder: folderOf(source.file) });
  }

  #noteDependency(whole: Source, anchor: string, shown: string, specifier: string | undefined): void {
    if (!specifier) return;
    this.program.at(excerptOf(whole, anchor, shown), 0, shown.length);
    this.program.record("dependency", { specifier });
  }

  #readManifest(manifest: Json, whole: Source): void {
    for (const hook of hooksOf(manifest, whole)) this.#runHook(hook);
    for (const [name, specifier] of urlDependencies(manifest).slice(0, 200)) {
      this.#noteDependency(whole, specifier, `"${name}": "${specifier}"`, specifier);
    }
  }

  /** npm acts on a package's own manifest and on those of the packages that it bundles. A repository may hold many. */
  #isPackageFolder({ path, root }: Member): boolean {
    const folder = folderOf(path.slice(root.length));
    if (folder === "" || /(?:^|\/)node_modules\/(?:@[^/]+\/)?[^/]+\/$/.test(folder)) return true;
    return this.#input.kind !== "npm_package" && this.#input.kind !== "pypi_package" && !AUXILIARY.test(folder);
  }

  #readPackaging(member: Member): void {
    const name = baseName(member.path);
    const isPackaging =
      /^(?:package\.json|binding\.gyp|setup\.py|pyproject\.toml)$/.test(name) && this.#isPackageFolder(member);
    const isForPython = this.#input.kind !== "npm_package";
    if (!isPackaging && !(isForPython && /\.pth$|^(?:METADATA|PKG-INFO|sitecustomize\.py)$/.test(name))) return;
    if (!this.#isNew(member, "packaging")) return;
    this.program.guard(member.path, () => {
      if (name === "package.json") this.#readPackageJson(member);
      else if (name === "binding.gyp") this.#readGyp(member);
      else if (isForPython) this.#readPythonPackaging(member, name);
    });
  }

  #readPackageJson(member: Member): void {
    const manifest = parseObject(member.text);
    if (!manifest) {
      this.program.giveUp("could not be parsed", member.path);
      return;
    }
    this.#readManifest(manifest, sourceOf(member));
    if (!member.path.includes("node_modules/"))
      this.#entries.push(...entryPoints(this.#files, manifest, folderOf(member.path)));
  }

  #readGyp(member: Member): void {
    const folder = folderOf(member.path);
    const hooks = hooksOf(this.#files.manifestIn(folder) ?? {}, sourceOf(member));
    if (hooks.every(({ name }) => name === "postinstall")) this.#noteHook("install", "node-gyp rebuild");
    for (const source of gypCommands(sourceOf(member)))
      this.program.readSource(source, { phase: "install", isMain: true, folder });
  }

  #readPythonPackaging(member: Member, name: string): void {
    const whole = sourceOf(member);
    const folder = folderOf(member.path);
    const install = (script: Member): void => {
      this.#noteHook(baseName(script.path), `python ${script.path.slice(script.root.length)}`);
      this.program.readMember(script, "python", { phase: "install", isMain: true, folder });
    };
    const project = name === "pyproject.toml" ? parseProject(whole.text) : undefined;
    if (name.endsWith(".py")) install(member);
    else if (name.endsWith(".pth")) for (const source of pthLines(whole)) this.#runHook({ name: ".pth", source });
    else if (name === "pyproject.toml" && !project) this.program.giveUp("could not be parsed", member.path);
    for (const path of project ? ownBackend(project) : []) {
      const backend = this.#files.get(`${folder}${path}.py`) ?? this.#files.get(`${folder}${path}/__init__.py`);
      if (backend) install(backend);
    }
    const requirements = project
      ? requirementsOfProject(project)
      : /^[A-Z-]+$/.test(name)
        ? requirementsOfMetadata(whole.text)
        : [];
    for (const line of requirements.slice(0, 1000)) this.#noteDependency(whole, line, line, urlOfRequirement(line));
  }

  #readRegistryManifest(): void {
    const { registryManifest } = this.#input;
    if (!registryManifest) return;
    const member = this.#files.get("package.json");
    const whole: Source = { file: "package.json", text: member?.text ?? "", language: "shell", line: 1 };
    const own = this.#files.manifestIn("") ?? {};
    const [ownHooks, registryHooks] = [hooksOf(own, whole), hooksOf(registryManifest, whole)];
    // An abbreviated listing has no scripts at all, which says nothing about them.
    for (const hook of registryManifest.scripts ? differingHooks(ownHooks, registryHooks) : []) {
      this.program.at(hook.source, 0, hook.source.text.length);
      this.program.record("hook-mismatch", { hook: hook.name });
      if (registryHooks.includes(hook)) this.#runHook(hook);
    }
    this.#readManifest({ ...registryManifest, scripts: undefined }, whole);
  }
}
