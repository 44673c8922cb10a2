import type { RuleEntry } from "@cupel/contract";

const rule = (id: string, category: string, severity: "high" | "medium", description: string) => ({
  entry: { id, category, severity, description } satisfies RuleEntry,
});

export const DOWNLOAD = rule("download-and-run", "remote_code", "high", "Code is downloaded and run.");
export const DYNAMIC = rule("dynamic-code", "dynamic_code", "medium", "Code is built at run time.");
export const SECRETS = rule("secret-exfiltration", "exfiltration", "high", "Secrets are sent to the network.");
export const CODE_RULES = [DOWNLOAD, DYNAMIC, SECRETS];
