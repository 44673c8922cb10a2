// The gateway imports this file, so nothing that it reaches may load a parser.
import type { RuleEntry } from "@cupel/contract";
import { ANOMALY_RULES } from "./anomalies.ts";
import { CODE_RULES } from "./code/rules/index.ts";
import { TEXT_RULES } from "./text/catalog.ts";

export { RULES_VERSION } from "./version.ts";

export const RULES: RuleEntry[] = [...CODE_RULES.map((rule) => rule.entry), ...ANOMALY_RULES, ...TEXT_RULES];
