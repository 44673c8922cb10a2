import { setImmediate } from "node:timers/promises";
import type { Ecosystem } from "@cupel/contract";
import { isTable } from "./syntax/values.ts";
import type { LockedPackage } from "./types.ts";

/** A value whose lists are cut into pieces of text, so that the receiver can serve others between two pieces. */
export type Packed =
  { pieces: string[]; codec: keyof typeof CODECS } | { fields: [string, Packed][] } | { value: unknown };

const ITEMS_PER_PIECE = 4000;
const FIELDS_PER_PACKAGE = 6;

interface Codec<Item> {
  encode(items: Item[]): string;
  decode(piece: string): Item[];
}

const asJson: Codec<unknown> = { encode: (items) => JSON.stringify(items), decode: (piece) => JSON.parse(piece) };

/** Several times faster than JSON. Every field of a package was validated, so none holds a line break. */
const asLines: Codec<LockedPackage> = {
  encode: (packages) =>
    packages
      .map(
        (id) =>
          `${id.ecosystem}\n${id.name}\n${id.version}\n${id.line ?? ""}\n${id.integrity ?? ""}\n${id.resolvedHost ?? ""}`,
      )
      .join("\n"),
  decode(piece) {
    const fields = piece.split("\n");
    const packages: LockedPackage[] = [];
    for (let at = 0; at < fields.length; at += FIELDS_PER_PACKAGE) {
      packages.push({
        ecosystem: fields[at] as Ecosystem,
        name: fields[at + 1] as string,
        version: fields[at + 2] as string,
        line: Number(fields[at + 3]) || undefined,
        integrity: fields[at + 4] || undefined,
        resolvedHost: fields[at + 5] || undefined,
      });
    }
    return packages;
  },
};

const CODECS = { asJson, asLines };

export function pack(value: unknown, key = ""): Packed {
  if (isTable(value)) return { fields: Object.entries(value).map(([name, field]) => [name, pack(field, name)]) };
  if (!Array.isArray(value)) return { value };
  const codec = key === "packages" ? "asLines" : "asJson";
  const pieces: string[] = [];
  for (let at = 0; at < value.length; at += ITEMS_PER_PIECE) {
    pieces.push(CODECS[codec].encode(value.slice(at, at + ITEMS_PER_PIECE)));
  }
  return { pieces, codec };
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
    items.push(...CODECS[packed.codec].decode(piece));
  }
  return items;
}
