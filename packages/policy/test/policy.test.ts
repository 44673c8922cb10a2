import { judge, packageSubject } from "@cupel/policy";
import { parsePolicy } from "@cupel/policy/parse";
import { expect, test } from "vitest";

const read = (text) => parsePolicy(Buffer.from(text), "cupel.yaml");
const waiver = (name, id, expires = "2030-01-31") => ({ package: name, id, reason: "Why", expires });
const problem = (ids, risk = "high", ecosystem = "npm") => ({
  ...{ rule: "r", ids, risk, message: "" },
  subject: packageSubject({ ecosystem, name: "my-lib", version: "1.0.0" }),
});
const judged = (outcome, policy = {}) =>
  judge(
    "check",
    { problems: [], gaps: [], summary: [], ...outcome },
    { failOn: "high", strict: false, waivers: [], notes: [], ...policy },
    new Date("2030-01-31T23:59:00Z"),
  );

test("reads a policy", () => {
  const text =
    "fail-on: Medium\r\nwaivers:\r\n- package: 1e3\r\n  rule: r\r\n  reason: Why\r\n  expires: 2030-01-31\r\n";
  expect(read(`\uFEFF${text}`)).toEqual({ failOn: "medium", waivers: [waiver("1e3", "r")] });
  for (const empty of ["", "# nothing\n", "waivers:\n", "waivers: []"]) expect(read(empty)).toEqual({ waivers: [] });
});

test.each([
  ["fail_on: low", /cupel.yaml:1: "fail_on" is unknown/],
  ["fail-on: none", /takes one of/],
  ["fail-on: low\nfail-on: high", /cupel.yaml:2/],
  ["waivers:\n- { package: a, rule: r, expires: 2030-01-01 }", /:2: The waiver needs "reason"/],
  ["waivers:\n- { package: a, rule: r, reason: x }", /needs "expires"/],
  ["waivers:\n- { package: a, rule: r, reason: x, expires: 2030-02-30 }", /YYYY-MM-DD/],
  ["waivers:\n- { package: a, rule: r, reason: x, expires: 01/02/2030 }", /YYYY-MM-DD/],
  ["waivers:\n- { package: a, reason: x, expires: 2030-01-01 }", /one "rule" or one "advisory"/],
  ["waivers:\n- { package: '*', rule: r, reason: x, expires: 2030-01-01 }", /no wildcard/],
  ["waivers:\n- package: @a/b", /in quotes/],
])("refuses %j", (text, message) => expect(() => read(text)).toThrow(message));

test("a finding outranks a gap, and a skipped entry counts only when strict", () => {
  const [gap, skipped] = [
    { subject: "a", reason: "" },
    { subject: "a", reason: "", skipped: true },
  ];
  expect(judged({ problems: [problem(["r"])], gaps: [gap] }).exitCode).toBe(1);
  expect(judged({ problems: [problem(["r"], "medium")], gaps: [gap] }).exitCode).toBe(2);
  expect(judged({ problems: [problem(["r"], "medium")], gaps: [skipped] }).exitCode).toBe(0);
  expect(judged({ gaps: [skipped] }, { strict: true }).exitCode).toBe(2);
});

test.each([
  [waiver("my-lib", "r"), 0, []],
  [waiver("npm:my-lib@1.0.0", "r"), 0, []],
  [waiver("my-lib@1.0.1", "r"), 1, [/unused/]],
  [waiver("pypi:my-lib", "r"), 1, [/unused/]],
  [waiver("My_Lib", "r"), 1, [/unused/]],
  [waiver("my-lib", "other"), 1, [/unused/]],
  [waiver("my-lib", "r", "2030-01-30"), 1, [/expired on 2030-01-30/]],
])("the waiver %j gives exit %i", (one, exitCode, notes) => {
  expect(judged({ problems: [problem(["r"])] }, { waivers: [one] })).toMatchObject({
    exitCode,
    problems: [{ rule: "r" }],
    notes: notes.map((note) => expect.stringMatching(note)),
  });
});

test("each advisory on a package needs its own waiver", () => {
  const problems = [problem(["MAL-1", "MAL-2"], "critical", "PyPI")];
  const waivers = [waiver("My_Lib", "MAL-1"), waiver("my.lib==1.0.0", "mal-2")];
  expect(judged({ problems }, { waivers: waivers.slice(0, 1) })).toMatchObject({
    exitCode: 1,
    problems: [{ notes: ["not waived: MAL-2"] }],
  });
  expect(judged({ problems }, { waivers }).exitCode).toBe(0);
});
