import { createHash } from "node:crypto";
import { excerpt } from "@cupel/contract";
import { Ledger } from "../ledger.ts";
import { displayLimit } from "../limits.ts";
import { maskSecrets } from "../mask.ts";
import type { DeclaredServer, EngineInput, EngineOptions, Hit, Pass, Snippet } from "../types.ts";
import { aboutOf } from "./artifact/about.ts";
import { Files } from "./artifact/files.ts";
import { Program } from "./artifact/program.ts";
import { Survey } from "./artifact/survey.ts";
import { mentionsMcp, ServerReader, ToolWatcher } from "./mcp/index.ts";
import { judge } from "./rules/index.ts";
import { loadGrammars } from "./syntax-tree.ts";

const LONGEST_HOOK = displayLimit(2000);
const MOST_LISTED = displayLimit(500);

/** Stands for what a profile leaves out, so that `compare` still sees it change. */
const omitted = (rest: string): string => `(and more: ${createHash("sha1").update(rest).digest("base64url")})`;

function distinct(items: string[]): string[] {
  const sorted = [...new Set(items)].sort();
  const rest = sorted.splice(MOST_LISTED);
  return rest.length > 0 ? [...sorted, omitted(rest.join("\n"))] : sorted;
}

const shownHook = (hook: string): string =>
  excerpt(maskSecrets(hook.slice(0, LONGEST_HOOK)), LONGEST_HOOK) + (hook.length > LONGEST_HOOK ? omitted(hook) : "");

const isGrave = ({ risk }: Hit): boolean => risk === "high" || risk === "critical";

function conclude(program: Program, installHooks: string[]): Pass {
  const { facts } = program;
  const secrets = facts.of("read").map(({ label }) => (label.kind === "token" ? `$${label.detail}` : label.detail));
  return {
    hits: judge(facts),
    capabilities: [...program.capabilities],
    unread: [...program.unread].map(([file, reason]) => ({ file, reason })),
    profile: {
      installHooks: distinct(installHooks.map(shownHook)),
      hosts: distinct(facts.of("send").flatMap(({ hosts }) => hosts)),
      secrets: distinct(secrets.map((name) => excerpt(name || "the whole environment"))),
    },
    cutShort: program.isCutShort,
  };
}

/** Follows the code of a whole artifact, and judges what it does. */
export async function analyzeCode(
  input: EngineInput,
  options: EngineOptions = {},
  ledger = new Ledger(input),
): Promise<Pass & { server?: DeclaredServer }> {
  await loadGrammars();
  const survey = new Survey(input, options, ledger);
  const { program, asides } = survey;
  const watcher = mentionsMcp(survey.members) ? new ToolWatcher() : undefined;
  if (watcher) program.watch(watcher);
  program.facts.about = aboutOf(survey.members);
  survey.readAll();
  const server = watcher && new ServerReader(program, watcher, survey.members, asides).read();
  const pass = conclude(program, survey.packaging.installHooks);
  const recipes = await analyzeSnippets(survey.recipes, options);
  // Tests, examples and recipes that nothing starts are expected to do odd things. What is grave still counts there.
  const counts = (hit: Hit): boolean => !asides.has(hit.file) || isGrave(hit);
  return {
    ...pass,
    server,
    hits: [...pass.hits.filter(counts), ...recipes.hits.filter(isGrave)],
    unread: [...pass.unread, ...recipes.unread],
    cutShort: pass.cutShort || recipes.cutShort,
  };
}

function analyzeSnippet({ automatic, ...source }: Snippet, options: EngineOptions): Pass {
  const program = new Program(new Files([]), { deadline: options.deadline });
  program.facts.isInstruction = true;
  program.readSource(source, { phase: automatic ? "install" : "called", isMain: true });
  program.finish();
  return conclude(program, []);
}

/** Judges each snippet as a small program of its own. One that does not parse is read as far as it can be. */
export async function analyzeSnippets(snippets: Snippet[], options: EngineOptions = {}): Promise<Pass> {
  await loadGrammars();
  const passes = snippets.map((snippet) => analyzeSnippet(snippet, options));
  return {
    hits: passes.flatMap((pass) => pass.hits),
    capabilities: distinct(passes.flatMap((pass) => pass.capabilities)),
    unread: passes.flatMap((pass) => pass.unread),
    profile: {
      installHooks: [],
      hosts: distinct(passes.flatMap((pass) => pass.profile.hosts)),
      secrets: distinct(passes.flatMap((pass) => pass.profile.secrets)),
    },
    cutShort: passes.some((pass) => pass.cutShort),
  };
}
