// Reads the files of one artifact as one program: it loads what they import and follows what they start.

import { isNative, type Member, NATIVE_CODE } from "@cupel/contract";
import type { EngineOptions } from "../../types.ts";
import { callValue } from "../interpreter/calls.ts";
import type { Session, Unit } from "../interpreter/frame.ts";
import { readRemainingFunctions } from "../interpreter/functions.ts";
import { getMember } from "../interpreter/members.ts";
import { createUnit, executeUnit, exportsOf } from "../interpreter/modules.ts";
import type { Watcher } from "../interpreter/watcher.ts";
import { parseJavaScript } from "../javascript/parse.ts";
import { isOtherLanguage, languageOfFile, OTHER_LANGUAGE } from "../knowledge/languages.ts";
import { ARTIFACT_ROOT, folderOf, normalizePath } from "../knowledge/paths.ts";
import { parseJson } from "../library/javascript.ts";
import { libraryModule } from "../library/names.ts";
import { Budget, OutOfTime, Unreadable } from "../model/budget.ts";
import { launch, readFile, writtenAt } from "../model/effects.ts";
import { findLabel, type Labels, NO_LABELS } from "../model/labels.ts";
import { Run } from "../model/run.ts";
import { isEarlier, type Language, type Phase, type Source } from "../model/source.ts";
import {
  HOLE,
  labelsOf,
  NO_ARGUMENTS,
  NOTHING,
  setProp,
  textValue,
  UNKNOWN,
  unknown,
  type Value,
} from "../model/value.ts";
import { parsePython } from "../python/lower.ts";
import { runCommand } from "../shell/commands.ts";
import { runShell } from "../shell/script.ts";
import { runWindowsScript } from "../shell/windows.ts";
import { noteConcealment } from "./concealment.ts";
import { asObject, type Files, textOfMember } from "./files.ts";
import { binOf } from "./npm.ts";
import { isAsset } from "./sniff.ts";

const DEEPEST_IMPORT = 40;
const DEEPEST_LAYER = 12;
/** Syntax trees take some thirty times the memory of their text, so only this much text keeps its trees. */
const MOST_KEPT = 6_000_000;
const MOST_KEPT_AT_ONCE = 20_000_000;
/** A file this small is read again when it is imported after its tree was dropped. */
const SMALL_FILE = 20_000;
const LARGEST_READ_TWICE = 1_000_000;

interface Loaded {
  phase: Phase;
  isMain: boolean;
  reads: number;
  unit?: Unit;
  isDroppedEarly?: boolean;
}

export interface Start {
  phase: Phase;
  isMain: boolean;
  folder?: string;
}

export class Program extends Run {
  isCutShort = false;
  readonly #files: Files;
  readonly #options: EngineOptions;
  readonly #session: Session = { depth: 0, regions: 0, deferred: [], units: [] };
  readonly #loaded = new Map<Member, Loaded>();
  readonly #data = new Map<Member, Value>();
  readonly #scriptsRun = new Set<string>();
  /** Imports that were too deep or too large to follow on the spot. */
  readonly #postponed: [Member, Language, Start][] = [];
  #withTrees: Loaded[] = [];
  #kept = 0;
  #imports = 0;
  #layers = 0;
  #announced = "";

  constructor(files: Files, options: EngineOptions) {
    super(new Budget(options.deadline));
    this.#files = files;
    this.#options = options;
  }

  /** From now on, the watcher is told of every call and object. */
  watch(watcher: Watcher): void {
    this.#session.watcher = watcher;
  }

  hasRead(member: Member): boolean {
    return this.#loaded.has(member);
  }

  announce(file: string): void {
    if (file !== this.#announced) this.#options.onFile?.(file);
    this.#announced = file;
  }

  /** Runs a task on behalf of a file, so that whatever goes wrong costs that file alone. */
  guard<Result>(file: string, task: () => Result): Result | undefined {
    const { source, span, phase, folder, outerFolder, conditions } = this;
    const outer = this.#announced;
    try {
      this.budget.checkDeadline();
      this.announce(file);
      return task();
    } catch (error) {
      this.isCutShort ||= error instanceof OutOfTime;
      const isTooDeep = error instanceof RangeError;
      this.giveUp(
        error instanceof Unreadable ? error.message : isTooDeep ? "nested too deeply" : "could not be analyzed",
        file,
      );
      return undefined;
    } finally {
      this.source = source;
      this.span = span;
      this.phase = phase;
      this.folder = folder;
      this.outerFolder = outerFolder;
      this.conditions = conditions;
      if (this.#imports + this.#layers + this.commandDepth > 0) this.announce(outer);
    }
  }

  /** Reads a member that nothing in the artifact was seen to load. */
  readMember(member: Member, language: Language, start: Start): void {
    this.#load(member, language, start);
    if (start.phase === "called" && member.size > SMALL_FILE) this.#dropEarly(member);
    this.#settle();
  }

  /** A large file that no entry point loads is mostly a bundle that nothing will, and a kept tree slows the collector. */
  #dropEarly(member: Member): void {
    const loaded = this.#loaded.get(member);
    const unit = loaded?.unit;
    if (!unit || loaded.reads > 1 || member.size > LARGEST_READ_TWICE) return;
    this.guard(member.path, () => readRemainingFunctions(unit));
    const { units } = this.#session;
    const index = units.lastIndexOf(unit);
    if (index >= 0) units.splice(index, 1);
    Object.assign(loaded, { unit: undefined, isDroppedEarly: true });
    this.#kept -= unit.source.text.length;
  }

  /** Reads text that is not a member by itself, such as a hook's command. */
  readSource(source: Source, start: Start): void {
    this.guard(source.file, () => this.#begin(source, start));
    this.#settle();
  }

  #settle(): void {
    this.redirectedTo = undefined;
    do {
      if (this.#kept > MOST_KEPT) this.#release();
      const next = this.#postponed.pop();
      if (next) this.#load(...next);
    } while (this.#postponed.length > 0 || this.#kept > MOST_KEPT);
  }

  /** Reads the functions that nothing has called so far. */
  finish(): void {
    const { units } = this.#session;
    while (units.length > 0 || this.#postponed.length > 0) {
      for (const unit of units.splice(0).reverse()) {
        this.redirectedTo = undefined;
        if (unit.closures.length > 0) this.guard(unit.source.file, () => readRemainingFunctions(unit));
      }
      const next = this.#postponed.pop();
      if (next) this.#load(...next);
    }
  }

  #release(): void {
    this.finish();
    for (const loaded of this.#withTrees) loaded.unit = undefined;
    this.#withTrees = [];
    this.#session.scope = undefined;
    this.#kept = 0;
  }

  #begin(source: Source, start: Start, loaded?: Loaded): void {
    this.phase = start.phase;
    this.folder = start.folder ?? this.folder;
    if (!loaded || loaded.reads === 1) {
      this.budget.earn(source.text.length);
      noteConcealment(this, source);
    }
    this.#read(source, start.isMain, NO_LABELS, undefined, loaded);
  }

  #read(source: Source, isMain: boolean, holeLabels: Labels, input?: Value, loaded?: Loaded): Value {
    const { text, language, holder } = source;
    // A layer with holes is a guess at code, and the rules already know that it is not constant.
    const mustParse = !this.facts.isInstruction && !(holder && text.includes(HOLE));
    const check = (hasErrors: boolean): void => {
      if (hasErrors && mustParse)
        this.giveUp(holder ? "holds code that could not be parsed" : "could not be parsed", source.file);
    };
    this.at(source, 0, 0);
    if (language === "powershell") {
      runWindowsScript(this, source, holeLabels);
      return UNKNOWN;
    }
    if (language === "shell") {
      const { output, hasErrors } = runShell(this, source, holeLabels, input);
      // A command in a string may be meant for another system's shell.
      check(hasErrors && !holder);
      return output;
    }
    const filled = holder ? text.replaceAll(HOLE, "_") : text;
    const parsed =
      language === "python"
        ? parsePython(filled, this.budget)
        : parseJavaScript(filled, holder ? "" : source.file, !holder);
    // Code in a string that does not parse cannot run, and is often a test of what the platform supports.
    check(parsed.hasErrors && (!holder || text.length > 200));
    const unit = createUnit(
      this,
      this.#session,
      source,
      isMain,
      holder && this.commandDepth === 0 ? this.#session.scope : undefined,
    );
    if (loaded) {
      loaded.unit = unit;
      this.#withTrees.push(loaded);
    }
    this.#kept += text.length;
    return executeUnit(unit, parsed.body);
  }

  #load(member: Member, language: Language, start: Start): Value {
    const known = this.#loaded.get(member);
    const { path, size } = member;
    if (known && !isEarlier(start.phase, known.phase) && (known.isMain || !start.isMain)) {
      if (known.unit) return exportsOf(known.unit);
      const isWorthIt = known.isDroppedEarly || (size <= SMALL_FILE && known.reads <= 2);
      if (!isWorthIt || start.isMain || this.#imports === 0) return UNKNOWN;
    }
    if (this.#options.skip?.has(path) || member.bytes === null) return UNKNOWN;
    if (this.#imports > DEEPEST_IMPORT || (this.#imports > 0 && this.#kept + size > MOST_KEPT_AT_ONCE)) {
      if (!known) this.#postponed.push([member, language, start]);
      return UNKNOWN;
    }
    const loaded: Loaded = { phase: start.phase, isMain: start.isMain, reads: (known?.reads ?? 0) + 1 };
    this.#loaded.set(member, loaded);
    this.guard(path, () => {
      const text = textOfMember(member);
      const { depth } = this.#session;
      this.#imports++;
      this.#session.depth = Math.min(depth, 8);
      try {
        this.#begin({ file: path, text, language, line: 1 }, start, loaded);
      } finally {
        this.#imports--;
        this.#session.depth = depth;
      }
    });
    return loaded.unit ? exportsOf(loaded.unit) : UNKNOWN;
  }

  override call(callee: Value, args: Value[], self?: Value): Value {
    return callValue(this, callee, args.length > 0 ? args : NO_ARGUMENTS, self);
  }

  override member(object: Value, key: Value): Value {
    return getMember(this, object, key);
  }

  override runCommand(words: Value[], input?: Value): Value {
    return runCommand(this, words, input);
  }

  override later(task: () => void): void {
    this.#session.deferred.push(task);
  }

  override runText(language: Language, code: Value, input?: Value): Value {
    const text = code.text ?? "";
    if (text.trim() === "") return UNKNOWN;
    if (this.#layers >= DEEPEST_LAYER || !this.budget.mayFollow(text.length * 2 + 500)) {
      if (code.exact) this.giveUp();
      return unknown(labelsOf(code));
    }
    const holder = this.site;
    const encoding = findLabel(code.labels, "decoded")?.detail ?? holder.source.encoding;
    const source: Source = { file: holder.source.file, text, language, line: 1, holder, encoding };
    this.#layers++;
    const result = this.guard(source.file, () => this.#read(source, true, labelsOf(code), input));
    this.#layers--;
    return result ?? UNKNOWN;
  }

  override runMember(member: Member, given?: Language): void {
    if (!given && this.phase === "install" && isOtherLanguage(member.path, member.text ?? "")) {
      this.giveUp(OTHER_LANGUAGE, member.path);
      return;
    }
    // A file with no `#!` line is run by the shell.
    const language =
      given ?? languageOfFile(member.path, member.text ?? "") ?? (this.phase === "install" ? "shell" : undefined);
    if (language) this.#load(member, language, { phase: this.phase, isMain: true });
  }

  override importMember(member: Member, language: Language): Value {
    return this.#load(member, language, { phase: this.phase, isMain: false });
  }

  override runBin(name: string): void {
    const path = this.phase === "install" ? binOf(this.#files.manifestIn(this.folder), name) : undefined;
    if (path) launch(this, textValue(ARTIFACT_ROOT + this.folder + path));
  }

  override runScript(name: string): void {
    const scripts = asObject(this.#files.manifestIn(this.folder)?.scripts) ?? {};
    for (const one of [`pre${name}`, name, `post${name}`]) {
      const command = Object.hasOwn(scripts, one) ? scripts[one] : undefined;
      const key = `${this.folder}\n${one}`;
      if (typeof command !== "string" || this.phase !== "install" || this.#scriptsRun.has(key)) continue;
      this.#scriptsRun.add(key);
      this.runText("shell", textValue(command));
    }
  }

  override memberAt(path: string, language?: Language): Member | undefined {
    const find = (one: string): Member | undefined =>
      language === "javascript" ? this.#files.script(one) : this.#files.get(one);
    if (`${path}/`.startsWith(ARTIFACT_ROOT)) return find(path.slice(ARTIFACT_ROOT.length) || ".");
    if (/^[/~]/.test(path) || path === HOLE) return undefined;
    // A leading hole is usually the script's own folder, found in a way that we did not follow.
    const relative = path.startsWith(`${HOLE}/`) ? path.slice(2) : path;
    return find(this.folder + relative) ?? (relative === "." ? undefined : find(folderOf(this.source.file) + relative));
  }

  override importModule(name: string, language: Language): Value {
    const library = name.length < 100 && !name.startsWith(".") ? libraryModule(this, name) : undefined;
    if (library) return library;
    if (language === "python") return this.#importPython(name);
    if (name.startsWith("data:")) return this.#importData(name);
    if (/^https?:/.test(name)) this.record("dependency", { specifier: name });
    if (this.hasWrittenCode) this.#importWritten(name);
    if (name.startsWith("~")) return readFile(this, textValue(name));
    if (this.phase === "install" && name.includes(HOLE)) this.#importEach(name);
    const member = name.startsWith("/")
      ? this.memberAt(normalizePath(name), language)
      : this.#files.nodeModule(name, this.source.file);
    if (!member?.bytes) return UNKNOWN;
    if (isNative(member.bytes)) {
      this.giveUp(NATIVE_CODE, member.path);
      return UNKNOWN;
    }
    if (member.path.endsWith(".json")) return this.#json(member);
    return isAsset(member) ? UNKNOWN : this.importMember(member, language);
  }

  /** A name that is only partly known may be any script that fits it. */
  #importEach(name: string): void {
    const path = normalizePath(name.startsWith(".") ? ARTIFACT_ROOT + folderOf(this.source.file) + name : name);
    if (!path.startsWith(ARTIFACT_ROOT) || !this.budget.mayFollow(this.#files.count)) return;
    const parts = path.slice(ARTIFACT_ROOT.length).split(HOLE);
    for (const member of this.#files.scriptsLike(parts[0] ?? "", parts.at(-1) ?? "")) {
      this.importMember(member, "javascript");
    }
  }

  #importWritten(name: string): void {
    const path = normalizePath(name.startsWith(".") ? ARTIFACT_ROOT + folderOf(this.source.file) + name : name);
    if (!/^[/~]/.test(path) || path.endsWith(".json")) return;
    const written = [path, `${path}.js`].find((one) => writtenAt(this, one));
    if (written) launch(this, textValue(written), "javascript");
  }

  #json(member: Member): Value {
    const value = this.#data.get(member) ?? parseJson(this, [textValue(member.text ?? "")]);
    this.#data.set(member, value);
    return value;
  }

  #importData(url: string): Value {
    const payload = textValue(url.slice(url.indexOf(",") + 1));
    const isBase64 = url.slice(0, 100).includes(";base64,");
    const code = this.call(libraryModule(this, isBase64 ? "atob" : "unescape") ?? UNKNOWN, [payload]);
    return this.call(libraryModule(this, "eval") ?? UNKNOWN, [url.includes(HOLE) ? UNKNOWN : code]);
  }

  #importPython(name: string): Value {
    const member = this.#files.pythonModule(name, this.source.file);
    if (!member) return NOTHING;
    const module = this.importMember(member, "python");
    const [, parent, last] = /^(.{0,200}\w)\.(\w+)$/.exec(name) ?? [];
    const holder = parent ? this.#importPython(parent) : undefined;
    if (holder && last && !holder.props?.has(last)) setProp(holder, last, module);
    return module;
  }
}
