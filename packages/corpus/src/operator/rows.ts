// A file as a person or a spreadsheet saved it, turned into rows of named text.

import { excerpt, messageOf } from "@cupel/contract";
import { decodeText } from "@cupel/runtime/decode";
import { parse } from "csv-parse/sync";
import { readType } from "./values.ts";

/** A file that cannot be imported. The message names the lines and the way out. */
export class IndicatorFileError extends Error {}

const FIELDS = ["type", "value", "source", "firstSeen"] as const;
type Field = (typeof FIELDS)[number];

export type Row = Partial<Record<Field, string>> & { line: number; problem?: string };

const FIELD_NAMES: Record<Field, RegExp> = {
  type: /^(indicator|ioc)?(type|kind)$/,
  value: /^((indicator|ioc)?value|indicator|ioc)$/,
  source: /^source$/,
  firstSeen: /^firstseen(utc|at|date)?$/,
};

export const DELIMITERS = [",", ";", "\t", "|"];
/** How far down a title may push the header. */
export const HEADER_WITHIN = 50;

function fieldNamed(name: string): Field | undefined {
  const plain = name.toLowerCase().replace(/[^a-z]/g, "");
  return FIELDS.find((field) => FIELD_NAMES[field].test(plain));
}

/** Pasting from a page brings invisible characters, and a spreadsheet guards text as `="…"` or `'…`. */
const tidy = (cell: string): string =>
  cell
    .replace(/[\u200b-\u200f\u2060\ufeff\u00ad]/g, "")
    .trim()
    .replace(/^="(.*)"$|^["“](.*)["”]$|^'(.*?)'?$/s, "$1$2$3")
    .trim();

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0x50 && second === 0x4b && bytes[2] === 3) {
    throw new IndicatorFileError("This is a workbook or a zip. Save the sheet as CSV and import that.");
  }
  if (first === 0x1f && second === 0x8b) throw new IndicatorFileError("This file is compressed. Unpack it first.");
  return decodeText(bytes);
}

function rowOfJson(item: unknown, line: number): Row {
  if (typeof item !== "object" || item === null || Array.isArray(item)) return { line, problem: "not a JSON object" };
  const row: Row = { line };
  for (const [name, value] of Object.entries(item)) {
    const field = fieldNamed(name);
    if (!field || value === null) continue;
    if (typeof value === "object") return { line, problem: `${excerpt(name)} is not text` };
    row[field] = tidy(String(value));
  }
  return row;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function jsonRows(text: string): Row[] {
  const whole = parseJson(text);
  if (whole !== undefined) return [whole].flat().map((item, index) => rowOfJson(item, index + 1));
  return text.split("\n").flatMap((content, index) => {
    const line = content.trim().replace(/,$/, "");
    return /^(#|\/\/|$)/.test(line) ? [] : [rowOfJson(parseJson(line), index + 1)];
  });
}

interface Layout {
  delimiter: string;
  columns: (Field | undefined)[];
  /** The first line of data, from 1. */
  fromLine: number;
}

function findLayout(text: string): Layout {
  for (const [index, line] of text.split("\n", HEADER_WITHIN).entries()) {
    for (const delimiter of DELIMITERS) {
      const cells = line.split(delimiter).map(tidy);
      const columns = cells.map(fieldNamed);
      if (columns.includes("type") && columns.includes("value")) {
        const twice = FIELDS.find((field) => columns.indexOf(field) !== columns.lastIndexOf(field));
        if (twice) throw new IndicatorFileError(`Line ${index + 1} names two ${twice} columns. Keep one.`);
        return { delimiter, columns, fromLine: index + 2 };
      }
      const isData = cells.length > 1 && cells.length <= FIELDS.length && readType(cells[0] ?? "") !== undefined;
      if (isData) return { delimiter, columns: [...FIELDS], fromLine: index + 1 };
    }
  }
  throw new IndicatorFileError(
    "No header was found. Start the file with the line: type,value,source,first_seen. For a list of packages, add --source.",
  );
}

export function csvRecords(
  text: string,
  { delimiter, fromLine }: Omit<Layout, "columns">,
): { cells: string[]; line: number }[] {
  // A title or a comment may hold a stray quote, so they are blanked before the parser sees them.
  const lines = text.split("\n").map((line, index) => (index + 1 < fromLine || /^\s*#/.test(line) ? "" : line));
  const records: { cells: string[]; line: number }[] = [];
  try {
    parse(lines.join("\n"), {
      delimiter,
      record_delimiter: "\n",
      ltrim: delimiter !== "\t",
      relax_quotes: true,
      relax_column_count: true,
      skip_empty_lines: true,
      on_record: (cells: string[], { lines: line }) => void records.push({ cells: cells.map(tidy), line }),
    });
  } catch (error) {
    throw new IndicatorFileError(`The file is not valid CSV: ${excerpt(messageOf(error), 160)}`);
  }
  return records;
}

function csvRows(text: string): Row[] {
  const layout = findLayout(text);
  const { columns } = layout;
  return csvRecords(text, layout).flatMap(({ cells, line }): Row[] => {
    const repeatsHeader = fieldNamed(cells[columns.indexOf("type")] ?? "") === "type";
    if (repeatsHeader || cells.every((cell) => cell === "")) return [];
    if (cells.slice(columns.length).some(Boolean)) {
      return [{ line, problem: "more cells than the header has; put a value that holds the separator in quotes" }];
    }
    const row: Row = { line };
    for (const [index, field] of columns.entries()) if (field) row[field] = cells[index];
    return [row];
  });
}

export const textOfFile = (bytes: Uint8Array): string =>
  decode(bytes)
    .replace(/\r\n?/g, "\n")
    .replaceAll("\x1a", "")
    .replace(/^```\w*$/gm, "");

export function isJson(text: string): boolean {
  const firstLine = text.split("\n", HEADER_WITHIN).find((line) => !/^(#|\/\/|$)/.test(line.trim()));
  return /^\s*(\{|\[\s*($|["{\]]))/.test(firstLine ?? "");
}

export function readRows(bytes: Uint8Array): Row[] {
  const text = textOfFile(bytes);
  if (text.trim() === "") return [];
  return isJson(text) ? jsonRows(text) : csvRows(text);
}
