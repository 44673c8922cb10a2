import { setImmediate } from "node:timers/promises";
import { isTable } from "./syntax/values.ts";

/** A value whose lists are cut into pieces of JSON, so that the receiver can serve others between two pieces. */
export type Packed = { pieces: string[] } | { fields: [string, Packed][] } | { value: unknown };

const ITEMS_PER_PIECE = 2000;

export function pack(value: unknown): Packed {
  if (isTable(value)) return { fields: Object.entries(value).map(([key, field]) => [key, pack(field)]) };
  if (!Array.isArray(value)) return { value };
  const pieces: string[] = [];
  for (let at = 0; at < value.length; at += ITEMS_PER_PIECE) {
    pieces.push(JSON.stringify(value.slice(at, at + ITEMS_PER_PIECE)));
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
    items.push(...JSON.parse(piece));
  }
  return items;
}
