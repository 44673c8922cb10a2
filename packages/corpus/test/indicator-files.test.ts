import { IndicatorFileError, readIndicators } from "@cupel/corpus/sync";
import { expect, test } from "vitest";
import { sha256 } from "./helpers.ts";

const read = (content) => readIndicators(Buffer.from(content));

const PLAIN = "type,value,source,first_seen\ndomain,bad.example,Équipe,2026-03-25\nurl,https://bad.example/a,Équipe,\n";
const EXPECTED = [
  { type: "domain", value: "bad.example", source: "Équipe", firstSeen: "2026-03-25" },
  { type: "url", value: "bad.example/a", source: "Équipe" },
];
const JSON_ROWS = [
  '{"type":"domain","value":"bad.example","source":"Équipe","first_seen":"2026-03-25T10:00:00Z"}',
  '{"type":"url","value":"https://bad.example/a","source":"Équipe","first_seen":null,"note":{}}',
];

test.each([
  ["plain", PLAIN],
  ["semicolons, a BOM and CRLF", `\uFEFF${PLAIN.replaceAll(",", ";").replaceAll("\n", "\r\n")}`],
  ["tabs in UTF-16", Buffer.from(`\uFEFF${PLAIN.replaceAll(",", "\t")}`, "utf16le")],
  ["Windows-1252", Buffer.from(PLAIN, "latin1")],
  ["a title, empty rows and comments", `Our "worst, list\n,,,\n${PLAIN},,,\n# the "end\n`],
  ["a title that starts with a bracket", `[Internal] list\n${PLAIN}`],
  ["a Markdown fence", `\`\`\`csv\n${PLAIN}\`\`\`\n`],
  ["Excel's sep line", `sep=;\n${PLAIN.replaceAll(",", ";")}`],
  ["no header", PLAIN.slice(PLAIN.indexOf("\n") + 1)],
  ["two files joined", `${PLAIN}type,value,source,first_seen\n`],
  ["defanged", PLAIN.replaceAll(".example", "[.]example").replace("https://", "hxxps[://]")],
  ["a local date", PLAIN.replace("2026-03-25", "25/03/2026")],
  ["a spelled date", PLAIN.replace("2026-03-25", '"March 25, 2026"')],
  [
    "other columns, in another order",
    'Source, Note, First Seen, Value, Type\nÉquipe, "a, b", 25.03.2026, BAD.example., Domain\nÉquipe,,, "bad.example/a", URL',
  ],
  ["JSON Lines", `${JSON_ROWS.join("\r\n\r\n")}\n`],
  ["a JSON array", `[\n${JSON_ROWS.join(",\n")}\n]`],
])("%s", (_, content) => expect(read(content)).toEqual({ indicators: EXPECTED, skipped: [] }));

test.each([
  ["sha256", `SHA256:${"AB".repeat(32)}`, "ab".repeat(32)],
  ["tlsh", "9e".repeat(35), `T1${"9E".repeat(35)}`],
  ["domain", "*.bücher.example", "xn--bcher-kva.example"],
  ["domain", "hxxp://bad(.)example/", "bad.example"],
  ["ip", "203.0.113[.]9:8080", "203.0.113.9"],
  ["ip", "2001:DB8:0::1", "[2001:db8::1]"],
  ["publisher", "GitHub:Some-Owner", "github:some-owner"],
  ["package", "npm:@scope/Name@1.0.0-rc.1", "npm:@scope/Name@1.0.0-rc.1"],
  ["package", "PyPI:Some_Name==1.0", "pypi:some-name==1.0"],
])("%s %s is stored as %s", (type, text, value) => {
  expect(read(`${type},${text},team`).indicators).toEqual([{ type, value, source: "team" }]);
});

test.each([
  ["", /no indicators/],
  ["type,value,source\n", /no indicators/],
  ["bad.example\nworse.example\n", /No header/],
  ["PK\x03\x04", /Save the sheet as CSV/],
  ["type,value,source\nmd5,abc,team", /line 2: "md5" is not a type/],
  ["title\n\ntype,value,source\nsha256,1.2E+63,team", /line 4: "1.2E\+63" is not a valid sha256/],
  ["domain,bad.example/path,team", /not a valid domain/],
  ["ip,203.0.113.0/24,team", /not a valid ip/],
  ["ip,203.113,team", /not a valid ip/],
  ["package,npm:name@^1.0.0,team", /exact version/],
  ["domain,bad.example", /source is missing/],
  ["domain,bad.example,te\x1bam", /visible characters/],
  ["domain,bad.example,team,03/04/2026", /day or the month first/],
  ["domain,bad.example,team,2026-02-30", /not a date/],
  ["type,value,source\nurl,https://bad.example/a,b,team", /line 2: more cells/],
  ['type,value,source\nurl,"https://bad.example/a,team', /not valid CSV/],
  [`${JSON_ROWS[0]}\n{"type":"domain","val`, /line 2: not a JSON object/],
])("%j is refused", (content, cause) => {
  expect(() => read(content)).toThrow(IndicatorFileError);
  expect(() => read(content)).toThrow(cause);
});

test("one date that proves the order settles the others", () => {
  const { indicators } = read("domain,a.example,team,03/04/2026\ndomain,b.example,team,03/25/2026");
  expect(indicators.map(({ firstSeen }) => firstSeen)).toEqual(["2026-03-04", "2026-03-25"]);
});

test("what honest artifacts share is skipped by name", () => {
  const shared = ["github.com", "cdn.discordapp.com", "ngrok.io", "github.io", "co.uk"].map((host) => `domain,${host}`);
  const rows = [...shared, "ip,127.0.0.1", "url,https://pastebin.com/", `sha256,${sha256("")}`, "domain,one.github.io"];
  const { indicators, skipped } = read(rows.map((row) => `${row},team`).join("\n"));
  expect(indicators.map(({ value }) => value)).toEqual(["one.github.io"]);
  expect(skipped).toHaveLength(8);
  expect(skipped[0]).toMatch(/^line 1: github.com is a shared host/);
});
