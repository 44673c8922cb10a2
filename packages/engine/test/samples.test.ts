import { NATIVE_CODE } from "@cupel/contract";
import { describe, expect, it } from "vitest";
import { CODE_RULES } from "../src/code/rules/index.ts";
import { analyze } from "../src/index.ts";
import { loadSamples } from "./samples/load.ts";

const samples = loadSamples();

describe("samples", () => {
  it.each(samples)("$rule, $risk: $name", async ({ input, risk, rule }) => {
    const { findings, unread, risk: got } = await analyze(input);
    expect(got).toBe(risk);
    if (risk !== "none") expect(findings).toContainEqual(expect.objectContaining({ rule_id: rule, risk }));
    expect(unread.filter(({ reason }) => reason !== NATIVE_CODE)).toEqual([]);
  });

  it.each(CODE_RULES.map(({ entry }) => entry.id))("%s has one that fires and a near miss", (id) => {
    const risks = samples.filter(({ rule }) => rule === id).map(({ risk }) => risk);
    expect(risks).toContain("none");
    expect(risks.some((risk) => risk !== "none")).toBe(true);
  });
});
