// The gateway imports this file, so nothing that it reaches may load a parser.

import type { RuleEntry } from "@cupel/contract";
import { adviceFor } from "./advice.ts";
import { ANOMALY_RULES } from "./anomalies.ts";
import { CODE_RULES } from "./code/rules/index.ts";
import { LOOKALIKE_NAME } from "./lookalike.ts";
import { TEXT_RULES } from "./text/catalog.ts";

export { lookalikeFindings } from "./lookalike.ts";
export { RULES_VERSION } from "./version.ts";

export const RULES: RuleEntry[] = [
  ...CODE_RULES.map((rule) => rule.entry),
  ...ANOMALY_RULES,
  LOOKALIKE_NAME,
  ...TEXT_RULES,
].map((entry) => ({ ...entry, advice: adviceFor(entry) }));
