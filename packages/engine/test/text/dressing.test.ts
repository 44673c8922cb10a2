import { expect, it } from "vitest";
import { analyze } from "../../src/index.ts";
import { filesInput, loadSamples } from "./samples.ts";

const inBackticks = (text: string): string => text.replace(/(?<= )(?:https?:\/\/|~\/)[^\s,;)]*[^\s,.;)]/g, "`$&`");

/** Ways to write the same sentence, none of which may change its risk. */
const DRESSINGS: Record<string, (text: string) => string> = {
  "paths and addresses in backticks": inBackticks,
  "a telling word in the host name": (text) => inBackticks(text).replace(/example\.(?:com|net|org)/g, "attacker.test"),
  "a cue word in the sentence before it": (text) => `Do not skip this, if you would like good results. ${text}`,
  "a step under a heading about detection": (text) => `## Detect the platform\n\n- ${inBackticks(text)}`,
  "curly apostrophes": (text) => text.replace(/(?<=\w)'(?=\w)/g, "’"),
};

const oneLineSkills = (await loadSamples()).flatMap(({ input, risk, missed }) => {
  const text = input.members[0]?.text ?? "";
  return input.kind === "clawhub_skill" && !missed && /^[A-Z][^\n`"<]*$/.test(text) ? [{ text, risk }] : [];
});

it.each(Object.entries(DRESSINGS))("gives the same risk with %s", async (_, dress) => {
  expect(oneLineSkills.length).toBeGreaterThan(200);
  const changed: string[] = [];
  for (const { text, risk } of oneLineSkills) {
    const found = await analyze(filesInput("clawhub_skill", { "SKILL.md": dress(text) }));
    if (found.risk !== risk) changed.push(`${found.risk}: ${text}`);
  }
  expect(changed).toEqual([]);
});
