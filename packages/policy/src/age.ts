import { createRequire } from "node:module";
import type Picomatch from "picomatch";
import { type Attribution, gapIn } from "./from-scan.ts";
import type { Policy } from "./judge.ts";
import { type Observations, onlyGap, ownRule, type Subject } from "./observations.ts";

const load = createRequire(import.meta.url);

const DAY_MS = 24 * 3600 * 1000;

/** Gives, for a subject, the days that a release of it must have been public. 0 lets any pass. */
export function minAgeUnder({ minAge = 0, minAgeExclude = [] }: Policy): (subject: Subject) => number {
  if (minAgeExclude.length === 0) return () => minAge;
  // Loaded here, so that an audit without exceptions starts sooner.
  const picomatch: typeof Picomatch = load("picomatch");
  // With `bash`, a star also crosses the slash of a scope.
  const isExcluded = picomatch(minAgeExclude.filter(Boolean), { bash: true, dot: true, nonegate: true });
  return ({ names }) => (minAge > 0 && !names.some((name) => isExcluded(name)) ? minAge : 0);
}

export function observeAge(publishedAt: string | undefined, minAge: number, attribution: Attribution): Observations {
  const days = (Date.now() - Date.parse(publishedAt ?? "")) / DAY_MS;
  if (minAge === 0 || days >= minAge) return { problems: [], gaps: [] };
  if (Number.isNaN(days)) {
    return onlyGap(gapIn(attribution, "The registry gives no date for it, so min-age could not be applied."));
  }
  const { subject, location, via } = attribution;
  const message = `It was published ${Math.max(0, days).toFixed(1)} days ago, and min-age is ${minAge}.`;
  const advice = "Use an older version for now, or list the package under min-age-exclude in cupel.yaml.";
  return {
    problems: [{ ...ownRule("min-age"), subject, location, via, risk: "high", binding: true, message, advice }],
    gaps: [],
  };
}
