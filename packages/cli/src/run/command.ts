// What a command line says about the install that it will make.
import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

const NPM = ["npm-shrinkwrap.json", "package-lock.json"];
const ALL = [...NPM, "yarn.lock", "pnpm-lock.yaml", "bun.lock", "bun.lockb", "uv.lock"];

/** The lockfiles whose addresses a manager follows. It takes the first that it finds. */
const LOCKFILES = new Map(
  Object.entries({
    npm: [...NPM, "yarn.lock"],
    pnpm: ["pnpm-lock.yaml"],
    yarn: ["yarn.lock"],
    bun: ["bun.lock", "bun.lockb", "package-lock.json", "yarn.lock", "pnpm-lock.yaml"],
    uv: ["uv.lock"],
    ...{ npx: [], pnpx: [], bunx: [], uvx: [], pip: [], python: [] },
  }),
);

const FOLDER_FLAGS = ["--prefix", "--dir", "--cwd", "-C", "--project", "--directory"];

const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

const upwards = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...upwards(dirname(folder))];

export class Command {
  /** The program's name, without a version such as pip3.12's. */
  readonly manager: string;
  /** Its arguments, with `--flag=value` taken apart. */
  readonly words: string[];
  readonly folders: string[];

  constructor(readonly line: [string, ...string[]]) {
    this.manager = basename(line[0]).replace(/[\d.]+$/, "");
    this.words = line.slice(1).flatMap((word) => /^(--[\w-]+)=(.*)$/s.exec(word)?.slice(1) ?? word);
    const folder = this.words.findLast((_, at) => FOLDER_FLAGS.includes(this.words[at - 1] ?? ""));
    this.folders = upwards(resolve(folder ?? "."));
  }

  /** Those that exist now. Any other program may run any manager, so it gets every lockfile of the nearest folder. */
  lockfiles(): string[] {
    const own = LOCKFILES.get(this.manager);
    const inFolder = (folder: string): string[] => (own ?? ALL).map((name) => join(folder, name)).filter(isFile);
    const nearest = this.folders.map(inFolder).find((files) => files.length > 0) ?? [];
    const named = this.words.flatMap((word) => {
      if (/^pylock\.(?:[^.]+\.)?toml$/.test(basename(word))) return resolve(word);
      return word.endsWith(".py") ? resolve(`${word}.lock`) : [];
    });
    return [...(own ? nearest.slice(0, 1) : nearest), ...named.filter(isFile)];
  }
}
