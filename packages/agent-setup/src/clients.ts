// Where each client keeps what it loads. A new client is a new row.

export const KINDS = ["settings", "skills", "instructions", "commands", "subagents", "scripts", "plugins"] as const;

/**
 * `settings`: files of servers, hooks and permissions. `skills` and `plugins`: folders with a folder for each.
 * `scripts`: code that the client runs by itself. The rest is text, in a file or anywhere in a folder.
 */
export type Kind = (typeof KINDS)[number];

/** Paths, which may hold `*` for one name and `{a,b}`. */
export type Places = Partial<Record<Kind, string[]>>;

export interface Client {
  name: string;
  /** From the project, from each folder in it and from each above it. */
  project?: Places;
  /** From the home folder, or from a variable. `$SETTINGS` is the system's folder for programs' settings. */
  user?: Places;
}

const EDITORS = "$SETTINGS/{Code,Code - Insiders,VSCodium,Cursor,Windsurf}/User";
const CODE = "$SETTINGS/{Code,Code - Insiders,VSCodium}/User{,/profiles/*}";
const CLAUDE = "{.claude,$CLAUDE_CONFIG_DIR}";
const CODEX = "{.codex,$CODEX_HOME}";
const OPENCODE = "{$SETTINGS/opencode,.opencode,$OPENCODE_CONFIG_DIR}";
const CLINE = "{Documents/Cline,Cline}";

/** The folder of a client that is laid out like Gemini CLI's. */
const geminiLike = (folder: string, contextFile: string): Places => ({
  settings: [`${folder}/settings.json`],
  skills: [`${folder}/skills`],
  instructions: [`${folder}/{${contextFile},system.md}`, contextFile],
  commands: [`${folder}/commands`],
  subagents: [`${folder}/agents`],
  plugins: [`${folder}/extensions`],
});

const opencodeIn = (folder: string): Places => ({
  skills: [`${folder}/{skill,skills}`],
  commands: [`${folder}/{command,commands}`],
  subagents: [`${folder}/{agent,agents,mode,modes}`],
  scripts: [`${folder}/{plugin,plugins,tool,tools}/*.{js,mjs,cjs,ts,mts}`],
});

/** A skill that is linked into several folders is named for the first, in cupel.lock too. So add rows at the end. */
export const CLIENTS: Client[] = [
  {
    name: "Any client",
    project: { skills: [".agents/skills"], instructions: ["{AGENTS,AGENT,AGENTS.override,agents}.md"] },
    user: { skills: [".agents/skills", "$SETTINGS/agents/skills"], instructions: ["{.agents,$SETTINGS}/AGENTS.md"] },
  },
  {
    name: "Claude Code",
    project: {
      settings: [".mcp.json", ".claude/settings{,.local}.json"],
      skills: [".claude/skills"],
      instructions: ["{,.claude/}CLAUDE{,.local}.md", "{Claude,claude}.md", ".claude/{rules,output-styles}"],
      commands: [".claude/commands"],
      subagents: [".claude/agents"],
    },
    user: {
      settings: ["{.,$CLAUDE_CONFIG_DIR}/.claude.json", `${CLAUDE}/settings{,.local}.json`],
      skills: [`${CLAUDE}/skills`],
      instructions: [`${CLAUDE}/{CLAUDE.md,rules,output-styles}`],
      commands: [`${CLAUDE}/commands`],
      subagents: [`${CLAUDE}/agents`],
    },
  },
  { name: "Claude Desktop", user: { settings: ["$SETTINGS/Claude/claude_desktop_config.json"] } },
  {
    name: "Codex",
    project: { settings: [".codex/{config.toml,hooks.json}"], skills: [".codex/skills"], subagents: [".codex/agents"] },
    user: {
      settings: [`${CODEX}/{config.toml,hooks.json}`],
      skills: [`${CODEX}/skills`],
      instructions: [`${CODEX}/{AGENTS,AGENTS.override,instructions}.md`],
      commands: [`${CODEX}/prompts`],
      subagents: [`${CODEX}/agents`],
    },
  },
  {
    name: "Cursor",
    project: {
      settings: [".cursor/{mcp,hooks,cli}.json"],
      skills: [".cursor/skills"],
      instructions: [".cursorrules", ".cursor/rules"],
      commands: [".cursor/commands"],
      subagents: [".cursor/agents"],
    },
    user: {
      settings: [".cursor/{mcp,hooks,cli-config}.json"],
      skills: [".cursor/skills"],
      instructions: [".cursor/rules"],
      commands: [".cursor/commands"],
      subagents: [".cursor/agents"],
    },
  },
  {
    name: "VS Code",
    project: {
      settings: [".vscode/{mcp,settings}.json", "*.code-workspace", ".github/{mcp.json,hooks/*.json}"],
      skills: [".github/skills"],
      instructions: [".github/{copilot-instructions.md,instructions}"],
      commands: [".github/prompts"],
      subagents: [".github/{agents,chatmodes}"],
    },
    user: {
      settings: [`${CODE}/{mcp,settings}.json`, ".copilot/{mcp-config.json,hooks/*.json}"],
      skills: [".copilot/skills"],
      instructions: [".copilot/{copilot-instructions.md,instructions}"],
      commands: [`${CODE}/prompts`],
      subagents: [".copilot/agents"],
    },
  },
  {
    name: "Windsurf",
    project: {
      settings: [".windsurf/hooks.json"],
      skills: [".windsurf/skills"],
      instructions: [".windsurfrules", ".windsurf/rules"],
      commands: [".windsurf/workflows"],
    },
    user: {
      settings: [".codeium/windsurf/{mcp_config,hooks}.json"],
      skills: [".codeium/windsurf/skills"],
      instructions: [".codeium/windsurf/memories/global_rules.md"],
      commands: [".codeium/windsurf/global_workflows"],
    },
  },
  { name: "Gemini CLI", project: geminiLike(".gemini", "GEMINI.md"), user: geminiLike(".gemini", "GEMINI.md") },
  { name: "Qwen Code", project: geminiLike(".qwen", "QWEN.md"), user: geminiLike(".qwen", "QWEN.md") },
  {
    name: "opencode",
    project: { ...opencodeIn(".opencode"), settings: ["{,.opencode/}opencode.{json,jsonc}"] },
    user: {
      ...opencodeIn(OPENCODE),
      settings: [`${OPENCODE}/{opencode.json,opencode.jsonc,config.json}`, "$OPENCODE_CONFIG"],
      instructions: [`${OPENCODE}/AGENTS.md`],
    },
  },
  {
    name: "Cline",
    project: {
      skills: ["{.cline,.clinerules}/skills"],
      instructions: [".clinerules", ".cline/rules"],
      scripts: ["{.cline,.clinerules}/hooks/*"],
    },
    user: {
      settings: [`{${EDITORS}/globalStorage/saoudrizwan.claude-dev,.cline/data}/settings/cline_mcp_settings.json`],
      skills: [".cline/skills"],
      instructions: [`${CLINE}/Rules`, ".cline/rules"],
      commands: [`${CLINE}/Workflows`],
      scripts: [`${CLINE}/{,Rules/}Hooks/*`],
    },
  },
  {
    name: "Roo Code",
    project: {
      settings: [".roo/mcp.json"],
      skills: [".roo/skills*"],
      instructions: [".roorules*", ".roo/rules*"],
      commands: [".roo/commands"],
    },
    user: {
      settings: [`${EDITORS}/globalStorage/rooveterinaryinc.roo-cline/settings/mcp_settings.json`],
      skills: [".roo/skills*"],
      instructions: [".roo/rules*"],
      commands: [".roo/commands"],
    },
  },
  {
    name: "Zed",
    project: { settings: [".zed/settings.json"], instructions: [".rules"] },
    user: { settings: ["$SETTINGS/{zed,Zed}/settings.json"] },
  },
  {
    name: "Continue",
    project: {
      settings: [
        ".continue/{config,{mcpServers,agents,assistants,rules,prompts}/*}.{yaml,yml,json}",
        ".continuerc.json",
      ],
      skills: [".continue/skills"],
      instructions: [".continuerules", ".continue/rules"],
      commands: [".continue/prompts"],
    },
    user: {
      settings: [".continue/{config,{mcpServers,agents,assistants,rules,prompts}/*}.{yaml,yml,json}"],
      skills: [".continue/skills"],
      instructions: [".continue/rules"],
      commands: [".continue/prompts"],
    },
  },
  {
    name: "Kiro",
    project: { settings: [".kiro/settings/mcp.json"], skills: [".kiro/skills"], instructions: [".kiro/steering"] },
    user: { settings: [".kiro/settings/mcp.json"], skills: [".kiro/skills"], instructions: [".kiro/steering"] },
  },
  {
    name: "Antigravity",
    project: {
      skills: [".agent/skills"],
      instructions: ["{.agent,.agents}/rules"],
      commands: ["{.agent,.agents}/workflows"],
    },
    user: { settings: [".gemini/antigravity/mcp_config.json"], skills: [".gemini/antigravity/skills"] },
  },
];

/** A folder that holds one of these is a plugin, or a Gemini CLI extension. */
export const PLUGIN_MANIFESTS = "{{.claude,.codex,.cursor}-plugin/plugin.json,{gemini,qwen}-extension.json}";

export const IN_A_PLUGIN: Places = {
  settings: [PLUGIN_MANIFESTS, "{.mcp,.lsp,settings}.json", "hooks/hooks.json"],
  skills: ["skills"],
  instructions: ["GEMINI.md", "output-styles", "rules"],
  commands: ["commands"],
  subagents: ["agents"],
};
