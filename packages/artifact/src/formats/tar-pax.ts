import { isAscii, isUtf8 } from "node:buffer";
import { ambiguous } from "./entry.ts";
import { BLOCK, type Doubt } from "./tar-header.ts";

/** What extended headers say about the entry that follows them. */
export interface Overrides {
  path?: string;
  linkpath?: string;
  size?: string;
  comment?: string;
}

// Some versions of npm read records line by line, and would obey one that is buried in another's value.
const BURIED_RECORD = /\d.(path|linkpath|size|type)(=|$)|GNU\.sparse\./m;
const CHANGES_TYPE = /^(type$|GNU\.sparse\.|SCHILY\.realsize$)/;

/** npm drops a record whose length changes when decoded. Past the first block, its chunks may split a character. */
const decodesWhole = (record: Buffer, end: number): boolean => (end <= BLOCK ? isUtf8(record) : isAscii(record));

/** Reads a pax header, or refuses one whose effect depends on the extractor or its version. */
export function decodePax(body: Buffer, doubt: Doubt): Overrides {
  const overrides: Overrides = {};
  for (let at = 0; at < body.length; ) {
    const digits = /^[1-9]\d*(?= [^=])/.exec(body.toString("latin1", at, at + 10))?.[0] ?? "";
    const end = at + Number(digits);
    const record = digits && body[end - 1] === 0x0a ? body.toString("utf8", at + digits.length + 1, end - 1) : "";
    const equals = record.indexOf("=");
    const isMalformed = equals === -1;
    const isSuspect = isMalformed || record.includes("\n") || !decodesWhole(body.subarray(at, end), end);
    if (isSuspect && BURIED_RECORD.test(body.toString("utf8", at, isMalformed ? body.length : end))) {
      throw ambiguous("a pax header can be read in two ways");
    }
    if (isMalformed) {
      doubt("a pax header is malformed");
      break;
    }
    applyRecord(overrides, record.slice(0, equals), record.slice(equals + 1));
    at = end;
  }
  return overrides;
}

function applyRecord(overrides: Overrides, key: string, value: string): void {
  if (CHANGES_TYPE.test(key)) throw ambiguous("a pax header changes an entry's type or makes it sparse");
  if (key === "comment") overrides.comment = value;
  if (key !== "path" && key !== "linkpath" && key !== "size") return;
  const isPlain = key === "size" ? /^\d{1,15}$/.test(value) : value !== "" && !value.includes("\0");
  if (!isPlain || (overrides[key] ?? value) !== value) throw ambiguous(`a pax ${key} is malformed or given twice`);
  overrides[key] = value;
}
