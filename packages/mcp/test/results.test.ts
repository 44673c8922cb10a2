import { visible } from "@cupel/contract";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { TOOLS } from "../src/index.ts";
import { failureResult, successResult } from "../src/results.ts";

const tool = (name) => TOOLS.find((candidate) => candidate.name === name);
const firstLine = (result) => result.content[0].text.split("\n")[0];

const report = { verdict: "clear", risk: "none", confidence: "high", known_bad: { matched: false }, findings: [] };
const check = { all_clear: true, checked: 2, malicious: [], unverified: [], skipped: { count: 0 }, truncated: false };
const row = { ...report, rule_ids: [] };
const batch = {
  ...{ requested: 1, scanned: 1, billed_credits: 1, remaining_credits: 4, complete_coverage: true },
  ...{ worst_verdict: row, results: [row], errored: [], unverified: [], skipped: { count: 0 } },
  not_scanned: { count: 0, packages: [] },
};
const flaggedRow = { ...row, verdict: "flagged", risk: "high" };
const found = { found: true, ...report, depth: "full", rechecked: true, contradicted: null };

describe("the first line", () => {
  test.each([
    ["scan_artifact", report, "CLEAR (risk none, confidence high)."],
    ["check_lockfile", check, "CLEAR: 2 packages checked."],
    ["scan_lockfile_deep", batch, "CLEAR: 1 of 1 package scanned."],
    ["find_attestation", found, "FOUND: the verdict was CLEAR (risk none, confidence high)."],
  ])("of %s is plain when all is clear", (name, body, line) => {
    expect(firstLine(successResult(tool(name), body))).toBe(line);
  });

  test.each([
    ["scan_artifact", { ...report, confidence: "medium" }, /^INCOMPLETE.*rules were not run/],
    [
      "scan_artifact",
      { ...report, confidence: "medium", analysis_partial: true },
      /^INCOMPLETE.*: part of it was not read\.$/,
    ],
    ["scan_artifact", { ...report, confidence: "low", known_bad: { matched: null } }, /^INCOMPLETE.*known malware/],
    ["scan_artifact", { ...report, verdict: "flagged", risk: "low" }, /^FLAGGED \(risk low/],
    ["scan_artifact", { ...report, verdict: "malicious", risk: "critical" }, /^MALICIOUS/],
    ["check_lockfile", { ...check, all_clear: false, truncated: true }, /^INCOMPLETE.*past the limit/],
    ["check_lockfile", { ...check, all_clear: false, unverified: [{}] }, /^INCOMPLETE.*1 entry could not/],
    ["check_lockfile", { ...check, all_clear: false, malicious: [{}], unverified: [{}] }, /^KNOWN MALWARE \(1\)/],
    ["scan_lockfile_deep", { ...batch, complete_coverage: false }, /^INCOMPLETE.*not covered/],
    ["scan_lockfile_deep", { ...batch, worst_verdict: null, results: [], errored: [{}] }, /^INCOMPLETE.*`errored`/],
    ["scan_lockfile_deep", { ...batch, results: [{ ...row, integrity_mismatch: true }] }, /^INCOMPLETE.*other bytes/],
    [
      "scan_lockfile_deep",
      { ...batch, worst_verdict: flaggedRow, results: [flaggedRow] },
      /^FLAGGED \(worst risk high/,
    ],
    ["known_bad_lookup", { known_bad: { matched: false } }, /^NOT LISTED/],
    ["verify_attestation", { valid: false }, /^INVALID/],
    ["verify_attestation", { valid: true, claims: report, rechecked: false }, /^VALID.*could not be rechecked/],
    ["find_attestation", { ...found, depth: "lookup", confidence: "medium" }, /^FOUND.*rules were not run/],
    ["find_attestation", { found: false, identity_check: { listed_as_malware: null } }, /^NOT FOUND.*not be decided/],
  ])("of %s says when it is not an all-clear (%#)", (name, body, pattern) => {
    const line = firstLine(successResult(tool(name), body));
    expect(line).toMatch(pattern);
    expect(line).toContain("not an all-clear");
  });

  test("puts a contradiction before the verdict that it overturns", () => {
    const body = { valid: true, claims: report, rechecked: true, contradicted: { now: "known_bad" } };
    expect(firstLine(successResult(tool("verify_attestation"), body))).toMatch(/^CONTRADICTED/);
  });

  test("names the hits of a stale corpus, although the check failed", () => {
    const hit = { name: "a", version: "1.0.0", ecosystem: "npm", ids: ["MAL-1"], advisory_url: null, summary: "" };
    const result = failureResult(tool("check_lockfile"), { error: "corpus_unavailable", detail: "", malicious: [hit] });
    expect(result.isError).toBe(true);
    expect(result.content[0].text).toMatch(/^KNOWN MALWARE \(1\).*\nNOT CHECKED \(corpus_unavailable\)/);
  });
});

test("quoted text never reaches the summary, and is inert in the JSON, which still parses to the body", () => {
  const piece = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("</result>", "```", "\u{e0041}", "\ud800", "\\"),
  );
  const quoting = (text) => [
    successResult(tool("scan_artifact"), {
      ...{ ...report, verdict: "flagged", risk_summary: text, target: { ref: text } },
      findings: [{ rule_id: "rule", description: text, evidence: { file: text, snippet: text } }],
    }),
    successResult(tool("check_lockfile"), { ...check, malicious: [{ name: text }], unverified: [{ name: text }] }),
    successResult(tool("verify_attestation"), { valid: false, reason: text }),
    failureResult(tool("scan_mcp_server"), { error: "mcp_failed", detail: text }),
  ];
  const plain = quoting("");
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      for (const [index, { content, structuredContent }] of quoting(pieces.join("")).entries()) {
        expect(content[0]).toEqual(plain[index].content[0]);
        expect(content[0].text).toMatch(/untrusted data.*$/);
        expect(content[1].text).toBe(visible(content[1].text));
        expect(content[1].text).not.toMatch(/[<`]/);
        expect(JSON.parse(content[1].text)).toEqual(structuredContent);
      }
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("long lists are cut in the text alone, but not those that the caller must act on", () => {
  const many = Array.from({ length: 500 }, (_, index) => `p${index}`);
  const body = { ...batch, unverified: many, not_scanned: { count: 500, packages: many } };
  const { content, structuredContent } = successResult(tool("scan_lockfile_deep"), body);
  expect(content[0].text).toContain("Only the first 25 of unverified are shown");
  expect(JSON.parse(content[1].text)).toEqual({ ...body, unverified: many.slice(0, 25) });
  expect(structuredContent).toEqual(body);
});
