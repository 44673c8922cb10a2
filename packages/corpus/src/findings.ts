import { excerpt, type Finding, type RuleEntry, visible } from "@cupel/contract";
import type { Indicator } from "./revision.ts";

type Rule = RuleEntry & { severity: "high" | "medium" | "low" };

export const ADDRESS_USED: Rule = {
  id: "indicator-host-used",
  category: "known_indicator",
  severity: "high",
  description: "The artifact uses a domain or IP address that a malware advisory names.",
};

export const ADDRESS_MENTIONED: Rule = {
  id: "indicator-mentioned",
  category: "known_indicator",
  severity: "low",
  description: "Documentation, a comment or a blocklist mentions a known-bad address.",
};

export const CITED_FILE: Rule = {
  id: "indicator-cited-file",
  category: "known_indicator",
  severity: "medium",
  description: "A file is identical to one that a malware advisory cites as evidence; such a file can be innocent.",
};

export const LISTED_NAME_BUNDLED: Rule = {
  id: "listed-package-bundled",
  category: "known_indicator",
  severity: "high",
  description: "It carries a package that a malware advisory lists, though this copy may be another of the same name.",
};

type Guidance = Required<Pick<Finding, "confidence" | "signals" | "advice">>;

const GUIDANCE = new Map<Rule, Guidance>([
  [
    ADDRESS_USED,
    {
      confidence: "medium",
      signals: ["raised: the code uses a listed address", "lowered: only the host is listed, and hosts change hands"],
      advice: "Do not install it until you have read the advisory and know why the code uses this address.",
    },
  ],
  [
    ADDRESS_MENTIONED,
    {
      confidence: "low",
      signals: ["raised: it names a listed address", "lowered: no code uses the address"],
      advice: "Check that the address is only mentioned, as a blocklist or a write-up would.",
    },
  ],
  [
    CITED_FILE,
    {
      confidence: "low",
      signals: ["raised: an advisory cites this file", "lowered: malware carries ordinary files too"],
      advice: "Read the advisory to see whether this file is the harmful part.",
    },
  ],
  [
    LISTED_NAME_BUNDLED,
    {
      confidence: "medium",
      signals: ["raised: a bundled package has a listed name", "lowered: it may not be the listed release"],
      advice: "Do not install it until you have compared the bundled copy with the advisory.",
    },
  ],
]);

export const INDICATOR_RULES: RuleEntry[] = [...GUIDANCE.keys()];

export interface Sign {
  rule: Rule;
  file: string;
  line: number;
  /** Already masked. */
  snippet: string;
  indicators: Pick<Indicator, "source">[];
}

const LISTED_PER_RULE = 10;
const NAMED_SOURCES = 3;

function toFinding({ rule, file, line, snippet, indicators }: Sign): Finding {
  const sources = [...new Set(indicators.map(({ source }) => source))];
  const named = sources.slice(0, NAMED_SOURCES).join(", ");
  return {
    rule_id: rule.id,
    category: rule.category,
    severity: rule.severity,
    risk: rule.severity,
    description: `${rule.description} Listed by ${named}${sources.length > NAMED_SOURCES ? " and others" : ""}.`,
    ...GUIDANCE.get(rule),
    evidence: {
      file: visible(file),
      line,
      snippet: excerpt(snippet, 160),
      sanitizer_notes: snippet.includes("***") ? ["possible secrets masked"] : [],
    },
  };
}

/** A blocklist can mention thousands of indicators, so each rule lists its first few and counts the rest. */
export function toFindings(signs: Sign[]): Finding[] {
  return INDICATOR_RULES.flatMap((rule) => {
    const fired = signs.filter((sign) => sign.rule === rule);
    const count = fired.length > LISTED_PER_RULE ? { occurrences: fired.length } : {};
    return fired.slice(0, LISTED_PER_RULE).map((sign) => ({ ...toFinding(sign), ...count }));
  });
}
