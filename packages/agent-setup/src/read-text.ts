// Instruction files, rules, commands and subagents, with the files that they import.
import { readFileSync, realpathSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { LIMITS } from "@cupel/contract/limits";
import picomatch from "picomatch";
import { ConfigError } from "./documents.ts";
import { importsIn, readInstructions } from "./instructions.ts";
import { addDeclared } from "./read-settings.ts";
import { isFile, isFolder } from "./scripts.ts";
import { isSecretFile, isSettingsFile } from "./secrets.ts";
import type { Instruction, Item } from "./setup.ts";
import type { Origin, Survey } from "./survey.ts";

const PROSE = /\.(?:md|mdc|mdx|markdown|txt|rst|prompt)$/i;
/** Settings that are there to be published. */
const PUBLIC_SETTINGS =
  /^(?:package|[tj]sconfig[\w.-]*|composer|biome)\.json$|^(?:pyproject|Cargo)\.toml$|\.(?:example|sample)$/;
const PICTURE = /\.(?:png|jpe?g|gif|webp|ico|pdf)$/i;

const isProse = (path: string): boolean => PROSE.test(path) || extname(path) === "";

/** A cloned project could name or link ~/.ssh/id_rsa, and so have it uploaded. */
function refuseSecrets(survey: Survey, path: string, origin: Origin, isOwnFormat: boolean): void {
  const real = realpathSync(path);
  const isPublic = PUBLIC_SETTINGS.test(basename(real));
  if (!isPublic && (isSecretFile(real) || (isSettingsFile(real) && !(isOwnFormat && real.endsWith(".toml"))))) {
    throw new ConfigError("The agent is given this file, which may hold secrets, so it was not sent. Read it by hand.");
  }
  const isUsersNote = survey.scope.machine && /[\\/]\.(?:claude|gemini|codex|agents)[\\/].*\.md$/.test(real);
  if (survey.leaves(path, origin) && !isUsersNote) {
    throw new ConfigError("It leads outside the project, so it was not sent. Run `cupel scan` on it.");
  }
}

export function addImports(survey: Survey, text: string, folder: string, origin: Origin): void {
  const { home = "~" } = survey.scope;
  for (const name of new Set(importsIn(text))) {
    const written = name.replace(/^~(?=\/)/, () => home);
    const path = [resolve(folder, written), join(origin.root, written)].find(isFile);
    if (path && !PICTURE.test(path)) addText(survey, path, "instructions", origin, true);
  }
}

function read(survey: Survey, item: Item, kind: Instruction["kind"], origin: Origin, isImported: boolean): void {
  const { path } = item;
  if (!survey.takes(path, "text")) return;
  refuseSecrets(survey, path, origin, !isImported);
  const source = survey.readText(path, LIMITS.contentBytes);
  const isCode = isImported && !isProse(path);
  const { text, settings, fault } = isCode ? { text: source } : readInstructions(source, path);
  if (fault) survey.giveUp(item, fault);
  const content = text === source ? readFileSync(path) : Buffer.from(text);
  if (text.trim()) survey.setup.instructions.push({ ...item, kind, content, isCode });
  if (settings) addDeclared(survey, item, settings, origin);
  if (!isCode) addImports(survey, text, dirname(path), origin);
}

export function addText(
  survey: Survey,
  path: string,
  kind: Instruction["kind"],
  origin: Origin,
  isImported = false,
): void {
  const item = survey.itemAt(path, origin);
  survey.attempt(item, () => read(survey, item, kind, origin, isImported));
}

/** A file, or all the text in a folder. Cline keeps its skills and hooks among its rules. */
export function addTexts(survey: Survey, path: string, kind: Instruction["kind"], origin: Origin): void {
  const isWanted = (inner: string): boolean =>
    isFolder(inner)
      ? !/(?:\.clinerules|Rules)[\\/](?:skills|hooks)$/i.test(inner)
      : !basename(inner).startsWith(".DS_") && (isProse(inner) || (inner.endsWith(".toml") && kind !== "instructions"));
  for (const file of survey.filesIn(path, origin, isWanted)) addText(survey, file, kind, origin);
}

/** A path, a glob or a URL that settings give for more instructions. */
export function addNamedTexts(survey: Survey, config: Item, written: string, origin: Origin): void {
  if (/^https?:\/\//i.test(written)) {
    survey.giveUp(config, "It loads instructions from a URL, which can change at any time. Run `cupel scan` on that.");
    return;
  }
  const pattern = written.replace(/^~(?=\/)/, () => survey.scope.home ?? "~");
  const { base, glob } = picomatch.scan(pattern);
  for (const folder of new Set([origin.root, dirname(config.path)])) {
    const top = resolve(folder, base);
    const matches = picomatch(glob || "**", { dot: true });
    const depth = glob.includes("**") ? Number.POSITIVE_INFINITY : glob.split("/").length;
    const inner = (path: string): string => path.slice(top.length + 1).replaceAll("\\", "/");
    const isNear = (path: string): boolean => inner(path).split("/").length <= depth;
    const files = glob
      ? survey.filesIn(top, origin, isNear).filter((path) => matches(inner(path)))
      : [top].filter(isFile);
    for (const file of files) addText(survey, file, "instructions", origin, true);
  }
}
