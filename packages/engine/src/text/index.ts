import { excerpt, type Member, riskRank } from "@cupel/contract";
import { displayLimit } from "../limits.ts";
import { maskSecrets } from "../mask.ts";
import type { DeclaredServer, EngineInput, EngineOptions, Hit, Pass, SourceText } from "../types.ts";
import { CONCEALMENT, RESULT_INJECTION } from "./catalog.ts";
import { judgeCommands } from "./commands.ts";
import { type Reading, readingOf } from "./documents.ts";
import { Scope, type Surroundings } from "./facts/scope.ts";
import { Judge } from "./judge.ts";
import type { AgentDocument } from "./reading/document.ts";
import { linesOf } from "./reading/passage.ts";
import { documentOfLines, proseDocument } from "./reading/skill.ts";
import { declaredDocument } from "./reading/tool.ts";
import { INSTRUCTION_FILE, isOnlyOfSkill, selectMembers } from "./select.ts";

const LONGEST_HOOK = displayLimit(2000);
const OUT_OF_TIME = "the scan ran out of time";

function merged(passes: Partial<Pass>[]): Pass {
  const distinct = (pick: (pass: Partial<Pass>) => string[] | undefined): string[] =>
    [...new Set(passes.flatMap((pass) => pick(pass) ?? []))].sort();
  return {
    hits: passes.flatMap((pass) => pass.hits ?? []),
    capabilities: distinct((pass) => pass.capabilities),
    unread: passes.flatMap((pass) => pass.unread ?? []),
    profile: {
      installHooks: distinct((pass) => pass.profile?.installHooks),
      hosts: distinct((pass) => pass.profile?.hosts),
      secrets: distinct((pass) => pass.profile?.secrets),
    },
    cutShort: passes.some((pass) => pass.cutShort),
  };
}

const outOfTime = (file: string): Partial<Pass> => ({ unread: [{ file, reason: OUT_OF_TIME }], cutShort: true });

async function read(file: string, reading: Reading, around: Surroundings, deadline?: number): Promise<Pass> {
  const { documents, isJson, mildestRisk } = reading;
  const judge = new Judge(file, deadline);
  const isWhole = documents.every((document) => judge.read(new Scope(document, around)));
  const hits = judge.hits.filter((hit) => riskRank(hit.risk) >= riskRank(mildestRisk ?? "low"));
  if (!isWhole) return merged([{ hits }, outOfTime(file)]);
  if (mildestRisk) return merged([{ hits }]);

  const installHooks = judge.commands
    .filter(({ automatic }) => automatic)
    .map(({ text }) => excerpt(maskSecrets(`hook: ${text.trim().slice(0, LONGEST_HOOK)}`), LONGEST_HOOK));
  const own = {
    hits,
    unread: [...judge.gaps].map((reason) => ({ file, reason })),
    capabilities: installHooks.length > 0 ? ["process"] : [],
    profile: { installHooks, hosts: [], secrets: [] },
  };
  return merged([own, ...(await judgeCommands(judge.commands, hits, { isJson, deadline }))]);
}

const toolNameOf = (path: string): string => path.slice("mcp/tools/".length, -".txt".length).toLowerCase();
const baseNameOf = ({ path }: Member): string => path.slice(path.lastIndexOf("/") + 1).toLowerCase();

/** Reads MCP tools, skills and agent instruction files as the agent would. */
export async function analyzeText(input: EngineInput, options: EngineOptions): Promise<Pass> {
  const selected = selectMembers(input).filter(([member]) => !options.skip?.has(member.path));
  const tools = new Set(selected.flatMap(([member, role]) => (role === "tool" ? toolNameOf(member.path) : [])));
  const files = new Map(input.members.map((member) => [baseNameOf(member), member]));
  const jobs = new Map<Member, string>();
  const passes: Partial<Pass>[] = [];
  for (const [member, role, skill] of selected) {
    const { path: file, text } = member;
    if (Date.now() > (options.deadline ?? Infinity)) {
      passes.push(outOfTime(file));
      continue;
    }
    options.onFile?.(file);
    if (text === null) {
      // A single file or a README that is not text is the code pass's to judge.
      const reason = member.bytes === null ? "too large for the rules" : "not text";
      if (role !== "single" && role !== "readme") passes.push({ unread: [{ file, reason }] });
      continue;
    }
    const isAside = skill !== undefined && skill !== member && !options.skip?.has(skill.path);
    if (isAside && !jobs.has(skill)) jobs.set(skill, proseDocument(skill.text ?? "", "skill").purpose);
    const reading = readingOf(text, file, role);
    const isServer = role === "tool" || role === "instructions";
    const ownTools = isServer ? tools : new Set(reading.documents.flatMap(({ name }) => name ?? []));
    const around = {
      ownTools,
      files,
      job: skill && jobs.get(skill),
      isAside: isAside && isOnlyOfSkill(file),
      isForAllWork: INSTRUCTION_FILE.test(file),
    };
    passes.push(await read(file, reading, around, options.deadline));
  }
  return merged(passes);
}

/** An answer is prose for the agent to act on, as a skill is, and may well say what to call or to leave unsaid. */
async function judgeAnswer({ text, file, line }: SourceText, around: Surroundings, deadline?: number): Promise<Pass> {
  const documents = [documentOfLines([...linesOf(text, () => line)], "skill")];
  const pass = await read(file, { documents, isJson: true, mildestRisk: "medium" }, around, deadline);
  const isGrave = ({ risk, rule }: Hit): boolean => risk !== "medium" && rule !== CONCEALMENT;
  const hit = pass.hits.find(isGrave) ?? pass.hits.find(({ rule }) => rule === CONCEALMENT);
  const isHigh = hit && (isGrave(hit) || pass.hits.some(({ rule }) => rule !== CONCEALMENT));
  return { ...pass, hits: hit ? [{ ...hit, rule: RESULT_INJECTION, risk: isHigh ? "high" : "medium" }] : [] };
}

/** The tool rules, for all that one server's source declares. Of a text with no known tool, only the grave counts. */
export async function judgeDeclaredTools(server: DeclaredServer, { deadline }: EngineOptions = {}): Promise<Pass> {
  const around = { ownTools: new Set(server.tools.map(({ name }) => name.toLowerCase())) };
  const prose = ({ text, line }: SourceText): AgentDocument[] => [
    documentOfLines([...linesOf(text, () => line)], "server"),
  ];
  const readings = [
    ...server.tools.map((tool) => ({ file: tool.file, documents: [declaredDocument(tool)] })),
    ...server.instructions.map((text) => ({ file: text.file, documents: prose(text) })),
    ...server.looseTexts.map((text) => ({ file: text.file, documents: prose(text), mildestRisk: "high" as const })),
  ];
  const passes: Pass[] = [];
  for (const { file, ...reading } of readings)
    passes.push(await read(file, { ...reading, isJson: true }, around, deadline));
  for (const answer of server.answers) passes.push(await judgeAnswer(answer, around, deadline));
  return merged(passes);
}
