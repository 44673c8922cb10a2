// Tools that a server keeps in a JSON or YAML file, and loads as it starts.
import type { Member } from "@cupel/contract";
import { parse } from "yaml";
import { hardLimit } from "../../limits.ts";
import { asObject, parseObject } from "../artifact/files.ts";
import { isAsidePath } from "../artifact/folders.ts";
import { folderOf } from "../knowledge/paths.ts";
import type { Run } from "../model/run.ts";
import { listValue, objectValue, scalarValue, setProp, textValue, UNKNOWN, type Value } from "../model/value.ts";
import type { Sighting } from "./watcher.ts";

const YAML = /tool.*\.ya?ml$/i;
const YAML_LENGTH = hardLimit(1_000_000, "too large to read for tools");

function toValue(data: unknown): Value {
  if (typeof data === "string") return textValue(data);
  if (Array.isArray(data)) return listValue(data.map(toValue));
  const fields = asObject(data);
  if (!fields) return typeof data === "boolean" || typeof data === "number" ? scalarValue(data) : UNKNOWN;
  const object = objectValue();
  for (const [key, inner] of Object.entries(fields)) setProp(object, key, toValue(inner));
  return object;
}

function dataOf({ path }: Member, text: string, run: Run): unknown {
  if (path.endsWith(".json"))
    return /"(?:inputSchema|input_schema)"/.test(text) || /tool/i.test(path) ? parseObject(`{"":${text}}`) : undefined;
  if (!YAML_LENGTH.allows(text.length, { giveUp: (reason) => run.giveUp(reason, path) })) return undefined;
  try {
    return parse(text, { logLevel: "error", uniqueKeys: false });
  } catch {
    return undefined;
  }
}

export const mayHoldTools = ({ path }: Member): boolean =>
  !path.includes("node_modules/") &&
  !isAsidePath(folderOf(path)) &&
  (path.endsWith(".json") || (path.endsWith("ml") && YAML.test(path)));

export function toolsInData(member: Member, run: Run): Sighting[] {
  const text = member.text ?? "";
  const source = { file: member.path, text, language: "javascript", line: 1 } as const;
  const sightings: Sighting[] = [];
  // A set, since YAML's aliases can form a circle.
  const waiting = new Set([dataOf(member, text, run)]);
  for (const data of waiting) {
    const { name, id, description } = asObject(data) ?? {};
    const given = name ?? id;
    if (typeof given === "string" && typeof description === "string") {
      sightings.push({
        site: { source, start: 0, end: 0 },
        name: textValue(given),
        holders: [toValue(data)],
        isStored: true,
      });
    } else if (typeof data === "object" && data) for (const inner of Object.values(data)) waiting.add(inner);
  }
  return sightings;
}
