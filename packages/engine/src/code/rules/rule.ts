import type { RuleEntry } from "@cupel/contract";
import type { Hit } from "../../types.ts";
import type { Facts } from "../model/facts.ts";
import { type Phase, placeOf, type Site } from "../model/source.ts";

export type Firing = Omit<Hit, "rule">;

export interface CodeRule {
  entry: RuleEntry;
  check(facts: Facts): Firing[];
}

/** `from` is where the flow that ends at `site` starts. */
export function fire(site: Site, risk: Hit["risk"], description: string, from?: Site): Firing {
  const encoding = site.source.encoding ?? from?.source.encoding;
  return {
    ...placeOf(site),
    risk,
    description,
    ...(from && { source: placeOf(from) }),
    ...(encoding && { notes: [`decoded from ${encoding}`] }),
  };
}

const WHEN: Record<Phase, string> = {
  install: " without being asked, at install",
  import: " as soon as it is loaded",
  called: "",
};

/** The end of a sentence that says when something happens. */
export const when = (phase: Phase, facts: Facts): string =>
  facts.isInstruction && phase === "install" ? " without being asked" : WHEN[phase];

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
