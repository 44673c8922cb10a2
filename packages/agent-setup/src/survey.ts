// One search of a machine: what it has found so far, and how it reads files.
import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { decodeText } from "@cupel/runtime/decode";
import { ConfigError } from "./documents.ts";
import { type Lister, type Machine, pathWithin } from "./places.ts";
import { emptySetup, type Item } from "./setup.ts";

export interface Scope {
  project: string;
  /** Only this file, in place of the project's usual ones. */
  configFile?: string;
  /** Given when the user's own settings are read too. */
  machine?: Machine;
  /** What `~` stands for in a command, also when the settings there are left out. */
  home?: string;
  excludes?(path: string): boolean;
}

/** Whose a file is, and what its relative paths count from. */
export interface Origin {
  client: string;
  /** The project's folder, or the plugin's. */
  root: string;
  /** The user's own files may lead anywhere. A project's or a plugin's must stay in this folder. */
  boundary?: string;
  isUsers?: boolean;
  /** For an installed plugin: what its files' ids start with, in place of a path that holds its version. */
  idPrefix?: string;
}

const isMissing = (error: unknown): boolean => ["ENOENT", "ENOTDIR"].includes((error as { code: string }).code);

export class Survey {
  readonly setup = emptySetup();
  /** Claude Code's enabled plugins, which are looked up once all settings are read. */
  readonly enabledPlugins = new Map<string, Item>();
  /** Folders of marketplaces that settings name. */
  readonly marketplaces = new Set<string>();
  /** Further names of instruction files, which count in every folder. */
  readonly contextNames = new Set<string>();
  excluded = 0;
  private readonly seen = new Set<string>();
  private readonly listings = new Map<string, string[]>();

  constructor(readonly scope: Scope) {}

  itemAt(path: string, { isUsers, idPrefix, root }: Partial<Origin>): Item {
    const { project, machine } = this.scope;
    const inPlugin = idPrefix && root ? pathWithin(root, path) : undefined;
    if (inPlugin !== undefined) return { path, isUsers, id: `${idPrefix}/${inPlugin}` };
    const inHome = isUsers && machine ? pathWithin(machine.home, path) : undefined;
    if (inHome !== undefined) return { path, isUsers, id: `~/${inHome}` };
    return { path, isUsers, id: isUsers ? path : relative(project, path).split(sep).join("/") };
  }

  /** What cannot be read is named. What is missing is not there to be loaded. */
  attempt<Result>(item: Item, work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (!code && !(error instanceof ConfigError)) throw error;
      if (!isMissing(error)) this.giveUp(item, code ? `It could not be read (${code}).` : message);
      return undefined;
    }
  }

  giveUp(item: Item, reason: string): void {
    if (this.isNew(`${item.id} ${reason}`)) this.setup.unreadable.push({ ...item, reason });
  }

  lister(origin: Partial<Origin>): Lister {
    return (folder) => {
      const names =
        this.listings.get(folder) ?? this.attempt(this.itemAt(folder, origin), () => readdirSync(folder).sort()) ?? [];
      this.listings.set(folder, names);
      return names;
    };
  }

  isNew(key: string): boolean {
    return this.seen.size < this.seen.add(key).size;
  }

  /** Whether to read a path in some role. Installers link one file into every client's folder. */
  takes(path: string, role: string): boolean {
    if (!this.scope.excludes?.(path)) return this.isNew(`${role} ${realpathSync(path)}`);
    this.excluded++;
    return false;
  }

  leaves(path: string, { boundary }: Origin): boolean {
    return boundary !== undefined && pathWithin(realpathSync(boundary), realpathSync(path)) === undefined;
  }

  readText(path: string, mostBytes: number): string {
    const stats = statSync(path);
    if (!stats.isFile()) throw new ConfigError("It is not a regular file.");
    if (stats.size > mostBytes) throw new ConfigError("It is too large to be read.");
    return decodeText(readFileSync(path));
  }

  /** Every file in a folder, or the file itself. */
  filesIn(path: string, origin: Origin, isWanted: (path: string) => boolean = () => true): string[] {
    const files: string[] = [];
    const visited = new Set<string>();
    const visit = (at: string): void =>
      this.attempt(this.itemAt(at, origin), () => {
        if (!statSync(at).isDirectory()) return void files.push(at);
        if (visited.size === visited.add(realpathSync(at)).size) return;
        // A link to / would have the whole disk searched.
        if (this.leaves(at, origin))
          throw new ConfigError("It links to a folder outside the project, so it was not read.");
        const names = this.lister(origin)(at).filter((name) => name !== ".git" && name !== "node_modules");
        for (const inner of names.map((name) => join(at, name)).filter(isWanted)) visit(inner);
      });
    visit(path);
    return files;
  }
}
