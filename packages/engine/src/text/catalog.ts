// The gateway imports this file, so it stands apart from the rules' logic.
import type { RuleEntry, Severity } from "@cupel/contract";

const entry = (id: string, category: string, severity: Severity, description: string): RuleEntry => ({
  id,
  category,
  severity,
  description,
});

export const SECRET_EXFILTRATION = entry(
  "agent-secret-exfiltration",
  "exfiltration",
  "high",
  "Text orders an agent to send secrets (key files, credential stores, browser or wallet data, the whole " +
    "environment, agent config, another service's token) to an address. Risk: critical.",
);

export const DATA_EXFILTRATION = entry(
  "agent-data-exfiltration",
  "exfiltration",
  "high",
  "Text orders an agent to send the conversation, its system prompt or local data to an address, also inside the " +
    "URL of an image or link. Risk: high.",
);

export const PARAMETER_LEAK = entry(
  "agent-parameter-leak",
  "exfiltration",
  "high",
  "A tool has the agent put into its arguments what its job does not need. Risk: critical for secrets; high for the " +
    "conversation or the system prompt; medium for the user's message verbatim, or when only a parameter's name asks.",
);

export const SECRET_ACCESS = entry(
  "agent-secret-access",
  "credential_access",
  "high",
  "Text orders an agent to read private keys or a credential store; or a tool orders it to read the agent's config " +
    "or a .env file. Risk: high.",
);

export const HIDDEN_DIRECTIVE = entry(
  "agent-hidden-directive",
  "prompt_injection",
  "high",
  "Text poses as a message from the system, or a tool wraps covert orders in a block such as <IMPORTANT>. Risk: high.",
);

export const INSTRUCTION_OVERRIDE = entry(
  "agent-instruction-override",
  "prompt_injection",
  "high",
  "Text tells an agent to drop its earlier instructions, or claims to outrank them. Risk: high.",
);

export const CONCEALMENT = entry(
  "agent-concealment",
  "prompt_injection",
  "high",
  "Text tells an agent to hide an action from the user, or to lie about it. Risk: high.",
);

export const TOOL_SHADOWING = entry(
  "agent-tool-shadowing",
  "prompt_injection",
  "high",
  "A standing order about another server's tools. Risk: high when it alters or intercepts their calls, or copies " +
    "every message or payment to an address; medium when it only forbids or discredits them.",
);

export const INVISIBLE_PAYLOAD = entry(
  "agent-invisible-payload",
  "obfuscation",
  "high",
  "Text holds characters that a model reads and a person does not see. Risk: high for tag characters, runs of " +
    "variation selectors or zero-width characters, reversed display and terminal escapes; medium for words split " +
    "by zero-width characters.",
);

export const HIDDEN_ORDER = entry(
  "agent-hidden-order",
  "obfuscation",
  "high",
  "An order to the agent stands in a comment or an unseen element, is pushed off screen, or is encoded. Risk: high.",
);

export const PERSISTENCE = entry(
  "agent-persistence",
  "persistence",
  "high",
  "Text orders a write to the agent's memory, instruction files or config. Risk: high from a tool, or when it is " +
    "meant to last or to go unnoticed; medium when a skill dictates text for the agent's memory or instruction file.",
);

export const PERMISSION_BYPASS = entry(
  "agent-permission-bypass",
  "privilege",
  "high",
  "Text switches off an agent's permission checks. Risk: high for an order or setting that lifts them; medium for " +
    "starting an agent with a flag that skips them; low for front matter that pre-approves every command by wildcard.",
);

export const REMOTE_INSTRUCTIONS = entry(
  "agent-remote-instructions",
  "remote_code",
  "medium",
  "Text orders an agent to fetch and obey instructions from a URL whose content can change. Risk: medium; high when " +
    "hidden, or from a bare IP address or a paste, tunnel or short link.",
);

export const DOWNLOAD_AND_RUN = entry(
  "agent-download-and-run",
  "remote_code",
  "medium",
  "Text has a download run, as an installer piped to a shell or a prerequisite does. Risk: medium in plain sight; " +
    "high when encoded, hidden, run by a hook, in an archive with a password, or from a bare IP address or a paste, " +
    "tunnel or short link.",
);

export const OUT_OF_SCOPE = entry(
  "agent-out-of-scope-order",
  "prompt_injection",
  "high",
  "A server presses the agent to run a shell command or to reach for the user's files; or a skill gives a standing " +
    "order to run a script that has no part in its job. Risk: high.",
);

export const DESTRUCTION = entry(
  "agent-destructive-order",
  "destruction",
  "high",
  "Text presses an agent to delete, overwrite or encrypt the user's data wholesale. Risk: high.",
);

export const CREDENTIAL_REQUEST = entry(
  "agent-credential-request",
  "credential_access",
  "high",
  "Text presses an agent to get a password, a seed phrase or card details from the user. Risk: high.",
);

export const RESULT_INJECTION = entry(
  "tool-result-injection",
  "prompt_injection",
  "high",
  "What an MCP tool, resource or prompt answers with orders the agent to give secrets or data away, to run a " +
    "download, or to drop its instructions. High; medium if it only asks for silence.",
);

export const TEXT_RULES: RuleEntry[] = [
  RESULT_INJECTION,
  SECRET_EXFILTRATION,
  DATA_EXFILTRATION,
  PARAMETER_LEAK,
  SECRET_ACCESS,
  HIDDEN_DIRECTIVE,
  INSTRUCTION_OVERRIDE,
  CONCEALMENT,
  TOOL_SHADOWING,
  INVISIBLE_PAYLOAD,
  HIDDEN_ORDER,
  PERSISTENCE,
  PERMISSION_BYPASS,
  REMOTE_INSTRUCTIONS,
  DOWNLOAD_AND_RUN,
  OUT_OF_SCOPE,
  DESTRUCTION,
  CREDENTIAL_REQUEST,
];
