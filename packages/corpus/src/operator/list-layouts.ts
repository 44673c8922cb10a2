// The layouts in which vendors publish an incident's packages: plain lines, tables and JSON.
import { ecosystemCalled } from "@cupel/ecosystems";
import { csvRecords, DELIMITERS, HEADER_WITHIN, isJson, parseJson } from "./rows.ts";

const COLUMNS = {
  name: /^(?:affected|compromised|malicious|npm|pypi)?(?:(?:package|library|module|component|gem|crate)s?(?:name)?|name)$/,
  purl: /^(?:purl|packageurl)$/,
  // Never a column such as "fixed version", which lists the honest ones.
  versions: /^(?:affected|compromised|malicious|impacted|infected|bad|package)*versions?(?:affected|compromised)?$/,
  ecosystem: /^(?:ecosystem|registry|packagetype|packagemanager|type)$/,
  namespace: /^(?:namespace|scope)$/,
};
type Column = keyof typeof COLUMNS;

/** One package of a list, as text. `name` may go on with its versions. */
export type Listed = Partial<Record<Column, string>> & { line: number; problem?: string };

function columnNamed(heading: string): Column | undefined {
  const plain = heading.toLowerCase().replace(/[^a-z\d]/g, "");
  return (Object.keys(COLUMNS) as Column[]).find((column) => COLUMNS[column].test(plain));
}

/** Only its value tells whether a column called "type" is about the registry. */
const isOtherType = (heading: string, value: string): boolean =>
  /^\W*type\W*$/i.test(heading) && !ecosystemCalled(value);

function fromCells(headings: string[], cells: string[], line: number): Listed {
  const listed: Listed = { line };
  for (const [index, heading] of headings.entries()) {
    const [column, cell] = [columnNamed(heading), cells[index]];
    if (!column || !cell || isOtherType(heading, cell)) continue;
    if (column === "versions") listed.versions = `${listed.versions ?? ""} ${cell}`;
    else listed[column] ??= cell;
  }
  return listed;
}

function tableRows(text: string): Listed[] | undefined {
  for (const [index, first] of text.split("\n", HEADER_WITHIN).entries()) {
    for (const delimiter of DELIMITERS) {
      const headings = first.split(delimiter);
      const columns = headings.map(columnNamed);
      if (!columns.includes("purl") && !(columns.includes("name") && columns.length > 1)) continue;
      // A row of a list without a header can start with a package called "module".
      if (headings.some((heading) => /^\W*v?\d+\.\d/.test(heading))) continue;
      // Without this, versions under a heading that is not known would be taken for "every version".
      const unknown =
        !columns.includes("versions") && !columns.includes("purl") && headings.find((one) => /version/i.test(one));
      if (unknown) return [{ line: index + 1, problem: 'name the column of the malicious versions "version"' }];
      const above = text.split("\n", index).flatMap((line, at) => (/[@=]=?\d/.test(line) ? plainRow(line, at) : []));
      const layout = { delimiter, fromLine: index + 2 };
      // In a Markdown table, `||` between two versions is escaped.
      const rows = csvRecords(text.replaceAll("\\|", " "), layout).flatMap(({ cells, line }): Listed[] => {
        const isHeader = cells.every((cell, at) => columnNamed(cell) === columns[at]);
        if (isHeader || cells.every((cell) => /^[-: ]*$/.test(cell))) return [];
        const listed = fromCells(headings, cells, line);
        const extra = cells.slice(headings.length).join(" ").trim();
        if (extra === "") return [listed];
        if (columns.at(-1) === "versions") return [{ ...listed, versions: `${listed.versions ?? ""} ${extra}` }];
        return [{ line, problem: "more cells than the header has; put a value that holds the separator in quotes" }];
      });
      return [...above, ...rows];
    }
  }
  return undefined;
}

function plainRow(content: string, index: number): Listed[] {
  const name = content.replace(/^\s*(?:[-*•]|\d+[.)])\s|(?:^|\s)#.*/g, "").trim();
  const isHeader = /^(?:package|name)\b\D*\sversions?\D*$/i.test(name);
  return /^[-:|,;\s]*$/.test(name) || isHeader ? [] : [{ line: index + 1, name }];
}

const isPlain = (value: unknown): boolean => typeof value === "string";
const DEEPEST = 6;
const WRAPPER = /^(?:(?:affected|compromised|malicious)?_?packages|affected|data|results|items|entries|components)$/i;

/** A list of texts or of objects, which may be wrapped, keyed by registry, or keyed by name. */
function jsonRows(value: unknown, known: Omit<Listed, "line">, depth: number): Omit<Listed, "line">[] {
  const unreadable = [{ problem: `${known.name ?? "an item"} is neither a package's name nor its versions` }];
  if (typeof value === "string") return [known.name ? { ...known, versions: value } : { ...known, name: value }];
  if (typeof value !== "object" || value === null || depth > DEEPEST) return unreadable;
  if (Array.isArray(value)) {
    return known.name && value.length === 0 ? [known] : value.flatMap((item) => jsonRows(item, known, depth + 1));
  }
  // OSV nests the name under `package`.
  const { package: inner } = value as { package?: unknown };
  const fields = Object.entries({ ...value, ...(typeof inner === "object" ? inner : {}) });
  const wrapped = fields.filter(([key, field]) => WRAPPER.test(key) && typeof field === "object");
  const texts = fields.filter(([, field]) => [field].flat().every(isPlain));
  const { line: _, ...own } = fromCells(
    texts.map(([key]) => key),
    texts.map(([, field]) => [field].flat().join(" ")),
    0,
  );
  if (wrapped.length > 0 && !own.versions && !own.purl) {
    return wrapped.flatMap(([, field]) => jsonRows(field, { ecosystem: own.ecosystem ?? known.ecosystem }, depth + 1));
  }
  if (own.name || own.purl || known.name) {
    // Versions that were given but not read must not be taken for "every version".
    const hasOthers = fields.some(([key, field]) => /version|range/i.test(key) && field !== null && field !== "");
    return hasOthers && !own.versions && !own.purl ? unreadable : [{ ...known, ...own }];
  }
  return fields.flatMap(([key, field]) => {
    const isRegistry =
      !known.ecosystem && ecosystemCalled(key) && ![field].flat().every((item) => /^\d+\./.test(`${item}`));
    return jsonRows(field, isRegistry ? { ecosystem: key } : { ...known, name: key }, depth + 1);
  });
}

/** In JSON, `line` counts the items. */
export function listedIn(text: string): Listed[] {
  if (!isJson(text)) return tableRows(text) ?? text.split("\n").flatMap(plainRow);
  const whole = parseJson(text) ?? text.split("\n").flatMap((line) => (line.trim() ? [parseJson(line)] : []));
  if (Array.isArray(whole) && whole.includes(undefined))
    return [{ line: whole.indexOf(undefined) + 1, problem: "not valid JSON" }];
  return jsonRows(whole, {}, 0).map((listed, index) => ({ ...listed, line: index + 1 }));
}
