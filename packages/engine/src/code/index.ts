import { excerpt } from "@cupel/contract";
import { maskSecrets } from "../mask.ts";
import type { EngineInput, EngineOptions, Hit, Pass, Snippet } from "../types.ts";
import { Files } from "./artifact/files.ts";
import { Program } from "./artifact/program.ts";
import { Survey } from "./artifact/survey.ts";
import { CODE_RULES } from "./rules/index.ts";
import { loadGrammars } from "./syntax-tree.ts";

const LONGEST_HOOK = 2000;
const MOST_LISTED = 500;

const distinct = (items: string[]): string[] => [...new Set(items)].sort().slice(0, MOST_LISTED);

function conclude(program: Program, installHooks: string[]): Pass {
  const { facts } = program;
  const secrets = facts.of("read").map(({ label }) => (label.kind === "token" ? `$${label.detail}` : label.detail));
  return {
    hits: CODE_RULES.flatMap((rule) => rule.check(facts).map((firing): Hit => ({ ...firing, rule: rule.entry }))),
    capabilities: [...program.capabilities],
    unread: [...program.unread].map(([file, reason]) => ({ file, reason })),
    profile: {
      installHooks: distinct(
        installHooks.map((hook) => excerpt(maskSecrets(hook.slice(0, LONGEST_HOOK)), LONGEST_HOOK)),
      ),
      hosts: distinct(facts.of("send").flatMap(({ hosts }) => hosts)),
      secrets: distinct(secrets.map((name) => excerpt(name || "the whole environment"))),
    },
    cutShort: program.isCutShort,
  };
}

/** Follows the code of a whole artifact, and judges what it does. */
export async function analyzeCode(input: EngineInput, options: EngineOptions = {}): Promise<Pass> {
  await loadGrammars();
  const survey = new Survey(input, options);
  survey.readAll();
  const pass = conclude(survey.program, survey.installHooks);
  // Tests and examples that nothing loads are expected to do odd things. What is grave still counts there.
  const counts = ({ file, risk }: Hit): boolean => !survey.asides.has(file) || risk === "high" || risk === "critical";
  return { ...pass, hits: pass.hits.filter(counts) };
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
