// Reads the files of one artifact as one program: it loads what they import and follows what they start.

import { type Member, NATIVE_CODE } from "@cupel/contract";
import { hardLimit, softLimit } from "../../limits.ts";
import type { EngineOptions } from "../../types.ts";
import { callValue } from "../interpreter/calls.ts";
import type { Session, Unit } from "../interpreter/frame.ts";
import { getMember } from "../interpreter/members.ts";
import { createUnit, executeUnit } from "../interpreter/modules.ts";
import type { Watcher } from "../interpreter/watcher.ts";
import { isUnloadable, parseJavaScript } from "../javascript/parse.ts";
import { isOtherLanguage, languageOfFile, OTHER_LANGUAGE } from "../knowledge/languages.ts";
import { ARTIFACT_ROOT, folderOf } from "../knowledge/paths.ts";
import { Budget, OutOfTime, Unreadable } from "../model/budget.ts";
import { checkCommand } from "../model/cuts.ts";
import { launch } from "../model/effects.ts";
import { findLabel, type Labels, NO_LABELS } from "../model/labels.ts";
import { isNotable } from "../model/notable.ts";
import { Run } from "../model/run.ts";
import type { Language, Source } from "../model/source.ts";
import { HOLE, labelsOf, NO_ARGUMENTS, notFollowed, textValue, UNKNOWN, unknown, type Value } from "../model/value.ts";
import { parsePython } from "../python/lower.ts";
import { runCommand } from "../shell/commands.ts";
import { runShell } from "../shell/script.ts";
import { runWindowsScript } from "../shell/windows.ts";
import { noteConcealment } from "./concealment.ts";
import { asObject, type Files } from "./files.ts";
import { Imports } from "./imports.ts";
import { type Host, Loader, type Start } from "./loader.ts";
import { binOf } from "./npm.ts";

const LONGEST_PROBE = softLimit(200, "the file is reported unread");
const DEEPEST_LAYER = hardLimit(12, "holds code in too many layers");

export class Program extends Run implements Host {
  isCutShort = false;
  readonly #files: Files;
  readonly #options: EngineOptions;
  readonly #session: Session = { depth: 0, regions: 0, deferred: [], postponed: [], units: [] };
  readonly #loader: Loader;
  readonly #imports: Imports;
  readonly #scriptsRun = new Set<string>();
  #layers = 0;
  #announced = "";

  constructor(files: Files, options: EngineOptions) {
    super(new Budget(options.deadline));
    this.#files = files;
    this.#options = options;
    this.#loader = new Loader(this, this.#session, options);
    this.#imports = new Imports(this, files);
  }

  /** From now on, the watcher is told of every call and object. */
  watch(watcher: Watcher): void {
    this.#session.watcher = watcher;
  }

  hasRead(member: Member): boolean {
    return this.#loader.has(member);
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
      if (this.#loader.depth + this.#layers + this.commandDepth > 0) this.announce(outer);
    }
  }

  /** Reads a member that nothing in the artifact was seen to load. */
  readMember(member: Member, language: Language, start: Start): void {
    this.#loader.readUnreached(member, language, start);
  }

  /** Reads text that is not a member by itself, such as a hook's command. */
  readSource(source: Source, start: Start): void {
    this.guard(source.file, () => this.begin(source, start, true));
    this.#loader.settle();
  }

  /** Reads the functions that nothing has called so far. */
  finish(): void {
    this.#loader.finish();
  }

  begin(source: Source, start: Start, isFirst: boolean, onUnit?: (unit: Unit) => void): void {
    this.phase = start.phase;
    this.folder = start.folder ?? this.folder;
    if (isFirst) {
      this.budget.earn(source.text.length);
      noteConcealment(this, source);
    }
    this.#read(source, start.isMain, NO_LABELS, undefined, onUnit);
  }

  #read(source: Source, isMain: boolean, holeLabels: Labels, input?: Value, onUnit?: (unit: Unit) => void): Value {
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
    const isUnrunnable = (): boolean =>
      !source.encoding && (language === "python" ? text.length <= LONGEST_PROBE : isUnloadable(filled));
    check(parsed.hasErrors && mustParse && !(holder && isUnrunnable()));
    const unit = createUnit(
      this,
      this.#session,
      source,
      isMain,
      holder && this.commandDepth === 0 ? this.#session.scope : undefined,
    );
    onUnit?.(unit);
    this.#loader.kept += text.length;
    return executeUnit(unit, parsed.body);
  }

  override call(callee: Value, args: Value[], self?: Value): Value {
    return callValue(this, callee, args.length > 0 ? args : NO_ARGUMENTS, self);
  }

  override member(object: Value, key: Value): Value {
    return getMember(this, object, key);
  }

  override runCommand(words: Value[], input?: Value): Value {
    checkCommand(this, input ? [...words, input] : words);
    return runCommand(this, words, input);
  }

  override later(task: () => void): void {
    this.#session.deferred.push(task);
  }

  override runText(language: Language, code: Value, input?: Value): Value {
    const text = code.text ?? "";
    if (text.trim() === "") return UNKNOWN;
    if (!DEEPEST_LAYER.allows(this.#layers + 1, this)) return unknown(labelsOf(code));
    if (!this.budget.mayFollow(text.length * 2 + 500)) {
      if (code.exact || isNotable(code)) this.giveUp();
      return notFollowed(code);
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
    if (!given && member.text === null && !languageOfFile(member.path, "")) {
      this.giveUp(NATIVE_CODE, member.path);
      return;
    }
    // A file with no `#!` line is run by the shell.
    const language =
      given ?? languageOfFile(member.path, member.text ?? "") ?? (this.phase === "install" ? "shell" : undefined);
    if (language) this.#loader.load(member, language, { phase: this.phase, isMain: true });
  }

  override importMember(member: Member, language: Language): Value {
    return this.#loader.load(member, language, { phase: this.phase, isMain: false });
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
    return this.#imports.load(name, language);
  }
}
