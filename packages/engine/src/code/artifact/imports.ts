// Finds what an import means: a library that we know, a member, a file that the code wrote, or a data: URL.

import { isNative, type Member, NATIVE_CODE } from "@cupel/contract";

import { ARTIFACT_ROOT, folderOf, normalizePath } from "../knowledge/paths.ts";
import { parseJson } from "../library/javascript.ts";
import { libraryModule } from "../library/names.ts";
import { launch, readFile, writtenAt } from "../model/effects.ts";
import type { Run } from "../model/run.ts";
import type { Language } from "../model/source.ts";
import { HOLE, NOTHING, setProp, textValue, UNKNOWN, type Value } from "../model/value.ts";
import type { Files } from "./files.ts";
import { isAsset } from "./sniff.ts";

export class Imports {
  readonly #run: Run;
  readonly #files: Files;
  readonly #data = new Map<Member, Value>();

  constructor(run: Run, files: Files) {
    this.#run = run;
    this.#files = files;
  }

  /** What `require` or `import` gives for a name. */
  load(name: string, language: Language): Value {
    const library = name.startsWith(".") ? undefined : libraryModule(this.#run, name);
    if (library) return library;
    if (language === "python") return this.#importPython(name);
    if (name.startsWith("data:")) return this.#importData(name);
    if (/^https?:/.test(name)) this.#run.record("dependency", { specifier: name });
    if (this.#run.hasWrittenCode) this.#importWritten(name);
    if (name.startsWith("~")) return readFile(this.#run, textValue(name));
    if (this.#run.phase === "install" && name.includes(HOLE)) this.#importEach(name);
    const member = name.startsWith("/")
      ? this.#run.memberAt(normalizePath(name), language)
      : this.#files.nodeModule(name, this.#run.source.file);
    if (!member?.bytes) return UNKNOWN;
    if (isNative(member.bytes)) {
      this.#run.giveUp(NATIVE_CODE, member.path);
      return UNKNOWN;
    }
    if (member.path.endsWith(".json")) return this.#json(member);
    return isAsset(member) ? UNKNOWN : this.#run.importMember(member, language);
  }

  /** A name that is only partly known may be any script that fits it. */
  #importEach(name: string): void {
    const path = normalizePath(name.startsWith(".") ? ARTIFACT_ROOT + folderOf(this.#run.source.file) + name : name);
    if (!path.startsWith(ARTIFACT_ROOT)) return;
    if (!this.#run.budget.mayFollow(this.#files.count)) {
      this.#run.giveUp();
      return;
    }
    const parts = path.slice(ARTIFACT_ROOT.length).split(HOLE);
    for (const member of this.#files.scriptsLike(parts[0] ?? "", parts.at(-1) ?? "")) {
      this.#run.importMember(member, "javascript");
    }
  }

  #importWritten(name: string): void {
    const path = normalizePath(name.startsWith(".") ? ARTIFACT_ROOT + folderOf(this.#run.source.file) + name : name);
    if (!/^[/~]/.test(path) || path.endsWith(".json")) return;
    const written = [path, `${path}.js`].find((one) => writtenAt(this.#run, one));
    if (written) launch(this.#run, textValue(written), "javascript");
  }

  #json(member: Member): Value {
    const value = this.#data.get(member) ?? parseJson(this.#run, [textValue(member.text ?? "")]);
    this.#data.set(member, value);
    return value;
  }

  #importData(url: string): Value {
    const payload = textValue(url.slice(url.indexOf(",") + 1));
    const isBase64 = url.slice(0, url.indexOf(",") + 1).endsWith(";base64,");
    const code = this.#run.call(libraryModule(this.#run, isBase64 ? "atob" : "unescape") ?? UNKNOWN, [payload]);
    return this.#run.call(libraryModule(this.#run, "eval") ?? UNKNOWN, [url.includes(HOLE) ? UNKNOWN : code]);
  }

  #importPython(name: string): Value {
    const member = this.#files.pythonModule(name, this.#run.source.file);
    if (!member) return NOTHING;
    const module = this.#run.importMember(member, "python");
    const [, parent, last] = /^(.*\w)\.(\w+)$/.exec(name) ?? [];
    const holder = parent ? this.#importPython(parent) : undefined;
    if (holder && last && !holder.props?.has(last)) setProp(holder, last, module);
    return module;
  }
}
