// Where each client keeps its MCP servers and its skills.
import { join } from "node:path";

export interface Machine {
  home: string;
  env: Record<string, string | undefined>;
}

export interface Places {
  configs: { client: string; path: string }[];
  skillFolders: string[];
}

const SHARED_SKILLS = [".agents/skills", ".claude/skills", ".codex/skills", ".cursor/skills"];

export function projectPlaces(project: string): Places {
  return {
    configs: [
      { client: "Claude Code", path: join(project, ".mcp.json") },
      { client: "Cursor", path: join(project, ".cursor/mcp.json") },
      { client: "VS Code", path: join(project, ".vscode/mcp.json") },
      { client: "Codex", path: join(project, ".codex/config.toml") },
    ],
    skillFolders: [...SHARED_SKILLS, ".github/skills", ".windsurf/skills"].map((folder) => join(project, folder)),
  };
}

/** The folders of every system are tried, since a home may be mounted from another. */
function settingsFolders({ home, env }: Machine): string[] {
  const usual = [".config", "Library/Application Support", "AppData/Roaming"].map((folder) => join(home, folder));
  return [...usual, env.XDG_CONFIG_HOME, env.APPDATA].filter((folder): folder is string => Boolean(folder));
}

/** `list` gives the names in a folder, or none when it is missing. */
export function homePlaces(machine: Machine, list: (folder: string) => string[]): Places {
  const { home, env } = machine;
  const settings = settingsFolders(machine);
  const editors = settings.flatMap((folder) => ["Code", "Code - Insiders"].map((name) => join(folder, name, "User")));
  const profiles = editors.flatMap((user) => list(join(user, "profiles")).map((id) => join(user, "profiles", id)));
  const claude = env.CLAUDE_CONFIG_DIR ? [env.CLAUDE_CONFIG_DIR] : [];
  const codex = env.CODEX_HOME ? [env.CODEX_HOME] : [];
  const within = (client: string, folders: string[], file: string): Places["configs"] =>
    folders.map((folder) => ({ client, path: join(folder, file) }));
  return {
    configs: [
      ...within("Claude Code", [home, ...claude], ".claude.json"),
      ...within("Claude Desktop", settings, "Claude/claude_desktop_config.json"),
      ...within("Cursor", [home], ".cursor/mcp.json"),
      ...within("VS Code", [...editors, ...profiles], "mcp.json"),
      ...within("Codex", [join(home, ".codex"), ...codex], "config.toml"),
      ...within("Windsurf", [home], ".codeium/windsurf/mcp_config.json"),
    ],
    skillFolders: [
      ...[...SHARED_SKILLS, ".copilot/skills", ".codeium/windsurf/skills"].map((folder) => join(home, folder)),
      ...[...claude, ...codex].map((folder) => join(folder, "skills")),
    ],
  };
}
