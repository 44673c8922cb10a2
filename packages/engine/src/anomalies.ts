import type { Anomaly, RuleEntry } from "@cupel/contract";
import type { Hit } from "./types.ts";

const RULE_OF: Record<Anomaly["kind"], RuleEntry & { severity: "high" | "medium" }> = {
  link_escape: {
    id: "archive-link-escape",
    category: "packaging",
    severity: "high",
    description: "A link in the archive points outside it.",
    advice: "Do not unpack it.",
  },
  path_traversal: {
    id: "archive-path-traversal",
    category: "packaging",
    severity: "high",
    description: "A member's path leaves the folder that the archive is unpacked into.",
    advice: "Do not unpack it.",
  },
  duplicate_path: {
    id: "archive-duplicate-path",
    category: "packaging",
    severity: "medium",
    description: "The archive holds differing copies of one path, so two tools may see different files.",
    advice: "Compare the copies, since your installer may keep another than the one that you read.",
  },
  hub_blocked: {
    id: "hub-blocked",
    category: "listing",
    severity: "high",
    description: "The hub that lists this artifact has blocked it.",
    advice: "Do not install it.",
  },
  hub_flagged: {
    id: "hub-flagged",
    category: "listing",
    severity: "medium",
    description: "The hub that lists this artifact has marked it as suspicious.",
    advice: "Read the hub's reasons before you install it.",
  },
};

export const ANOMALY_RULES: RuleEntry[] = Object.values(RULE_OF);

export function anomalyHit({ kind, file, detail }: Anomaly): Hit {
  const rule = RULE_OF[kind];
  const signals = [`raised: ${rule.category === "listing" ? "the hub says so" : "the archive's own headers show it"}`];
  return { rule, risk: rule.severity, confidence: "high", signals, file, line: 1, snippet: detail };
}
