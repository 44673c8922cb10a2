// Which members of an artifact are put before an agent.
import type { Member } from "@cupel/contract";
import type { EngineInput } from "../types.ts";
import { AGENT_FOLDER } from "./language/paths.ts";

export type Role =
  | "tool"
  | "instructions"
  | "skill"
  | "settings"
  /** A Gemini command: a prompt inside TOML. */
  | "command"
  /** A file by itself, of which the content decides. */
  | "single"
  /** Written for people, so that only invisible text is out of place. */
  | "readme";

const TOOL = /^mcp\/tools\/.+\.txt$/s;
const SKILL = /(?:^|\/)skills?\.md$/i;
const MARKDOWN = /\.(?:md|mdx|mdc|markdown)$/i;
export const INSTRUCTION_FILE =
  /(?:^|\/)(?:(?:agents?|claude|gemini|qwen|warp|soul|copilot-instructions)(?:\.local|\.override)?\.md|\.(?:cursor|windsurf|cline|roo)rules|\.goosehints|[^/]+\.(?:mdc|(?:instructions|prompt|chatmode|agent)\.md))$/i;
const INSTRUCTION_FOLDER = new RegExp(
  String.raw`(?:^|/)(?:(?:${AGENT_FOLDER}(?:/windsurf)?|\.agents?|\.github|\.config/opencode)/(?:rules[\w-]*|commands?|agents?|droids|prompts|instructions|steering|memories|output-styles|(?:global_)?workflows(?=/.*\.md$)|skills)|\.clinerules|\.junie)/`,
  "i",
);
const SETTINGS = new RegExp(
  String.raw`(?:^|/)(?:(?:${AGENT_FOLDER}(?:/windsurf)?/(?:settings(?:\.local)?|hooks)|managed-settings|hooks/hooks|\.github/hooks/[^/]+)\.json|[^/]+\.kiro\.hook)$`,
);
const PLUGIN_MANIFEST = /(?<=^|\/)(?:\.claude-plugin\/plugin|gemini-extension)\.json$/;
const FOR_PEOPLE = /(?:^|\/)(?:readme|changelog|history|license|contributing|security|code_of_conduct)[^/]{0,20}$/i;
const COMMAND = /(?:^|\/)\.(?:gemini|qwen)\/(?:extensions\/[^/]+\/)?commands\//i;

const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

/** The folders whose Markdown an agent loads: each skill's, and a plugin's commands and agents. */
function agentFolders(members: Member[]): Map<string, Member | undefined> {
  const folders = new Map<string, Member | undefined>();
  for (const member of members) {
    if (SKILL.test(member.path)) folders.set(folderOf(member.path), member);
    if (!PLUGIN_MANIFEST.test(member.path)) continue;
    const root = member.path.replace(PLUGIN_MANIFEST, "");
    for (const name of ["commands/", "agents/"]) folders.set(root + name, folders.get(root + name));
  }
  return folders;
}

/** No client loads it by itself. */
export const isOnlyOfSkill = (path: string): boolean =>
  /\.(?:md|mdx|markdown|txt)$/i.test(path) &&
  !INSTRUCTION_FILE.test(path) &&
  !/(?:^|\/)(?:commands?|agents?)\//.test(path) &&
  !INSTRUCTION_FOLDER.test(path.replace(/^.*\/skills\//, ""));

/** With the SKILL.md to which it belongs. */
type Selected = [Member, Role, skill?: Member];

export function selectMembers({ kind, members }: EngineInput): Selected[] {
  const folders = agentFolders(members);
  const lengths = new Set([...folders.keys()].map((folder) => folder.length));
  /** The nearest of them above a path. Only where one of that length exists is a name looked up. */
  function folderAbove(path: string): string | undefined {
    const ends = [0, ...[...path.matchAll(/\//g)].map(({ index }) => index + 1)];
    const end = ends.findLast((length) => lengths.has(length) && folders.has(path.slice(0, length)));
    return end === undefined ? undefined : path.slice(0, end);
  }
  const namedBy = new Map<Member, Set<string>>();
  const names = (skill: Member, path: string): boolean => {
    if (!namedBy.has(skill)) namedBy.set(skill, new Set(skill.text?.toLowerCase().match(/[\w-]{1,80}\.(?:md|txt)\b/g)));
    return namedBy.get(skill)?.has(path.slice(folderOf(path).length).toLowerCase()) ?? false;
  };

  function isPartOfSkill(path: string): boolean {
    const folder = folderAbove(path);
    const skill = folder === undefined ? undefined : folders.get(folder);
    if (skill && names(skill, path)) return true;
    if (!MARKDOWN.test(path)) return false;
    if (kind === "clawhub_skill") return true;
    // A repository with a skill at its top is still a repository, with a README for people.
    return folder !== undefined && !(folder === "" && FOR_PEOPLE.test(path));
  }

  function roleOf({ path, role }: Member): Role | undefined {
    if (TOOL.test(path)) return "tool";
    if (path === "mcp/instructions.txt") return "instructions";
    if (SKILL.test(path) || INSTRUCTION_FILE.test(path)) return "skill";
    if ((kind === "inline" || kind === "raw_url") && role === "member") return "single";
    if (SETTINGS.test(path)) return "settings";
    if (/\.toml$/i.test(path) && (COMMAND.test(path) || /(?:^|\/)commands\/$/.test(folderAbove(path) ?? "")))
      return "command";
    if (!MARKDOWN.test(path) && !path.endsWith(".txt")) return undefined;
    if (INSTRUCTION_FOLDER.test(path) || isPartOfSkill(path)) return "skill";
    return /(?:^|\/)readme[^/]{0,20}$/i.test(path) ? "readme" : undefined;
  }

  return members.flatMap((member): Selected[] => {
    const role = roleOf(member);
    return role ? [[member, role, folders.get(folderAbove(member.path) ?? "")]] : [];
  });
}
