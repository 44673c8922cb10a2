import { setImmediate } from "node:timers/promises";
import { ECOSYSTEMS, type Ecosystem } from "@cupel/contract";
import { isTable } from "./syntax/values.ts";
import type { LockedPackage } from "./types.ts";

/** A value whose lists are cut into pieces, so that the receiver can serve others between two pieces. */
export type Packed = { pieces: (string | Columns)[] } | { fields: [string, Packed][] } | { value: unknown };

/** Packages, a field at a time: several times faster than JSON. Every text was validated, so none holds a line break. */
interface Columns {
  /** Places in `ECOSYSTEMS`. */
  ecosystems: Uint8Array;
  lines: Uint32Array;
  names: string;
  versions: string;
  integrities: string;
  hosts: string;
  hashes: string;
  /** `files` and `platforms` as JSON, by place. Few packages have any. */
  choices: string;
}

const ITEMS_PER_PIECE = 4000;

const toColumns = (packages: LockedPackage[]): Columns => ({
  ecosystems: new Uint8Array(packages.map(({ ecosystem }) => ECOSYSTEMS.indexOf(ecosystem))),
  lines: new Uint32Array(packages.map(({ line }) => line ?? 0)),
  names: packages.map(({ name }) => name).join("\n"),
  versions: packages.map(({ version }) => version).join("\n"),
  integrities: packages.map(({ integrity }) => integrity).join("\n"),
  hosts: packages.map(({ resolvedHost }) => resolvedHost).join("\n"),
  hashes: packages.map(({ hashes }) => hashes?.join(" ")).join("\n"),
  choices: JSON.stringify(
    Object.fromEntries(
      packages.flatMap(({ files, platforms }, at) => ((files ?? platforms) ? [[at, { files, platforms }]] : [])),
    ),
  ),
});

function fromColumns(columns: Columns): LockedPackage[] {
  const versions = columns.versions.split("\n");
  const integrities = columns.integrities.split("\n");
  const hosts = columns.hosts.split("\n");
  const hashes = columns.hashes.split("\n");
  const choices: Record<number, Pick<LockedPackage, "files" | "platforms">> = JSON.parse(columns.choices);
  return columns.names.split("\n").map((name, at) => ({
    ecosystem: ECOSYSTEMS[columns.ecosystems[at] as number] as Ecosystem,
    name,
    version: versions[at] as string,
    line: columns.lines[at] || undefined,
    integrity: integrities[at] || undefined,
    resolvedHost: hosts[at] || undefined,
    hashes: hashes[at] ? hashes[at].split(" ") : undefined,
    ...choices[at],
  }));
}

export function pack(value: unknown, key = ""): Packed {
  if (isTable(value)) return { fields: Object.entries(value).map(([name, field]) => [name, pack(field, name)]) };
  if (!Array.isArray(value)) return { value };
  const encode = key === "packages" ? toColumns : JSON.stringify;
  const pieces: (string | Columns)[] = [];
  for (let at = 0; at < value.length; at += ITEMS_PER_PIECE) {
    pieces.push(encode(value.slice(at, at + ITEMS_PER_PIECE)));
  }
  return { pieces };
}

export async function unpack(packed: Packed): Promise<unknown> {
  if ("value" in packed) return packed.value;
  if ("fields" in packed) {
    const fields: [string, unknown][] = [];
    for (const [key, field] of packed.fields) fields.push([key, await unpack(field)]);
    return Object.fromEntries(fields);
  }
  const items: unknown[] = [];
  for (const piece of packed.pieces) {
    if (items.length > 0) await setImmediate();
    items.push(...(typeof piece === "string" ? JSON.parse(piece) : fromColumns(piece)));
  }
  return items;
}
