const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

const YEAR_FIRST = /^(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})(?:$|[T\s])|^(\d{4})(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d{1,2})([-/.])(\d{1,2})\2(\d{4}|\d\d)(?:$|[,\s])/;
const DAY_AND_NAME = /^(\d{1,2})(?:st|nd|rd|th|\.)?[-\s]([a-z]{3})[a-z]*[.,]?[-\s](\d{4}|\d\d)(?:$|[,\s])/i;
const NAME_AND_DAY = /^([a-z]{3})[a-z]*\.? (\d{1,2})(?:st|nd|rd|th)?,? (\d{4})(?:$|[,\s])/i;

export type DayOrder = "day-first" | "month-first";

function isoDate(year: string, month: string | number, day: string): string | undefined {
  const text = [year.padStart(4, "20"), String(month).padStart(2, "0"), day.padStart(2, "0")].join("-");
  const time = Date.parse(text);
  return time >= 0 && new Date(time).toISOString().startsWith(text) ? text : undefined;
}

const monthNumber = (name: string): number => MONTHS.indexOf(name.toLowerCase()) + 1;

/** The order that a file's dates such as 25/03/2026 prove, if they prove one. */
export function dayOrderOf(texts: string[]): DayOrder | undefined {
  const dates = texts.map((text) => YEAR_LAST.exec(text));
  const dayFirst = dates.some((date) => Number(date?.[1]) > 12);
  const monthFirst = dates.some((date) => Number(date?.[3]) > 12);
  if (dayFirst === monthFirst) return undefined;
  return dayFirst ? "day-first" : "month-first";
}

/** YYYY-MM-DD, `ambiguous`, or undefined for what is no date. */
export function readDate(text: string, order: DayOrder | undefined): string | undefined {
  const [, ...iso] = YEAR_FIRST.exec(text) ?? [];
  const [year, month, day] = iso.filter(Boolean);
  if (year && month && day) return isoDate(year, month, day);

  const [, dayBefore, monthAfter, namedYear] = DAY_AND_NAME.exec(text) ?? [];
  if (dayBefore && monthAfter && namedYear) return isoDate(namedYear, monthNumber(monthAfter), dayBefore);
  const [, monthBefore, dayAfter, lastYear] = NAME_AND_DAY.exec(text) ?? [];
  if (monthBefore && dayAfter && lastYear) return isoDate(lastYear, monthNumber(monthBefore), dayAfter);

  const [, first, separator, second, shortYear] = YEAR_LAST.exec(text) ?? [];
  if (!first || !second || !shortYear) return undefined;
  const dayFirst = isoDate(shortYear, second, first);
  const monthFirst = isoDate(shortYear, first, second);
  // No country writes the month first with dots.
  if (separator === "." || order === "day-first") return dayFirst;
  if (order === "month-first") return monthFirst;
  return dayFirst && monthFirst && dayFirst !== monthFirst ? "ambiguous" : (dayFirst ?? monthFirst);
}
