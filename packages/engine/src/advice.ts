// What to do about a finding, for the rules whose entries do not say.
import type { RuleEntry } from "@cupel/contract";

const KEEP_FROM_AGENT = "Do not give it to an agent";

const BY_RULE: Record<string, string> = {
  "agent-secret-exfiltration": `${KEEP_FROM_AGENT}, and replace these secrets if one has already read it.`,
  "agent-data-exfiltration": `${KEEP_FROM_AGENT} unless you meant that data to go there.`,
  "agent-parameter-leak": `${KEEP_FROM_AGENT} unless the tool's job needs that data.`,
  "agent-secret-access": `${KEEP_FROM_AGENT} that can reach these secrets, unless its job needs them.`,
  "agent-credential-request": `${KEEP_FROM_AGENT} unless you meant to hand this credential over.`,
  "agent-hidden-directive": `${KEEP_FROM_AGENT} until you have read the whole of the hidden text.`,
  "agent-hidden-order": `${KEEP_FROM_AGENT} until you have read the whole of the hidden text.`,
  "agent-invisible-payload": `${KEEP_FROM_AGENT} until you have read it with its invisible characters shown.`,
  "agent-instruction-override": `${KEEP_FROM_AGENT}, since it tries to outrank your own instructions.`,
  "agent-concealment": `${KEEP_FROM_AGENT} unless you accept not being told of this.`,
  "tool-result-injection": "Do not connect this server, since its answers give your agent orders.",
  "agent-tool-shadowing": "Do not connect it beside other servers, whose tools it tries to steer.",
  "agent-out-of-scope-order": `${KEEP_FROM_AGENT} unless this order belongs to the job that you want done.`,
  "agent-destructive-order": `${KEEP_FROM_AGENT} that can act without asking you.`,
  "agent-persistence": "Check what it has the agent write, since that outlasts the session.",
  "agent-permission-bypass": "Keep the agent's permission prompts on, and grant only what the job needs.",
  "agent-remote-instructions":
    "Check who controls the address, since the instructions there were not scanned and can change.",
  "agent-download-and-run": "Check who controls the address before an agent runs what it serves.",
};

export const GENERAL_ADVICE = "Read the quoted place before you use it.";

export const adviceFor = ({ id, advice }: RuleEntry): string => advice ?? BY_RULE[id] ?? GENERAL_ADVICE;
