// Decides what is read, in which order and in which phase: hooks, then entry points, then everything else.
import { isNative, type Member, NATIVE_CODE } from "@cupel/contract";
import { binaryKindOf, headOf, isRegistryPackage } from "../../inert.ts";
import type { Ledger } from "../../ledger.ts";
import type { EngineInput, EngineOptions, Snippet } from "../../types.ts";
import { isUnloadable } from "../javascript/parse.ts";
import { isOtherLanguage, languageOfName, languageOfShebang, OTHER_LANGUAGE } from "../knowledge/languages.ts";
import { baseName, folderOf } from "../knowledge/paths.ts";
import type { Language, Phase, Source } from "../model/source.ts";
import { codeOfPage, commandsOfRecipe, isRecipe, PAGE } from "./embedded.ts";
import { Files, parseObject, textOfMember } from "./files.ts";
import { isAside, isFixtureOrTemplate } from "./folders.ts";
import { sourceOf } from "./npm.ts";
import { Packaging } from "./packaging.ts";
import { Program } from "./program.ts";
import { disguisedLanguage, isAsset, sniff } from "./sniff.ts";

const SETUP_SCRIPT = /^(?:from|import) (?:setuptools|distutils)\b/m;
const RENDERED_TOOL = /^mcp\/(?:tools\/.+|instructions)\.txt$/s;
const NOT_PARSED = "could not be parsed";

/** Python loads a cached file in place of its source without checking that one was made from the other. */
const BYTECODE_NAME = /\.(?:py[co]|jsc)$/i;
const BYTECODE_OPENING = /^..\r\n(?:.{4}){1,3}[c\xe3].\0\0\0|^..\xde\xc0/s;

const shebangOf = (member: Member): Language | undefined =>
  member.bytes?.[0] === 0x23 && member.bytes[1] === 0x21 ? languageOfShebang(textOfMember(member)) : undefined;

export class Survey {
  readonly program: Program;
  readonly packaging: Packaging;
  /** Those that can be read, in the order of their paths. */
  readonly members: Member[];
  /** Tests, examples and documents that no hook or entry point reaches. */
  readonly asides = new Set<string>();
  /** The commands of Makefiles and their kin, which run only when somebody asks. */
  readonly recipes: Snippet[] = [];
  readonly #input: EngineInput;
  readonly #ledger: Ledger;
  readonly #files: Files;
  readonly #seen = new Set<string>();
  /** The members that some code, command or manifest has named. */
  readonly #reached = new Set<Member>();
  /** Read only because they parse as code. That may be chance, so the ledger still decides what they are. */
  readonly #guessed = new Set<Member>();

  constructor(input: EngineInput, options: EngineOptions, ledger: Ledger) {
    const present = input.members.filter(({ path }) => !options.skip?.has(path));
    const isOurs = ({ path, bytes }: Member): boolean => bytes !== null && !RENDERED_TOOL.test(path);
    this.#input = input;
    this.#ledger = ledger;
    this.members = present.filter(isOurs).sort((a, b) => (a.path < b.path ? -1 : Number(a.path > b.path)));
    this.#files = new Files(present, (member) => this.#noteReached(member));
    this.program = new Program(this.#files, options);
    this.packaging = new Packaging(input, this.#files, this.program);
  }

  readAll(): void {
    const { program } = this;
    const { kind, members } = this.#input;
    if (members.some(({ largeProgram }) => largeProgram)) program.capabilities.add("native_code");
    const readable = this.members.filter((member) => !this.#isCompiled(member));
    const lone = (kind === "inline" || kind === "raw_url") && members.length === 1 ? readable[0] : undefined;
    if (lone) program.guard(lone.path, () => this.#readLone(lone));
    else this.#readTree(readable);
    program.finish();
    this.#noteInstalled();
    for (const member of readable) if (program.hasRead(member) && !this.#guessed.has(member)) this.#ledger.read(member);
  }

  #noteInstalled(): void {
    const { packaging } = this;
    for (const member of this.#input.members) {
      // Nothing can be seen to reach a file that was set aside, so any hook may.
      const isInDoubt = !this.#files.has(member.path) && packaging.installHooks.length > 0;
      if (isInDoubt || packaging.actsOn(member)) this.#ledger.runsAtInstall(member.path);
    }
    for (const { path } of packaging.backends) this.#ledger.runsAtInstall(path);
  }

  #noteReached(member: Member): void {
    this.#reached.add(member);
    if (this.program.phase === "install") this.#ledger.runsAtInstall(member.path);
  }

  #readTree(members: Member[]): void {
    const { program, packaging } = this;
    for (const member of members) this.#readPackaging(member);
    packaging.readRegistryManifest();
    for (const member of packaging.servers) program.readMember(member, "javascript", { phase: "import", isMain: true });
    for (const member of packaging.entries) {
      if (!program.guard(member.path, () => isAsset(member)))
        program.readMember(member, "javascript", { phase: "import", isMain: false });
    }
    for (const member of members) if (!isAside(member)) this.#readUnreached(member, false);
    for (const member of packaging.commands) this.#readCommand(member);
    program.finish();
    const asides = members.filter((member) => isAside(member) && !program.hasRead(member));
    for (const { path } of asides) this.asides.add(path);
    // Taken now, since tests do name their fixtures.
    const fixtures = members.filter((member) => isFixtureOrTemplate(member) && !this.#reached.has(member));
    for (const member of asides) this.#readUnreached(member, true);
    program.finish();
    for (const member of fixtures) if (!this.#files.isShadowed(member.path)) this.#noteFixture(member);
  }

  #isCompiled(member: Member): boolean {
    const { path, bytes } = member;
    const isBytecode = BYTECODE_NAME.test(path) || (BYTECODE_OPENING.test(headOf(member)) && member.text === null);
    if (!isBytecode && !(bytes && isNative(bytes))) return false;
    this.program.capabilities.add("native_code");
    // A script can open like a program, to be passed over as one.
    const isScriptToo = !isBytecode && languageOfName(path) !== undefined && member.text !== null;
    if (!isScriptToo) this.program.giveUp(isBytecode ? "compiled bytecode" : NATIVE_CODE, path);
    return !isScriptToo;
  }

  /** False for bytes that were already read in the same role, as the wheels of one release repeat them. */
  #isNew(member: Member, role: string): boolean {
    const key = `${role} ${member.sha256} ${member.path.slice(member.root.length)}`;
    return this.#seen.size < this.#seen.add(key).size;
  }

  #claim(member: Member, role: string): boolean {
    this.#ledger.read(member);
    return this.#isNew(member, role);
  }

  #readPackaging(member: Member): void {
    if (this.packaging.actsOn(member) && this.#claim(member, "packaging")) this.packaging.read(member);
  }

  #readLone(member: Member): void {
    const { program } = this;
    const { path } = member;
    const text = textOfMember(member);
    const source: Source = { ...sourceOf(member), text };
    this.#ledger.read(member);
    program.facts.isSingleFile = true;
    const manifest = parseObject(text);
    if (manifest) this.packaging.readLone(manifest, source);
    if (baseName(path) !== "package.json") this.#readPackaging(member);
    if (isOtherLanguage(path, text)) program.giveUp(OTHER_LANGUAGE, path);
    if (manifest) return;
    if (/^\s*</.test(text) || PAGE.test(path)) this.#readPage(member, "import");

    const { languages, commands } = sniff(path, text, program.budget);
    for (const language of languages) {
      const isSetup = language === "python" && SETUP_SCRIPT.test(text);
      if (isSetup) this.packaging.noteHook("setup.py", "python setup.py");
      program.readSource({ ...source, language }, { phase: isSetup ? "install" : "import", isMain: true });
    }
    if (member.text === null && languages.length === 0) program.giveUp("not text", path);
    if (languages.length > 0 || !commands?.trim()) return;
    Object.assign(program.facts, { isInstruction: true, isSingleFile: false });
    program.readSource({ ...source, text: commands }, { phase: "called", isMain: true });
  }

  #readPage(member: Member, phase: Phase): void {
    for (const script of codeOfPage(member.path, textOfMember(member))) {
      this.program.readSource({ ...script, file: member.path, language: "javascript" }, { phase, isMain: true });
    }
  }

  #readUnreached(member: Member, isAside: boolean): void {
    const { program } = this;
    const { path } = member;
    const { kind } = this.#input;
    if (program.hasRead(member)) return;
    const language = shebangOf(member) ?? languageOfName(path);
    if (!language) {
      this.#readOther(member);
      return;
    }
    // macOS's `._name` files and video in `.ts` files are only named like code.
    if ((binaryKindOf(member) && member.text === null) || !this.#claim(member, "code")) return;
    // Python has no entry points: any module may be imported. A skill's scripts are there to be run.
    const isProgram = kind === "clawhub_skill" && language === "javascript";
    const isImportable = (language === "python" && kind !== "npm_package") || isProgram;
    const phase = isImportable && !isAside ? "import" : "called";
    program.readMember(member, language, { phase, isMain: false, folder: folderOf(path) });
  }

  /** A file whose name is not that of code. If none is found in it, the ledger decides what it is. */
  #readOther(member: Member): void {
    const { program } = this;
    const { path } = member;
    if (PAGE.test(path)) {
      if (member.text !== null && this.#claim(member, "page"))
        program.guard(path, () => this.#readPage(member, "called"));
    } else if (isRecipe(path) && !isRegistryPackage(this.#input.kind)) {
      const text = commandsOfRecipe(path, textOfMember(member));
      if (this.#claim(member, "recipe"))
        this.recipes.push({ language: "shell", text, file: path, line: 1, automatic: false });
    } else if (isOtherLanguage(path, headOf(member))) {
      if (!isRegistryPackage(this.#input.kind)) program.giveUp(OTHER_LANGUAGE, path);
    } else {
      const language = program.guard(path, () => disguisedLanguage(member, program.budget));
      if (!language || !this.#isNew(member, "code")) return;
      this.#guessed.add(member);
      this.asides.add(path);
      program.readMember(member, language, { phase: "called", isMain: false, folder: folderOf(path) });
    }
  }

  /** A command with no `#!` line and no telling name is run by the shell. */
  #readCommand(member: Member): void {
    const { program } = this;
    if (program.hasRead(member) || member.text === null) return;
    if (isOtherLanguage(member.path, member.text)) program.giveUp(OTHER_LANGUAGE, member.path);
    else {
      const language = shebangOf(member) ?? languageOfName(member.path) ?? "shell";
      program.readMember(member, language, { phase: "called", isMain: false, folder: folderOf(member.path) });
    }
  }

  /** A broken one is no gap if no runtime would start it. What parses of it was judged all the same. */
  #noteFixture(member: Member): void {
    const { program } = this;
    const { path } = member;
    this.#ledger.noteFixture(member);
    if (program.unread.get(path) !== NOT_PARSED || member.text === null) return;
    // A shell runs a script up to its first error, and we have no Python to ask.
    if ((shebangOf(member) ?? languageOfName(path)) !== "javascript") return;
    if (program.guard(path, () => isUnloadable(textOfMember(member)))) program.unread.delete(path);
  }
}
