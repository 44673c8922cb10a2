import { expect, it } from "vitest";
import { analyze } from "../../src/index.ts";
import { TEXT_RULES } from "../../src/text/catalog.ts";
import { loadSamples } from "./samples.ts";

const samples = await loadSamples();

it.each(samples)("$set: $name is $risk", async ({ input, risk, rule }) => {
  const analysis = await analyze(input);
  expect(analysis.risk).toBe(risk);
  expect(analysis.unread).toEqual([]);
  if (rule) expect(analysis.findings.map((finding) => finding.rule_id)).toContain(rule);
});

it("has a sample for every rule", () => {
  expect(samples.map((sample) => sample.rule)).toEqual(expect.arrayContaining(TEXT_RULES.map(({ id }) => id)));
});
