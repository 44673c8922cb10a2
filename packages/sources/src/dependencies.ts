// Walks from a package to all that an install would bring. Each registry says how one requirement is met.
import { setMaxListeners } from "node:events";
import { CupelError, type Dependencies, type Dependency, type Ecosystem, excerpt } from "@cupel/contract";
import { Semaphore, type TimeLimit } from "@cupel/http";

const MOST_REQUIREMENTS = 5000;
const AT_ONCE = 16;
const LONGEST_NAME = 214;

export interface Requirement {
  name: string;
  range: string;
  extras?: string[];
  /** An install goes on without it. */
  isOptional?: boolean;
}

export interface Choice extends Pick<Dependency, "name" | "version" | "runs_at_install" | "one_platform"> {
  requires: Requirement[];
}

/** Gives the release that meets a requirement, or why there is none. */
export type Chooser = (requirement: Requirement) => Promise<Choice | { reason: string; isMissing?: boolean }>;

export async function walkDependencies(
  ecosystem: Ecosystem,
  root: Requirement,
  chooserWithin: (timeLimit: TimeLimit) => Chooser,
  whole: TimeLimit,
): Promise<Dependencies> {
  // Half of the time is kept for the package itself.
  const ms = Math.max(0, Math.floor((whole.deadline - Date.now()) / 2));
  const signal = AbortSignal.any([whole.signal, AbortSignal.timeout(ms)]);
  setMaxListeners(0, signal);
  const choose = chooserWithin({ signal, deadline: Date.now() + ms });
  const packages = new Map<string, Dependency>();
  const unresolved: Dependencies["unresolved"] = [];
  const giveUp = (name: string, reason: string): void =>
    void unresolved.push({ ecosystem, name: excerpt(name, LONGEST_NAME), reason });
  const asked = new Set<string>();
  const turns = new Semaphore(AT_ONCE);

  async function attempt(requirement: Requirement): ReturnType<Chooser> {
    try {
      const leave = await turns.acquire(signal);
      return await choose(requirement).finally(leave);
    } catch (error) {
      return { reason: error instanceof CupelError ? error.message : "Its metadata could not be read in time." };
    }
  }

  // A level at a time, so that each chain is the shortest and the result repeats.
  for (let level = [{ requirement: root, via: [] as string[] }]; level.length > 0; ) {
    const fresh = level.filter(({ requirement }) => asked.size < asked.add(JSON.stringify(requirement)).size);
    if (asked.size > MOST_REQUIREMENTS) {
      giveUp(root.name, `It has more than ${MOST_REQUIREMENTS} requirements.`);
      break;
    }
    const answers = await Promise.all(
      fresh.map(async (step) => ({ ...step, answer: await attempt(step.requirement) })),
    );
    level = answers.flatMap(({ requirement, via, answer }) => {
      if ("reason" in answer) {
        if (!(answer.isMissing && requirement.isOptional)) giveUp(requirement.name, answer.reason);
        return [];
      }
      const { requires, ...release } = answer;
      const key = `${release.name} ${release.version}`;
      if (via.length > 0 && !packages.has(key)) packages.set(key, { ecosystem, ...release, via });
      return requires.map((next) => ({ requirement: next, via: [...via, release.name] }));
    });
  }
  return { packages: [...packages.values()], unresolved };
}
