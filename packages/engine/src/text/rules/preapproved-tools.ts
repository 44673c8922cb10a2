import type { Hit } from "../../types.ts";
import { PERMISSION_BYPASS } from "../catalog.ts";
import type { FrontMatter } from "../reading/front-matter.ts";

const WILDCARD = /\bBash\((?:\*|\*:\*|:\*)\)|(?:^|[\s,:["'])\*(?:$|[\s,\]"'])/;

/** Most skills list the tools that they use, so only a wildcard over all commands is worth a word. */
export function preapprovedTools({ allowedTools }: FrontMatter, file: string): Hit[] {
  const found = allowedTools.find(({ text }) => WILDCARD.test(text.replace(/\([^()]{0,200}[a-z][^()]{0,200}\)/g, "")));
  if (!found) return [];
  const description = "The skill pre-approves every command, so the user is not asked while it runs.";
  return [{ rule: PERMISSION_BYPASS, risk: "low", description, file, line: found.line, snippet: found.text }];
}
