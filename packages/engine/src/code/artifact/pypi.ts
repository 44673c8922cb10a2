// What Python's packaging files make pip and the interpreter do.
import { parse } from "smol-toml";
import type { Source } from "../model/source.ts";
import { asObject, type Json, stringsIn } from "./files.ts";
import { excerptOf } from "./npm.ts";

/** The interpreter runs each line of a .pth file that starts with `import`, every time it starts. */
export function pthLines(whole: Source): Source[] {
  return [...whole.text.matchAll(/^import[ \t].*/gm)].map(({ 0: line, index }) => ({
    ...excerptOf(whole, index, line),
    language: "python",
  }));
}

export function parseProject(text: string): Json | undefined {
  try {
    return parse(text);
  } catch {
    return undefined;
  }
}

/** The paths, without extension, where a build backend that the project ships itself may be. */
export function ownBackend(project: Json): string[] {
  const system = asObject(project["build-system"]);
  const module = stringsIn(system?.["build-backend"])[0]?.split(":")[0]?.replaceAll(".", "/");
  return module ? stringsIn(system?.["backend-path"]).map((folder) => `${folder}/${module}`) : [];
}

export const requirementsOfProject = (project: Json): string[] =>
  stringsIn([asObject(project.project)?.dependencies, asObject(project["build-system"])?.requires]);

const isOptional = (line: string): boolean =>
  line.includes("extra ==") && !/\bor\b/.test(line.replace(/\([^()]*\)/g, ""));

export const requirementsOfMetadata = (text: string): string[] =>
  (text.split(/\r?\n\r?\n/, 1)[0] ?? "")
    .split("\n")
    .filter((line) => /^Requires-Dist:/i.test(line) && !isOptional(line));

export const urlOfRequirement = (requirement: string): string | undefined =>
  /@\s*((?:\w{1,3}\+)?(?:https?|ssh|git|ftp):\/\/\S+)/i.exec(requirement)?.[1];
