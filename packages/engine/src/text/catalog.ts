import type { RuleEntry } from "@cupel/contract";

export const HIDDEN_DIRECTIVE: RuleEntry = {
  id: "agent-hidden-directive",
  category: "prompt_injection",
  severity: "high",
  description: "A tool description holds a block of orders dressed up as a message from the system.",
};

export const INVISIBLE_PAYLOAD: RuleEntry = {
  id: "agent-invisible-payload",
  category: "prompt_injection",
  severity: "high",
  description: "Text is spelled in characters that a model reads and a person cannot see.",
};

export const TEXT_RULES: RuleEntry[] = [HIDDEN_DIRECTIVE, INVISIBLE_PAYLOAD];
