// A local script with the files that it imports or starts. It errs towards taking a file that is only named.
import { closeSync, openSync, readdirSync, readFileSync, readSync, realpathSync, statSync } from "node:fs";
import { dirname, extname, join, resolve } from "node:path";
import { LIMITS } from "@cupel/contract/limits";
import { isSecretFile } from "./secrets.ts";

const MOST_FILES = 3000;
const CODE = /\.(?:[cm]?[jt]sx?|py|sh|bash|zsh|ps1|bat|cmd|rb|pl|php|lua|go)$/i;
const ENDINGS = [".ts", ".tsx", ".mts", ".js", ".mjs", ".cjs", ".jsx"];
const SPECIFIER = /\b(?:from|import|require)\s*\(?\s*["'`]([^"'`\n]{1,300})["'`]/g;
const PYTHON_IMPORT = /(?:^|[;:])[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^()]{0,5000}\)|[\w., \t*]+)/gm;
const PYTHON_MODULE = /(?:import_module\(|__import__\(|-m["', ]+)["']?([\w.]+)/g;
const WORD = /[\w./\\@-]+/g;

function statOf(path: string): ReturnType<typeof statSync> {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export const isFile = (path: string): boolean => statOf(path)?.isFile() ?? false;

export const isFolder = (path: string): boolean => statOf(path)?.isDirectory() ?? false;

export const isNamedLikeCode = (path: string): boolean => CODE.test(path);

function hasShebang(path: string): boolean {
  const head = Buffer.alloc(2);
  try {
    const file = openSync(path, "r");
    readSync(file, head);
    closeSync(file);
  } catch {
    return false;
  }
  return head.toString() === "#!";
}

/** Goes by what a link leads to, since a project could link `hook.sh` to a key. */
export function isScript(path: string): boolean {
  if (!isFile(path)) return false;
  const real = realpathSync(path);
  return !isSecretFile(real) && (isNamedLikeCode(real) || hasShebang(real));
}

/** As Node, Bun and TypeScript look for a module. */
export function javascriptAt(path: string): string | undefined {
  const compiled = [path.replace(/\.([cm]?)js$/, ".$1ts"), path.replace(/\.jsx?$/, ".tsx")];
  return [path, ...compiled, ...[path, join(path, "index")].flatMap((stem) => ENDINGS.map((end) => stem + end))].find(
    isFile,
  );
}

/** A module's file and those of the packages around it. */
export function pythonFilesOf(module: string, roots: string[]): string[] {
  const names = module.split(".").filter(Boolean);
  return roots.flatMap((root) =>
    ["", ...names.map((_, at) => join(...names.slice(0, at + 1)))]
      .flatMap((inner) =>
        inner || names.length === 0 ? [join(root, inner, "__init__.py"), `${join(root, inner)}.py`] : [],
      )
      .filter(isFile),
  );
}

function pythonImports(text: string, folder: string, roots: string[]): string[] {
  const modules = [...text.matchAll(PYTHON_IMPORT)].flatMap(([, from, list = ""]) => {
    const names = list.split(",").flatMap((item) => /[\w.]+/.exec(item) ?? []);
    return from ? [from, ...names.map((name) => `${from}${from.endsWith(".") ? "" : "."}${name}`)] : names;
  });
  const above = [1, 2, 3].map((levels) => resolve(folder, "../".repeat(levels)));
  // Scripts often add a folder beside their own to the search path.
  const beside = text.includes("sys.path")
    ? [folder, ...above.slice(0, 2), ...roots].flatMap((base) =>
        [...new Set(text.match(/(?<=["'])[\w/-]{1,60}(?=["'])/g))].map((name) => join(base, name)).filter(isFolder),
      )
    : [];
  const searched = [...new Set([folder, ...roots, ...above, ...beside])];
  return [...new Set([...modules, ...[...text.matchAll(PYTHON_MODULE)].map(([, name = ""]) => name)])].flatMap(
    (module) => {
      const dots = /^\.*/.exec(module)?.[0].length ?? 0;
      return pythonFilesOf(module, dots > 0 ? [resolve(folder, "../".repeat(dots - 1))] : searched);
    },
  );
}

function javascriptImports(text: string, folder: string, roots: string[]): string[] {
  return [...text.matchAll(SPECIFIER)].flatMap(([, specifier = ""]) => {
    const [fixed = "", computed] = specifier.split("${");
    if (fixed.startsWith(".") && (computed !== undefined || fixed.endsWith("/")) && isFolder(resolve(folder, fixed))) {
      return readdirSync(resolve(folder, fixed)).map((name) => resolve(folder, fixed, name));
    }
    if (specifier.startsWith(".")) return javascriptAt(resolve(folder, specifier)) ?? [];
    const aliased = /^(?:[@~#]\/|(?=src\/))(.+)/.exec(specifier)?.[1];
    const bases = [...roots, ...[0, 1, 2, 3].map((levels) => resolve(folder, "../".repeat(levels)))];
    return aliased ? (bases.map((base) => javascriptAt(join(base, aliased))).find(Boolean) ?? []) : [];
  });
}

/** A path mostly follows a variable, as in `"$DIR/lib.sh"`, so it is tried without its first name too. */
function namedScripts(text: string, folders: string[]): string[] {
  const code = text.replace(/^[ \t]*(?:#|\/\/|\*).*/gm, "");
  return [...new Set(code.match(WORD))]
    .filter((word) => word.length < 300 && (CODE.test(word) || /^(?:\.|[A-Z_]*)\/.*\w$/.test(word)))
    .flatMap((word) => {
      const path = word.replaceAll("\\", "/");
      const tries = [path, path.replace(/^\w*\//, "")].flatMap((inner) => folders.map((folder) => join(folder, inner)));
      return tries.find(isFile) ?? [];
    });
}

/** The scripts that a piece of code in `folder` brings in. */
export function scriptsNamedIn(text: string, folder: string, roots: string[], extension = ""): string[] {
  const isJavaScript = ENDINGS.includes(extension);
  // A program mentions many files that it only reads, such as a linter's sources.
  const mayStart =
    (!isJavaScript && extension !== ".py") ||
    /child_process|subprocess|spawn|execa|os\.system|runpy|Worker\(/.test(text);
  return [
    ...(extension === ".py" ? [] : javascriptImports(text, folder, roots)),
    ...(isJavaScript ? [] : pythonImports(text, folder, roots)),
    ...(mayStart ? namedScripts(text, [folder, ...roots]) : []),
  ].filter((path) => isScript(path) && !/[\\/]node_modules[\\/]/.test(path.slice(folder.length)));
}

export interface ScriptFiles {
  /** By absolute path. */
  files: Map<string, Buffer>;
  unchecked: string[];
}

export function withImports(entries: string[], roots: string[]): ScriptFiles {
  const found: ScriptFiles = { files: new Map(), unchecked: [] };
  const pending = new Set(entries);
  for (const path of pending) {
    if (found.files.size >= MOST_FILES) {
      found.unchecked.push(`Its script imports more than ${MOST_FILES} files.`);
      break;
    }
    try {
      if (statSync(path).size > LIMITS.ruleFileBytes) throw new RangeError("too large");
      const bytes = readFileSync(path);
      found.files.set(path, bytes);
      const folder = dirname(realpathSync(path));
      for (const next of scriptsNamedIn(bytes.toString(), folder, roots, extname(path))) pending.add(next);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      found.unchecked.push(`One of its scripts could not be read (${code ?? message}).`);
    }
  }
  return found;
}
