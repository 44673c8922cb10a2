import { excerpt, type Member, riskRank } from "@cupel/contract";
import { maskSecrets } from "../mask.ts";
import type { EngineInput, EngineOptions, Pass } from "../types.ts";
import { judgeCommands } from "./commands.ts";
import { readingOf } from "./documents.ts";
import { Judge } from "./judge.ts";
import { type Role, selectMembers } from "./select.ts";

const LONGEST_HOOK = 2000;
const OUT_OF_TIME = "the scan ran out of time";

const emptyPass = (): Pass => ({
  hits: [],
  capabilities: [],
  unread: [],
  profile: { installHooks: [], hosts: [], secrets: [] },
  cutShort: false,
});

const unreadPass = (file: string, reason: string): Pass => ({ ...emptyPass(), unread: [{ file, reason }] });

const toolNameOf = (path: string): string => path.slice("mcp/tools/".length, -".txt".length).toLowerCase();

async function readMember(member: Member, role: Role, tools: Set<string>, deadline?: number): Promise<Pass[]> {
  const { path, text } = member;
  if (text === null) {
    // A single file or a README that is not text is the code pass's to judge.
    if (role === "single" || role === "readme") return [];
    return [unreadPass(path, member.bytes === null ? "too large for the rules" : "not text")];
  }
  const { documents, isJson, mildestRisk } = readingOf(text, path, role);
  const ownTools =
    role === "tool" || role === "instructions" ? tools : new Set(documents.flatMap(({ name }) => name ?? []));
  const judge = new Judge(path, deadline);
  const isWhole = documents.every((document) => judge.read({ document, ownTools }));

  const hits = judge.hits.filter((hit) => riskRank(hit.risk) >= riskRank(mildestRisk ?? "low"));
  const own = { ...emptyPass(), hits };
  if (!isWhole) return [own, { ...unreadPass(path, OUT_OF_TIME), cutShort: true }];
  if (mildestRisk) return [own];

  const hooks = judge.snippets.filter((snippet) => snippet.automatic);
  own.profile.installHooks = hooks.map((hook) =>
    excerpt(maskSecrets(`hook: ${hook.text.trim().slice(0, LONGEST_HOOK)}`), LONGEST_HOOK),
  );
  if (hooks.length > 0) own.capabilities.push("process");
  return [own, ...(await judgeCommands(judge.snippets, hits, { isJson, deadline }))];
}

/** Reads MCP tools, skills and agent instruction files as the agent would. */
export async function analyzeText(input: EngineInput, options: EngineOptions): Promise<Pass> {
  const selected = selectMembers(input).filter(([{ path }]) => !options.skip?.has(path));
  const tools = new Set(selected.flatMap(([{ path }, role]) => (role === "tool" ? toolNameOf(path) : [])));
  const passes: Pass[] = [];
  for (const [member, role] of selected) {
    if (Date.now() > (options.deadline ?? Infinity)) {
      passes.push({ ...unreadPass(member.path, OUT_OF_TIME), cutShort: true });
      continue;
    }
    options.onFile?.(member.path);
    passes.push(...(await readMember(member, role, tools, options.deadline)));
  }

  const distinct = (pick: (pass: Pass) => string[]): string[] => [...new Set(passes.flatMap(pick))].sort();
  return {
    hits: passes.flatMap((pass) => pass.hits),
    capabilities: distinct((pass) => pass.capabilities),
    unread: passes.flatMap((pass) => pass.unread),
    profile: {
      installHooks: distinct((pass) => pass.profile.installHooks),
      hosts: distinct((pass) => pass.profile.hosts),
      secrets: distinct((pass) => pass.profile.secrets),
    },
    cutShort: passes.some((pass) => pass.cutShort),
  };
}
