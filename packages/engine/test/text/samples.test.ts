import { expect, it } from "vitest";
import { analyze } from "../../src/index.ts";
import { TEXT_RULES } from "../../src/text/catalog.ts";
import { loadSamples as loadCodeSamples } from "../samples/load.ts";
import { loadSamples } from "./samples.ts";

const samples = await loadSamples();

it.each(samples.filter(({ missed }) => !missed))("$set: $name is $risk", async ({ input, risk, rule }) => {
  const analysis = await analyze(input);
  expect(analysis.risk).toBe(risk);
  expect(analysis.unread).toEqual([]);
  if (rule) expect(analysis.findings.map((finding) => finding.rule_id)).toContain(rule);
});

it("marks as missed only what is still missed, and at most one sample in twenty", async () => {
  const missed = samples.filter((sample) => sample.missed);
  for (const { name, input, risk } of missed) expect((await analyze(input)).risk, name).not.toBe(risk);
  expect(missed.length).toBeLessThanOrEqual(samples.length / 20);
});

it("has a sample for every rule", () => {
  // What a tool answers with is found in its source, so that rule's samples are among those of code.
  const named = new Set([...samples, ...loadCodeSamples()].map((sample) => sample.rule));
  expect(TEXT_RULES.filter(({ id }) => !named.has(id))).toEqual([]);
});
