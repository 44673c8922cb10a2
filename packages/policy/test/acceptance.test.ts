import { acceptancesOf, judge, minAgeUnder, observeAge, observeScan, packageSubject } from "@cupel/policy";
import { formatAccepted, parseAccepted, parsePolicy } from "@cupel/policy/parse";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const finding = (rule_id, risk, involves, snippet = "code") => ({
  ...{ rule_id, risk, involves, description: "Does it." },
  evidence: { file: "install.js", line: 1, snippet, sanitizer_notes: [] },
});
const FETCH = finding("install-network", "medium", ["hook postinstall", "host cdn.example.com"]);
const INSTALLER = {
  ...{ verdict: "flagged", risk_summary: "", known_bad: { matched: false } },
  findings: [FETCH],
  capabilities: ["install_script", "network"],
  profile: { installHooks: ["postinstall: node install.js 1.0.0"], hosts: ["cdn.example.com"], secrets: [] },
  unread: [{ file: "dist/big-1.0.0.js", reason: "too large for the rules" }],
};
const PLAIN = {
  ...INSTALLER,
  findings: [],
  capabilities: [],
  unread: [],
  profile: { installHooks: [], hosts: [], secrets: [] },
};

const subject = (version, name = "tool") => packageSubject({ ecosystem: "npm", name, version });
const observed = (report, version = "1.0.0", name = "tool") => observeScan(report, { subject: subject(version, name) });
const written = (observations) => formatAccepted({ packages: acceptancesOf(observations), agents: new Map() });
const read = (text) => parseAccepted(Buffer.from(text), "cupel.accepted.yaml").packages;
const POLICY = { failOn: "medium", strict: false, waivers: [], notes: [] };

/** Accepts one report, through the file, and judges a later version. */
function upgrade(before, change, name = "tool") {
  const review = { ...observed({ ...before, ...change }, "2.0.0", name), summary: [] };
  const judgement = judge("audit", review, { ...POLICY, accepted: read(written(observed(before))) });
  return [judgement.exitCode, ...judgement.problems.filter(({ fails }) => fails).map(({ rule }) => rule)];
}

test("the file is a few sorted lines a package", () => {
  const both = [observed(INSTALLER), observed(PLAIN, "1.0.0", "@a/plain")];
  const text = written({ problems: both[0].problems, gaps: both[0].gaps, conduct: both.flatMap((one) => one.conduct) });
  expect(text.slice(text.indexOf("version:"))).toBe(`version: 1
packages:
  npm:@a/plain: {}
  npm:tool:
    can: [install_script, network]
    hooks: ["postinstall: node install.js "]
    hosts: [cdn.example.com]
    findings:
      - [install-network, medium, hook postinstall, host cdn.example.com]
    unchecked: [dist/big-.js]
`);
});

describe("an acceptance", () => {
  const profile = (change) => ({ profile: { ...INSTALLER.profile, ...change } });
  const atInstall = (sha256, reason = "could not be parsed") => ({
    unread: [{ file: "setup.bin", reason, at_install: true, sha256 }],
  });

  test("holds for a later version that only renumbers itself", () => {
    const unread = [{ file: "dist/big-2.0.0.js", reason: "too large for the rules" }];
    expect(
      upgrade(INSTALLER, { ...profile({ installHooks: ["postinstall: node install.js 2.0.0"] }), unread }),
    ).toEqual([0]);
  });

  test.each([
    ["another host", { findings: [{ ...FETCH, involves: ["hook postinstall", "host other.example.com"] }] }],
    ["another hook", { findings: [{ ...FETCH, involves: ["hook preinstall", "host cdn.example.com"] }] }],
    ["a secret as well", { findings: [{ ...FETCH, involves: [...FETCH.involves, "secret ~/.npmrc"] }] }],
    ["a higher risk", { findings: [{ ...FETCH, risk: "high" }] }],
  ])("does not cover %s under the same rule", (_, change) => {
    expect(upgrade(INSTALLER, change)).toEqual([1, "install-network"]);
  });

  test("does not join the host of one finding to the secret of another", () => {
    const flow = (host, secret) => finding("secret-access", "medium", [`host ${host}`, `secret ${secret}`]);
    const before = { ...INSTALLER, findings: [flow("a.example", "A"), flow("b.example", "B")] };
    expect(upgrade(before, { findings: [flow("b.example", "A")] })).toEqual([1, "secret-access"]);
  });

  test("covers a grave finding only while its text stays", () => {
    const before = { ...INSTALLER, findings: [finding("obfuscated-code", "high", [], "one")] };
    expect(upgrade(before, {})).toEqual([0]);
    expect(upgrade(before, { findings: [finding("obfuscated-code", "high", [], "two")] })).toEqual([
      1,
      "obfuscated-code",
    ]);
  });

  test("fails on a hook that a plain package gains, and leaves a new package to its findings", () => {
    const hook = {
      capabilities: ["install_script"],
      profile: { ...PLAIN.profile, installHooks: ["postinstall: node x"] },
    };
    expect(upgrade(PLAIN, hook)).toEqual([1, "change-install-hook"]);
    expect(upgrade(PLAIN, hook, "other")).toEqual([0]);
    expect(upgrade(INSTALLER, { unread: [] }, "other")).toEqual([1, "install-network"]);
  });

  test("holds unread code that runs at install to its bytes, native code too", () => {
    const before = { ...INSTALLER, ...atInstall("a".repeat(64)) };
    expect(upgrade(before, {})).toEqual([0]);
    expect(upgrade(before, atInstall("b".repeat(64)))).toEqual([2]);
    expect(upgrade(PLAIN, atInstall("b".repeat(64), "native code"))).toEqual([2]);
    expect(upgrade(PLAIN, { unread: [{ file: "new.js", reason: "could not be parsed" }] })).toEqual([2]);
  });

  test("never takes known malware, or a scan that the corpus missed", () => {
    const listed = { ...PLAIN, verdict: "malicious", known_bad: { matched: true, sources: ["MAL-1"] } };
    expect(upgrade(listed, {})).toEqual([1, "known-malware"]);
    expect(upgrade({ ...PLAIN, known_bad: { matched: null } }, {})).toEqual([2]);
  });

  test("never takes a release that is too young", () => {
    const { problems } = observeAge(new Date().toISOString(), 7, { subject: subject("1.0.0") });
    const review = { ...observed(PLAIN), problems, summary: [] };
    expect(judge("audit", review, { ...POLICY, accepted: read(written(review)) }).exitCode).toBe(1);
  });

  test("takes whatever an artifact writes, and keeps it inert", () => {
    const hostile = fc.string({ unit: fc.constantFrom(..."a:#[],'\"&*!|>%@` -\n\t\x1b\u202e\\~") });
    const property = fc.property(hostile, (text) => {
      const report = {
        ...INSTALLER,
        findings: [finding("r", "medium", [`host ${text}`])],
        profile: { installHooks: [text], hosts: [text], secrets: [text] },
        unread: [{ file: text, reason: "x" }],
      };
      expect(upgrade(report, {})).toEqual([0]);
      expect(written(observed(report)).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}]/u);
    });
    fc.assert(property, { seed: 3, numRuns: 150 });
  });
});

test("what the replaced version had too fails nothing, and what it lacked does", () => {
  const [had] = acceptancesOf(observed(INSTALLER)).values();
  const judged = (findings) => {
    const { conduct, ...rest } = observed({ ...INSTALLER, findings }, "2.0.0");
    const replaces = { version: "1.0.0", had, changes: [] };
    return judge("audit", { ...rest, conduct: [{ ...conduct[0], replaces }], summary: [] }, POLICY).conclusion;
  };
  expect(judged([FETCH])).toBe("Passed: 2 that the replaced versions had too.");
  expect(judged([FETCH, finding("dynamic-code", "medium", [])])).toMatch(/^Failed: 1 finding/);
});

test.each([
  ["version: 2", /:1: A newer Cupel/],
  ["packages:\n  npm:a:\n    host: [x]", /:3: "host" is unknown/],
  ["packages:\n  npm:a:\n    findings: [dynamic-code]", /its rule, its risk/],
  ["packages:\n<<<<<<< HEAD\n  npm:a: {}", /cupel.accepted.yaml:\d/],
])("refuses the accepted file %j", (text, message) => expect(() => read(text)).toThrow(message));

describe("a policy", () => {
  const policy = (text) => ({ ...POLICY, ...parsePolicy(Buffer.from(text), "cupel.yaml"), failOn: "high" });

  test("waives what is unchecked, but no finding and no outage", () => {
    const waiving = policy("waivers:\n- { package: tool, unchecked: true, reason: Why, expires: 2999-01-01 }");
    const exitOn = (change) =>
      judge("audit", { ...observed({ ...INSTALLER, ...change }), summary: [] }, waiving).exitCode;
    expect(exitOn({})).toBe(0);
    expect(exitOn({ findings: [finding("unchecked", "high", [])] })).toBe(1);
    expect(exitOn({ known_bad: { matched: null } })).toBe(2);
  });

  test("spares names and globs its min-age", () => {
    const minAgeOf = minAgeUnder(policy('min-age: 7\nmin-age-exclude: ["@acme/*", "npm:left-*", exact@1.0.0]'));
    const names = ["@acme/a", "left-pad", "exact", "@other/a", "exactly"];
    expect(names.map((name) => minAgeOf(subject("1.0.0", name)))).toEqual([0, 0, 0, 7, 7]);
    expect(minAgeUnder(policy("min-age: 0.5"))(subject("1.0.0"))).toBe(0.5);
  });

  test.each([
    ["min-age: a week", /:1: min-age takes a number of days/],
    ["exclude: vendor", /exclude is a list/],
    ["exclude:\n- *.lock", /in quotes/],
    ["waivers:\n- { package: a, unchecked: false, reason: x, expires: 2030-01-01 }", /unchecked: true/],
    ["waivers:\n- { package: a, unchecked: true, rule: r, reason: x, expires: 2030-01-01 }", /either one/],
  ])("refuses %j", (text, message) => expect(() => policy(text)).toThrow(message));
});
