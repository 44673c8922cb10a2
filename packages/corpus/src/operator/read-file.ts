import { excerpt } from "@cupel/contract";
import { type DayOrder, dayOrderOf, readDate } from "./dates.ts";
import { IndicatorFileError, type Row, readRows } from "./rows.ts";
import { INDICATOR_TYPES, type OperatorIndicator, readType, readValue, whatTypeTakes, whyInnocent } from "./values.ts";

export { IndicatorFileError };

export interface ReadIndicators {
  indicators: OperatorIndicator[];
  /** Well-formed rows that were left out because they would condemn honest artifacts, and why. */
  skipped: string[];
}

const PROBLEMS_SHOWN = 20;
const SOURCE = /^[^\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]{1,120}$/u;
const NO_DATE = /^(|-|n\/?a|null|none|unknown)$/i;

const quoted = (text: string): string => `"${excerpt(text, 80)}"`;

/** The row's indicator, or what is wrong with it. */
function readRow(row: Row, order: DayOrder | undefined): OperatorIndicator | string {
  if (row.problem) return row.problem;
  const type = readType(row.type ?? "");
  if (!type) return `${quoted(row.type ?? "")} is not a type; the types are ${INDICATOR_TYPES.join(", ")}`;
  const value = readValue(type, row.value ?? "");
  if (!value) return `${quoted(row.value ?? "")} is not a valid ${type}; it takes ${whatTypeTakes(type)}`;
  const source = row.source?.replace(/\s+/g, " ").normalize();
  if (!source) return "the source is missing; name where the indicator came from";
  if (!SOURCE.test(source)) return "a source is at most 120 visible characters";

  const date = row.firstSeen ?? "";
  if (NO_DATE.test(date)) return { type, value, source };
  const firstSeen = readDate(date, order);
  if (firstSeen === "ambiguous") return `${quoted(date)} could have the day or the month first; write YYYY-MM-DD`;
  return firstSeen ? { type, value, source, firstSeen } : `${quoted(date)} is not a date; write YYYY-MM-DD`;
}

/** Reads CSV or JSON Lines. */
export const readIndicators = (bytes: Uint8Array): ReadIndicators => indicatorsIn(readRows(bytes));

/** One bad row refuses the file, so that an import is never silently incomplete. */
export function indicatorsIn(rows: Row[]): ReadIndicators {
  if (rows.length === 0) throw new IndicatorFileError("The file holds no indicators.");
  const order = dayOrderOf(rows.map(({ firstSeen }) => firstSeen ?? ""));
  const indicators: OperatorIndicator[] = [];
  const skipped: string[] = [];
  const problems: string[] = [];
  for (const row of rows) {
    const read = readRow(row, order);
    if (typeof read === "string") {
      problems.push(`line ${row.line}: ${read}`);
      continue;
    }
    const innocent = whyInnocent(read);
    if (innocent) skipped.push(`line ${row.line}: ${excerpt(read.value, 80)} ${innocent}`);
    else indicators.push(read);
  }
  if (problems.length === 0) return { indicators, skipped };
  const more = problems.length > PROBLEMS_SHOWN ? [`and ${problems.length - PROBLEMS_SHOWN} more`] : [];
  throw new IndicatorFileError(["Nothing was imported:", ...problems.slice(0, PROBLEMS_SHOWN), ...more].join("\n  "));
}
