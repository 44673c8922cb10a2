// Finds the member that an import or a path means.
import { posix } from "node:path";
import type { Member } from "@cupel/contract";
import { folderOf } from "../knowledge/paths.ts";

const ENDINGS = ["", ".js", ".json", ".node", ".cjs", ".mjs", ".ts", ".tsx", ".jsx"];
const INDEXES = ["index.js", "index.cjs", "index.mjs", "index.ts"];

export type Json = Record<string, unknown>;

export const asObject = (value: unknown): Json | undefined =>
  typeof value === "object" && value !== null && !Array.isArray(value) ? (value as Json) : undefined;

export function parseObject(text: string | null | undefined): Json | undefined {
  if (!text?.trimStart().startsWith("{")) return undefined;
  try {
    return asObject(JSON.parse(text.replace(/^\uFEFF/, "")));
  } catch {
    return undefined;
  }
}

/** A stray byte in a comment must not keep code from being read, and PowerShell is often UTF-16. */
export function textOfMember({ text, bytes }: Member): string {
  return (
    text ?? new TextDecoder(bytes?.[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8").decode(bytes ?? undefined)
  );
}

/** Every string in a value such as `exports`, which nests conditions. */
export function stringsIn(whole: unknown): string[] {
  const strings: string[] = [];
  for (const waiting = [whole]; waiting.length > 0; ) {
    const value = waiting.pop();
    if (typeof value === "string") strings.push(value);
    else if (typeof value === "object" && value)
      for (const inner of Object.values(value).reverse()) waiting.push(inner);
  }
  return strings;
}

export class Files {
  readonly #onReached: ((member: Member) => void) | undefined;
  readonly #byPath = new Map<string, Member>();
  readonly #manifests = new Map<string, Json | undefined>();
  readonly #modules = new Map<string, Member | undefined>();
  readonly #shadowed = new Set<string>();
  readonly #hasBundledModules: boolean;

  /** `onReached` hears of each member that is looked up and found. */
  constructor(members: Member[], onReached?: (member: Member) => void) {
    this.#onReached = onReached;
    this.#hasBundledModules = members.some(({ path }) => path.includes("node_modules/"));
    for (const member of members) {
      if (member.role === "shadowed") this.#shadowed.add(member.path);
      else this.#byPath.set(member.path, member);
    }
  }

  has(path: string): boolean {
    return this.#byPath.has(path);
  }

  /** The archive holds several files at this path. */
  isShadowed(path: string): boolean {
    return this.#shadowed.has(path);
  }

  get(path: string): Member | undefined {
    return this.#reach(this.#byPath.get(posix.normalize(path)));
  }

  #reach(member: Member | undefined): Member | undefined {
    if (member) this.#onReached?.(member);
    return member;
  }

  manifestIn(folder: string): Json | undefined {
    if (!this.#manifests.has(folder)) this.#manifests.set(folder, parseObject(this.get(`${folder}package.json`)?.text));
    return this.#manifests.get(folder);
  }

  #file(path: string): Member | undefined {
    for (const ending of ENDINGS) {
      const member = this.#byPath.get(path + ending);
      if (member) return this.#reach(member);
    }
    // TypeScript names its imports by what they are compiled to.
    return this.#reach(this.#byPath.get(path.replace(/\.([cm]?)js$/, ".$1ts")));
  }

  #index(folder: string): Member | undefined {
    return INDEXES.map((name) => this.get(folder + name)).find(Boolean);
  }

  /** As Node resolves a path: a file, with or without its extension, or a folder. */
  script(given: string): Member | undefined {
    const path = posix.normalize(given).replace(/\/$/, "");
    const folder = path === "." ? "" : `${path}/`;
    const file = this.#file(path);
    if (file) return file;
    const main = this.manifestIn(folder)?.main;
    const entry = typeof main === "string" ? posix.normalize(folder + main) : undefined;
    return (entry && (this.#file(entry) ?? this.#index(`${entry}/`))) || this.#index(folder);
  }

  get count(): number {
    return this.#byPath.size;
  }

  /** The scripts whose paths have this start and this end, with no folder in between. */
  scriptsLike(start: string, end: string): Member[] {
    return [...this.#byPath.values()]
      .filter(({ path }) => {
        if (!path.startsWith(start) || !/\.[cm]?js$/.test(path)) return false;
        const rest = [path, path.replace(/\.js$/, "")].find((one) => one.endsWith(end));
        return rest !== undefined && !rest.slice(start.length, rest.length - end.length).includes("/");
      })
      .flatMap((member) => this.#reach(member) ?? []);
  }

  nodeModule(name: string, from: string): Member | undefined {
    const key = `${folderOf(from)}\n${name}`;
    if (!this.#modules.has(key)) this.#modules.set(key, this.#findModule(name, from));
    return this.#reach(this.#modules.get(key));
  }

  #findModule(name: string, from: string): Member | undefined {
    if (/^\.\.?(?:\/|$)/.test(name)) return this.script(folderOf(from) + name);
    const own = this.manifestIn("")?.name;
    if (typeof own === "string" && `${name}/`.startsWith(`${own}/`)) return this.script(`.${name.slice(own.length)}`);
    if (!this.#hasBundledModules && !name.startsWith("#")) return undefined;
    for (let folder = folderOf(from); ; folder = folderOf(folder.slice(0, -1))) {
      const manifest = this.manifestIn(folder);
      const imports = name.startsWith("#") ? asObject(manifest?.imports) : undefined;
      const mapped = imports && Object.hasOwn(imports, name) ? stringsIn(imports[name])[0] : undefined;
      const member = mapped ? this.script(folder + mapped) : this.#file(`${folder}node_modules/${name}`);
      if (member) return member;
      if (this.#byPath.has(`${folder}node_modules/${name}/package.json`))
        return this.script(`${folder}node_modules/${name}`);
      if (folder === "") return undefined;
    }
  }

  pythonModule(name: string, from: string): Member | undefined {
    const dots = /^\.*/.exec(name)?.[0].length ?? 0;
    const path = name.slice(dots).replaceAll(".", "/");
    const root = this.#byPath.get(from)?.root ?? "";
    const folders = dots > 0 ? [folderOf(from) + "../".repeat(dots - 1)] : [root, `${root}src/`, folderOf(from)];
    for (const folder of folders) {
      const member = this.get(`${folder}${path || "."}/__init__.py`) ?? this.get(`${folder}${path}.py`);
      if (member && member.path !== from) return member;
    }
    return undefined;
  }
}
