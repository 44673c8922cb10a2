import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import { LIMITS } from "@cupel/contract/limits";
import { homePlaces, type Machine, type Places, projectPlaces } from "./clients.ts";
import { ConfigError, type ConfiguredServer, readConfig } from "./config.ts";

interface Item {
  /** The same on every machine: relative to the project, or starting with `~/`. */
  id: string;
  path: string;
}

export type Server = Item & ConfiguredServer & { client: string };
export type Skill = Item & { name: string };

export interface Setup {
  configs: Item[];
  servers: Server[];
  skills: Skill[];
  unreadable: (Item & { reason: string })[];
}

export interface Scope {
  project: string;
  /** Only this file, in place of the project's usual ones. */
  configFile?: string;
  /** Given when the user's own settings are read too. */
  machine?: Machine;
}

const isMissing = (error: unknown): boolean => ["ENOENT", "ENOTDIR"].includes((error as { code: string }).code);

const isSkill = (folder: string): boolean => ["SKILL.md", "skill.md"].some((name) => existsSync(join(folder, name)));

function pathWithin(folder: string, path: string): string | undefined {
  const inner = relative(folder, path);
  return inner.split(sep)[0] === ".." || isAbsolute(inner) ? undefined : inner.split(sep).join("/");
}

class Finder {
  readonly setup: Setup = { configs: [], servers: [], skills: [], unreadable: [] };
  private readonly seen = new Set<string>();

  constructor(private readonly scope: Scope) {}

  read({ configs, skillFolders }: Places, owner: "project" | "user"): void {
    for (const { client, path } of configs)
      this.attempt(this.itemAt(path, owner), (item) => this.addConfig(item, client));
    for (const folder of skillFolders) {
      for (const name of this.list(folder, owner)) {
        this.attempt(this.itemAt(join(folder, name), owner), (item) => this.addSkill({ ...item, name }, owner));
      }
    }
  }

  /** A skill, or a folder of skills, that was taken for a project must not pass for an empty one. */
  noteStraySkills(): void {
    const { project } = this.scope;
    const inside = (folder: string): string[] => this.list(folder, "project").map((name) => join(folder, name));
    const folders = isSkill(project) ? [project] : [project, join(project, "skills")].flatMap(inside).filter(isSkill);
    const reason = "It is a skill, but not where a project's clients load one. Run `cupel scan` on it.";
    this.setup.unreadable.push(...folders.map((folder) => ({ ...this.itemAt(folder, "project"), reason })));
  }

  list(folder: string, owner: "project" | "user"): string[] {
    return this.attempt(this.itemAt(folder, owner), () => readdirSync(folder).sort()) ?? [];
  }

  private itemAt(path: string, owner: "project" | "user"): Item {
    const { project, machine } = this.scope;
    const inner = pathWithin(owner === "user" && machine ? machine.home : project, path);
    return { path, id: inner === undefined ? path : owner === "user" ? `~/${inner}` : inner };
  }

  private attempt<Result>(item: Item, work: (item: Item) => Result): Result | undefined {
    try {
      return work(item);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (!code && !(error instanceof ConfigError)) throw error;
      const reason = code ? `It could not be read (${code}).` : message;
      if (!isMissing(error)) this.setup.unreadable.push({ ...item, reason });
      return undefined;
    }
  }

  /** Installers link one skill into every client's folder. */
  private isNew(real: string): boolean {
    return !this.seen.has(real) && Boolean(this.seen.add(real));
  }

  private addConfig(item: Item, client: string): void {
    const stats = statSync(item.path);
    if (!this.isNew(realpathSync(item.path))) return;
    if (!stats.isFile() || stats.size > 4 * LIMITS.lockfileBytes) throw new ConfigError("It is not a settings file.");
    const servers = readConfig(readFileSync(item.path), item.path);
    this.setup.configs.push(item);
    for (const server of servers) {
      const id = `${item.id}#${server.project ? `${server.project}#` : ""}${server.name}`;
      this.setup.servers.push({ ...server, id, path: item.path, client });
    }
  }

  private addSkill(skill: Skill, owner: "project" | "user"): void {
    const real = realpathSync(skill.path);
    const stats = statSync(real);
    const isEmpty = stats.isDirectory() ? readdirSync(real).length === 0 : stats.size === 0;
    if (isEmpty || skill.name === ".DS_Store" || !this.isNew(real)) return;
    // A cloned project could link to ~/.ssh, and so have it uploaded.
    const leaves = owner === "project" && pathWithin(realpathSync(this.scope.project), real) === undefined;
    if (leaves && !isSkill(real)) {
      throw new ConfigError("It links to something outside the project that is not a skill, so it was not sent.");
    }
    this.setup.skills.push(skill);
  }
}

/** Every MCP server and skill that the clients would load. It only reads files. */
export function discoverSetup(scope: Scope): Setup {
  const { project, configFile, machine } = scope;
  const finder = new Finder(scope);
  const single = (path: string): Places => ({ configs: [{ client: "MCP client", path }], skillFolders: [] });
  finder.read(configFile ? single(configFile) : projectPlaces(project), "project");
  if (!configFile && Object.values(finder.setup).every((items) => items.length === 0)) finder.noteStraySkills();
  if (machine)
    finder.read(
      homePlaces(machine, (folder) => finder.list(folder, "user")),
      "user",
    );
  return finder.setup;
}
