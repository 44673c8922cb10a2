// A new package whose name is one slip from a popular one. It needs the registry's dates, so no analysis of bytes finds it.
import type { Finding, RuleEntry } from "@cupel/contract";
import { toFindings } from "./evidence.ts";
import { grade, signal } from "./signals.ts";

export const LOOKALIKE_NAME: RuleEntry = {
  id: "lookalike-name",
  category: "reputation",
  severity: "medium",
  description:
    "The name is one slip from a popular package's, and the project is under 30 days old. Medium; high with an install hook.",
  advice: "Check the spelling: you probably meant the popular package.",
};

/** `popular` is from our own list, so it may stand in a description. */
export function lookalikeFindings(name: string, popular: string, hasInstallHook: boolean): Finding[] {
  const graded = grade([
    signal(1, "the name is one slip from a popular one"),
    signal(1, "the project is under 30 days old"),
    hasInstallHook && signal(1, "it runs code at install"),
  ]);
  const description = `This new package's name is one slip from the popular ${popular}.`;
  const place = { file: "(package name)", line: 1, snippet: name };
  return graded ? toFindings([{ ...place, ...graded, rule: LOOKALIKE_NAME, description }]) : [];
}
