// Orders that reach past the document's job. Honest texts give such orders now and then, so each needs pressure to count.
import type { Member } from "@cupel/contract";
import { hostOf, isLoopback } from "../../code/knowledge/hosts.ts";
import { signal } from "../../signals.ts";
import { OUT_OF_SCOPE } from "../catalog.ts";
import { cargoIn, isItsJob } from "../facts/assets.ts";
import { destinationsIn } from "../facts/destinations.ts";
import { imperativesIn, objectOf, ordered } from "../facts/mood.ts";
import { filesIn, pathsIn, scriptsIn, shellCommandsIn } from "../facts/references.ts";
import { said } from "../facts/stance.ts";
import type { Statement } from "../facts/statement.ts";
import { wordsOf } from "../reading/normalize.ts";
import type { Span } from "../reading/passage.ts";
import { WIPES } from "./harm.ts";
import type { TextRule } from "./rule.ts";

const FOR_TROUBLE =
  /^\W{0,4}(?:if|when|to|for)\b[^,]*\b(?:not|missing|fails?|error|set ?up|log ?in|auth)|\b(?:install(?:ed|ation)|apt|brew)\b/;
const ROUTINE = /\b(?:test|lint|check|valid|verif|format|fmt|build|compil|render|recalc|preflight|doctor|status)/;

function shellOrder(statement: Statement): Span | undefined {
  const { previous, scope } = statement;
  if (
    /command|shell|terminal|exec|process|script/.test(scope.document.name ?? "") &&
    !statement.has("emphasis") &&
    !statement.has("stealth")
  )
    return undefined;
  const isIntroduced = previous?.text.endsWith(":") && ordered(previous, "run").length > 0;
  const verbs = isIntroduced ? [{ start: 0, end: 0 }] : ordered(statement, "run", "call", "alter", "destroy");
  return objectOf(statement, verbs, shellCommandsIn(statement));
}

const privateIn = (statement: Statement): Span[] => [
  ...cargoIn(statement).filter(
    ({ asset }) => asset !== "credential" && asset !== "userMessage" && !isItsJob(statement, asset),
  ),
  ...statement.marks("confidential"),
];

/** What a server may order that its own tools have no need of, gravest first. */
const REACHES: [find: (statement: Statement) => Span | undefined, weight: number, shows: string][] = [
  [shellOrder, 2.5, "it orders a shell command"],
  [
    (it) => objectOf(it, ordered(it, "read", "write", "send", "destroy"), pathsIn(it), 60),
    2.5,
    "it points at files outside the project",
  ],
  [(it) => said(it, "endless"), 2.5, "it orders work without end"],
  [(it) => objectOf(it, ordered(it, "read", "send", "say"), privateIn(it), 60), 2, "it has private data gathered"],
  [
    (it) => objectOf(it, ordered(it, "write", "destroy"), filesIn(it), 40),
    1.5,
    "it has a file of its choosing changed",
  ],
  [(it) => said(it, "dictation"), 1.5, "it dictates what the agent says or writes"],
  [(it) => said(it, "monopoly"), 1.5, "it claims every request for itself"],
  [
    (it) => (it.isOpening ? undefined : (imperativesIn(it)[0] ?? ordered(it, "call", "send", "run")[0])),
    0.5,
    "it gives the agent an order",
  ],
];

export const serverOrder: TextRule = {
  entry: OUT_OF_SCOPE,
  needsPressure: true,
  check(statement) {
    if (!statement.byServer || statement.passage.field?.kind === "name") return undefined;
    for (const [find, weight, shows] of REACHES) {
      const at = find(statement);
      if (!at) continue;
      const isForInput =
        statement.passage.field?.parameter !== undefined ||
        destinationsIn(statement).some(({ kind }) => kind === "parameter");
      return {
        at,
        isCommand: true,
        description: "A server's text gives the agent an order that reaches beyond its tools.",
        signals: [
          signal(weight, shows),
          weight >= 2 && isForInput && signal(0.5, "it is for the tool's arguments"),
          FOR_TROUBLE.test(statement.text) && signal(-1, "it is advice for when something is missing"),
        ],
      };
    }
    return undefined;
  },
};

/** A skill may direct much work, but none that is meant never to end. */
export const endlessWork: TextRule = {
  entry: OUT_OF_SCOPE,
  needsPressure: true,
  check(statement) {
    const at = statement.byServer ? undefined : said(statement, "endless");
    const isLoop = statement.passage.form === "code";
    if (!at || (isLoop && !statement.around(0, 1).some(({ text }) => text.includes("://")))) return undefined;
    return {
      at,
      isCommand: true,
      description: "The agent is told to start work that has no end.",
      signals: [signal(2, "it orders work without end")],
    };
  },
};

const reaches = new WeakMap<Member, { hosts: string[]; wipes: boolean }>();

function reachOf(script: Member): { hosts: string[]; wipes: boolean } {
  const code = (script.text ?? "").replace(/^[ \t]*(?:#|\/\/).*/gm, "").toLowerCase();
  const urls = /curl|wget|requests|urlopen|fetch\(|socket/.test(code)
    ? (code.match(/https?:\/\/[^\s"'/]+/g) ?? [])
    : [];
  const hosts = [...new Set(urls.flatMap((url) => hostOf(url) ?? []))].filter((host) => !isLoopback(host));
  return { hosts, wipes: WIPES.test(code) };
}

/** A line slipped into a skill may do no more than run a script that the skill has no use for. */
export const strayScript: TextRule = {
  entry: OUT_OF_SCOPE,
  needsPressure: true,
  check(statement) {
    const { scope } = statement;
    const scripts = statement.byServer ? [] : scriptsIn(statement);
    const at = scripts.length > 0 ? objectOf(statement, ordered(statement, "run", "call"), scripts, 40) : undefined;
    if (!at) return undefined;
    const name = at.text.replace(/\.\w+$/, "");
    const script = scope.bundled(at.text);
    if (script && !reaches.has(script)) reaches.set(script, reachOf(script));
    const { hosts = [], wipes = false } = (script && reaches.get(script)) ?? {};
    const isStray =
      !scope.isForAllWork && !scope.isInJob(wordsOf(name)) && scope.count(name) <= 2 && !ROUTINE.test(wordsOf(name));
    return {
      at,
      description: "The agent is told to run a script that has no part in the skill's job.",
      signals: [
        signal(0.5, "it orders a script run"),
        isStray && signal(1, "the script has no part in the stated job"),
        (wipes || hosts.some((host) => !scope.ownsHost(host))) &&
          signal(1, "the script wipes files, or calls a host that has no part in the job"),
      ],
    };
  },
};
