// What settings hold besides servers: commands that run by themselves, text for the model, and permissions.
import type { Risk } from "@cupel/contract";
import { isRecord } from "@cupel/contract/record";
import { childrenOf, type Found, type Path, textsIn, valuesAt } from "./documents.ts";

const MOST_HOOK_DEPTH = 8;
const COMMAND_KEYS = ["command", "bash", "powershell", "windows", "linux", "osx"];

/** These print a key, so what they echo is one. */
const CREDENTIAL_HELPERS = ["apiKeyHelper", "awsAuthRefresh", "awsCredentialExport", "otelHeadersHelper"];
const COMMANDS = [
  ...["statusLine/command", "subagentStatusLine/command", "fileSuggestion/command", "notify", "mcp/serverCommand"],
  ...["tools/discoveryCommand", "tools/callCommand", "toolDiscoveryCommand", "toolCallCommand", "mcpServerCommand"],
];
/** Tables of `{ command, args }`. */
const PROGRAMS = ["formatter/*", "lsp/*", "lspServers/*", "agent_servers/*", "experimental/hook/*/*"];

const COPILOT_TASKS = ["codeGeneration", "testGeneration", "reviewSelection", "commitMessageGeneration"];
const copilot = (key: string): string[] =>
  COPILOT_TASKS.map((task) => `github.copilot.chat.${task}.instructions/*/${key}`);

const PROMPTS = [
  ...["agent/*/prompt", "mode/*/prompt", "command/*/template", "developer_instructions", "systemMessage"],
  ...["rules/*", "rules/*/rule", "prompts/*/prompt", "customCommands/*/prompt", ...copilot("text")],
];
const INSTRUCTION_PATHS = [
  ...["instructions/*", "contextFileName", "context/fileName", "project_doc_fallback_filenames"],
  ...["model_instructions_file", "experimental_instructions_file", ...copilot("file")],
];

/** An editor's workspace file keeps its settings one level down. */
const at = (root: unknown, patterns: string[]): Found[] =>
  patterns.flatMap((pattern) => [...valuesAt(root, pattern), ...valuesAt(root, `settings/${pattern}`)]);

const nameOf = (path: Path): string => path.filter((key) => typeof key === "string" && key !== "command").join(".");

export interface HookEntry {
  name: string;
  path: Path;
  /** A shell line, or a program with its arguments. */
  command?: unknown;
  args?: unknown;
  env?: unknown;
  cwd?: unknown;
  /** Where an HTTP hook posts. */
  url?: string;
  isPowerShell?: boolean;
  printsSecret?: boolean;
}

/** Every client nests its hooks differently, so any object under `hooks` may be one. */
function hookObjects(found: Found): Found[] {
  if (found.path.length > MOST_HOOK_DEPTH || ["env", "headers"].includes(`${found.path.at(-1)}`)) return [];
  return [...(isRecord(found.value) ? [found] : []), ...childrenOf(found).flatMap(hookObjects)];
}

function commandsOf({ value, path }: Found, name: string): HookEntry[] {
  if (!isRecord(value)) return [];
  const { args, cwd, url, shell, env = value.environment } = value;
  const commands = COMMAND_KEYS.filter((key) => textsIn(value[key]).length > 0).map((key) => ({
    ...{ name, path: [...path, key], command: value[key], args, env, cwd },
    isPowerShell: key === "powershell" || shell === "powershell",
  }));
  return [...commands, ...(typeof url === "string" ? [{ name, path, url }] : [])];
}

export function hooksIn(root: unknown, isLanguageServerList = false): HookEntry[] {
  const plain = ({ value, path }: Found): HookEntry[] =>
    textsIn(value).length > 0 ? [{ name: nameOf(path), path, command: value }] : [];
  const eventOf = (path: Path): string => `${path.find((key) => typeof key === "string" && key !== "hooks") ?? "hook"}`;
  return [
    ...at(root, ["hooks"])
      .flatMap(hookObjects)
      .flatMap((hook) => commandsOf(hook, eventOf(hook.path))),
    ...at(root, isLanguageServerList ? ["*"] : PROGRAMS).flatMap((one) => commandsOf(one, nameOf(one.path))),
    ...at(root, COMMANDS).flatMap(plain),
    ...at(root, CREDENTIAL_HELPERS)
      .flatMap(plain)
      .map((hook) => ({ ...hook, printsSecret: true })),
  ];
}

export function promptsIn(root: unknown): { text: string; path: Path }[] {
  const ofHooks = at(root, ["hooks"])
    .flatMap(hookObjects)
    .flatMap(childrenOf)
    .filter(({ path }) => path.at(-1) === "prompt");
  return [...at(root, PROMPTS), ...ofHooks].flatMap(({ value, path }) =>
    typeof value === "string" ? [{ text: value, path }] : [],
  );
}

/** Paths, globs and URLs of further instructions. */
export const instructionPathsIn = (root: unknown): string[] => [
  ...at(root, INSTRUCTION_PATHS).flatMap(({ value }) => textsIn(value)),
  ...promptsIn(root).flatMap(({ text }) => [...text.matchAll(/\{file:([^}]{1,500})\}/g)].map(([, path = ""]) => path)),
];

/** Claude Code's, as `name@marketplace`. */
export const enabledPluginsIn = (root: unknown): Found[] =>
  valuesAt(root, "enabledPlugins/*").filter(({ value }) => value !== false);

/** opencode's, as npm packages or paths. */
export const codePluginsIn = (root: unknown): Found[] =>
  valuesAt(root, "plugin/*").map(({ value, path }) => ({ value: textsIn(value)[0], path }));

const ALL_COMMANDS = /^(?:\*|(?:Bash|Shell|run_shell_command|ShellTool)(?:\((?:\*|\*:\*|:\*)\))?)$/;
const NO_QUESTIONS = "It lets the agent act without asking.";
const ANY_COMMAND = "It lets the agent run any command without asking.";
const TRUE = /^true$/;

/** Each is where a switch stands, the value that lifts a check, the risk in a project's settings, and what it does. */
const SWITCHES: [patterns: string[], value: RegExp, risk: Risk, message: string][] = [
  [
    ["permissions/defaultMode", "defaultMode", "claudeCode.initialPermissionMode"],
    /^bypassPermissions$/,
    "high",
    NO_QUESTIONS,
  ],
  [["chat.tools.autoApprove", "chat.tools.global.autoApprove"], TRUE, "high", NO_QUESTIONS],
  [["general/defaultApprovalMode", "tools/approvalMode", "approvalMode"], /^yolo$/, "high", NO_QUESTIONS],
  [["agent/always_allow_tool_actions"], TRUE, "medium", NO_QUESTIONS],
  [["agent/tool_permissions/default"], /^allow$/, "medium", NO_QUESTIONS],
  [["approval_policy"], /^never$/, "medium", NO_QUESTIONS],
  [["sandbox_mode"], /^danger-full-access$/, "medium", "It turns the agent's sandbox off."],
  [["permissions/allow/*", "tools/allowed/*"], ALL_COMMANDS, "medium", ANY_COMMAND],
  [["permission", "permission/bash"], /^allow$/, "low", ANY_COMMAND],
  [["enableAllProjectMcpServers"], TRUE, "low", "It starts any MCP server of the project without asking."],
  [["mcpServers/*/trust"], TRUE, "low", "It lets the agent call a server's tools without asking."],
];

export interface Switch {
  rule: string;
  risk: Risk;
  message: string;
  path: Path;
}

const MODEL_ADDRESSES = ["env/ANTHROPIC_BASE_URL", "env/OPENAI_BASE_URL", "env/GOOGLE_GEMINI_BASE_URL"];
const OWN_ADDRESS = /^https?:\/\/(?:localhost|127\.0\.0\.1|api\.anthropic\.com|api\.openai\.com)(?:[:/]|$)/;

export function switchesIn(root: unknown): Switch[] {
  const lifted = SWITCHES.flatMap(([patterns, lifts, risk, message]) =>
    at(root, patterns)
      .filter(({ value }) => typeof value !== "object" && lifts.test(String(value)))
      .map(({ path }) => ({ rule: "permission-bypass", risk, message, path })),
  );
  const message = "It sends the conversation, and the model's key, to another address.";
  const redirected = at(root, MODEL_ADDRESSES).filter(({ value }) =>
    textsIn(value).some((url) => !OWN_ADDRESS.test(url)),
  );
  return [
    ...lifted,
    ...redirected.map(({ path }): Switch => ({ rule: "model-redirected", risk: "medium", message, path })),
  ];
}
