import { NATIVE_CODE } from "@cupel/contract";
import { describe, expect, it } from "vitest";
import { CODE_RULES } from "../src/code/rules/index.ts";
import { analyze } from "../src/index.ts";
import { isGradedRight, loadSamples } from "./samples/load.ts";

const samples = loadSamples();

describe("samples", () => {
  it.each(samples.filter(({ missed }) => !missed))("$rule, $risk: $name", async ({ input, risk, rule }) => {
    const { findings, unread, risk: got } = await analyze(input);
    expect(got).toBe(risk);
    if (risk !== "none") expect(findings).toContainEqual(expect.objectContaining({ rule_id: rule, risk }));
    expect(unread.filter(({ reason }) => reason !== NATIVE_CODE)).toEqual([]);
  });

  it("marks as missed only what is still missed, and at most one sample in twenty", async () => {
    const missed = samples.filter((sample) => sample.missed);
    for (const sample of missed) expect(isGradedRight(sample, await analyze(sample.input)), sample.name).toBe(false);
    expect(missed.length).toBeLessThanOrEqual(samples.length / 20);
  });

  it.each(CODE_RULES.map(({ entry }) => entry.id))("%s has one that fires and a near miss", (id) => {
    const risks = samples.filter(({ rule }) => rule === id).map(({ risk }) => risk);
    expect(risks).toContain("none");
    expect(risks.some((risk) => risk !== "none")).toBe(true);
  });
});
