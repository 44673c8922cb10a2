import { createRequire } from "node:module";
import { resolve } from "node:path";
import { RULES } from "@cupel/engine/catalog";
import { judge } from "@cupel/policy";
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import fc from "fast-check";
import { marked } from "marked";
import { expect, test } from "vitest";
import { renderJson } from "../src/report/json.ts";
import { renderMarkdown } from "../src/report/markdown.ts";
import { renderSarif } from "../src/report/sarif.ts";
import { renderText } from "../src/report/text.ts";

const POLICY = { failOn: "high", strict: false, waivers: [], notes: [] };
const FULL = { verbose: true };
const BRIEF = { verbose: false };

const PIECES = [
  ...[
    "@team",
    "#12",
    "GH-12",
    ":tada:",
    "<img src=x>",
    "<!--",
    "[a](https://example.com)",
    "![i](x)",
    "www.example.com",
  ],
  ...[
    "`",
    "``",
    "**",
    "_a_",
    "~~",
    "|",
    "\\",
    "&#64;",
    "$x$",
    "# ",
    "- ",
    "1. ",
    "> ",
    "===",
    "{0}",
    "%",
    "word",
    " ",
    ".",
    '"',
  ],
  ...["\n", "\r", "\0", "\x1b[2J", "\x9b", "\u202e", "\ud800", "::error::", "##[error]"],
];
const hostile = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 8 }).map((pieces) => pieces.join(""));
const holds = (check) =>
  fc.assert(
    fc.property(hostile, (text) => check(judgementOf(text), text)),
    { seed: 7, numRuns: 300 },
  );

function judgementOf(text, copies = 1) {
  const place = { file: text, line: 0, snippet: text };
  const location = { file: resolve(`x${text}`), line: 3 };
  const evidence = { ...place, source: { ...place, line: 2 }, sanitizer_notes: [] };
  const problem = {
    rule: "r",
    ids: ["r"],
    risk: "high",
    subject: { label: text, names: [] },
    message: text,
    notes: [text],
    evidence,
  };
  const waived = { ...problem, location, subject: { label: text, names: ["p"] } };
  const gaps = [
    { subject: text, reason: text, location },
    { subject: text, reason: text, skipped: true },
  ];
  const waivers = [{ package: "p", id: "r", reason: text, expires: "2999-01-01" }];
  const outcome = { problems: [...Array(copies).fill(problem), waived], gaps, summary: [`Scanned ${text}`] };
  return judge("scan", outcome, { failOn: "high", strict: false, waivers, notes: [text] });
}

test("text and JSON hold nothing that a terminal or a CI log obeys", () => {
  holds((judgement, text) => {
    for (const output of [renderText(judgement, FULL), renderText(judgement, BRIEF), renderJson(judgement)]) {
      expect(output.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}]|##\[/u);
      expect(output).not.toMatch(/^\s*::\w/m);
    }
    expect(JSON.parse(renderJson(judgement)).problems[0].message).toBe(text);
  });
});

test("colour adds nothing but colour", () => {
  holds((judgement) => {
    const plain = renderText(judgement, { ...FULL, colour: true }).replace(/\p{Cc}\[[\d;]+m/gu, "");
    expect(plain).toBe(renderText(judgement, FULL));
  });
});

test("in Markdown, an artifact's text is never markup, a link or a mention", () => {
  const tagsIn = (html) => html.match(/<[^>]*>/g).join("");
  const outsideCode = (judgement) => marked.parse(renderMarkdown(judgement, true)).replace(/<code>.*?<\/code>/g, "");
  const structure = tagsIn(outsideCode(judgementOf("word")));
  holds((judgement, text) => {
    const html = outsideCode(judgement);
    if (text.trim()) expect(tagsIn(html)).toBe(structure);
    expect(html).not.toMatch(/[@#$]|GH-\d|:\w+:/);
  });
});

test("Markdown fits in a pull request's comment", () => {
  const markdown = renderMarkdown(judgementOf("@a ".repeat(100), 500), true);
  expect(markdown.length).toBeLessThan(65_536);
  expect(markdown).toMatch(/and \d+ more/);
});

test("SARIF passes the 2.1.0 schema, with nothing that is waived, and with gaps as notifications", () => {
  const schema = createRequire(import.meta.url)("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");
  const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);
  holds((judgement) => {
    validate(JSON.parse(renderSarif(judgement)));
    expect(validate.errors).toBeNull();
  });
  const [run] = JSON.parse(renderSarif(judgementOf("[a](b)", 2))).runs;
  expect(run.results.map(({ level }) => level)).toEqual(["error", "error"]);
  expect(new Set(run.results.map((result) => result.partialFingerprints.primaryLocationLineHash)).size).toBe(2);
  expect(run.results[0].message.text).not.toContain("[a](b)");
  expect(run.invocations[0].executionSuccessful).toBe(false);
});

test("SARIF gives a rule its description and advice, and all that was skipped one notification", () => {
  const subject = { label: "a", names: [] };
  const problems = [{ rule: "dynamic-code", ids: [], risk: "medium", subject, message: "", advice: "Read it." }];
  const gaps = ["a", "b", "c"].map((name) => ({ subject: name, reason: `${name}.node is native`, skipped: true }));
  const [run] = JSON.parse(renderSarif(judge("audit", { problems, gaps, summary: [] }, POLICY))).runs;
  const { description } = RULES.find(({ id }) => id === "dynamic-code");
  expect(run.tool.driver.rules[0].help.text).toContain(`${description} Read it.`);
  expect(run.invocations[0].toolExecutionNotifications).toMatchObject([
    { message: { text: expect.stringContaining("a, b, c") } },
  ]);
});

test("what fails comes first and in full, and the rest is a line a package", () => {
  const problem = (label, risk, file) => ({
    ...{ rule: "r", ids: ["r"], risk, message: "Does it.", subject: { label, names: [] }, advice: "Drop it." },
    evidence: { file, line: 2, snippet: `code of ${file}`, sanitizer_notes: [] },
  });
  const problems = [
    ...["a.js", "b.js", "c.js"].map((file) => problem("mild", "medium", file)),
    problem("other", "medium", "d.js"),
    ...["e.js", "f.js"].map((file) => problem("grave", "high", file)),
  ];
  const judged = judge("audit", { problems, gaps: [], summary: [] }, POLICY);
  const quoted = (report) => [...report.matchAll(/code of (\w)/g)].map(([, name]) => name).join("");
  expect(renderText(judged, BRIEF)).toMatch(
    /code of e.js.*also at f.js:2.*what to do: Drop it.*\n {2}- mild: medium: r\n {2}- other: medium: r\n/s,
  );
  expect(quoted(renderText(judged, BRIEF))).toBe("e");
  expect(quoted(renderMarkdown(judged, false))).toBe("e");
  expect(quoted(renderJson(judged))).toBe("efabcd");
  expect(quoted(renderText(judged, FULL))).toBe("efabcd");
});
