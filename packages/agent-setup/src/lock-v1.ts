// Release 0.1.0 wrote version 1 of cupel.lock, and saw less. What it could not have pinned must not fail.

const SERVERS =
  /^(?:\.mcp\.json|\.(?:cursor|vscode)\/mcp\.json|\.codex\/config\.toml|(?:~|\/|\w:).*(?:\.claude\.json|claude_desktop_config\.json|(?:\.cursor|Code(?: - Insiders)?.User(?:.profiles.[^/]+)?).mcp\.json|config\.toml|windsurf\/mcp_config\.json))#/;
const SKILLS = /^(?:~\/)?\.(?:agents|claude|codex|cursor|github|windsurf|copilot|codeium\/windsurf)\/skills\/[^/]+$/;

/** Goes by the id of a server or a skill. */
export const wasFoundByFirstRelease = (id: string): boolean => SERVERS.test(id) || SKILLS.test(id);
