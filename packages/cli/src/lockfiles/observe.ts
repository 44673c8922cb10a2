import type {
  Ecosystem,
  LockfileChanges,
  LockfileFormat,
  MaliciousPackage,
  SkippedEntry,
  UnverifiedEntry,
} from "@cupel/contract";
import { LIMITS } from "@cupel/contract/limits";
import { DESCRIPTORS, normalizeName } from "@cupel/ecosystems";
import { nextSteps } from "@cupel/lockfiles/next-steps";
import { type Gap, KNOWN_MALWARE, type Observations, ownRule, type Problem, packageSubject } from "@cupel/policy";
import { fileGap, lastingGap } from "./gaps.ts";

export interface Coverage {
  unverified: UnverifiedEntry[];
  skipped: SkippedEntry[];
  truncated: boolean;
}

export function hitProblem(hit: MaliciousPackage, file: string, format: LockfileFormat = "packages"): Problem {
  const { ids, summary, line, via = [], workspace, note, advisory_url: url } = hit;
  const chain = `via ${via.join(" > ")}${workspace && workspace !== "." ? `, from ${workspace}` : ""}`;
  return {
    rule: KNOWN_MALWARE,
    ids,
    risk: "critical",
    subject: packageSubject(hit),
    message: summary || "It is listed as malware.",
    location: { file, line },
    notes: [...(via.length > 1 ? [chain] : []), ...(note ? [note] : [])],
    url: url ?? undefined,
    next_steps: nextSteps(hit, format),
  };
}

/** An unpinned name of which every version is listed. */
export const listedNameProblem = (
  name: string,
  ecosystem: Ecosystem,
  ids: string[],
  file: string,
  text: string,
): Problem => ({
  rule: KNOWN_MALWARE,
  ids,
  risk: "critical",
  subject: { label: name, names: [name, `${DESCRIPTORS[ecosystem].prefix}:${normalizeName(ecosystem, name)}`] },
  message: "Every version of this name is listed as malware.",
  location: { file, line: text.split("\n").findIndex((line) => line.includes(name)) + 1 || undefined },
  advice:
    "Remove it. If you mean a private package of this name, make sure that it cannot come from the public registry.",
});

export function coverageGaps({ unverified, skipped, truncated }: Coverage, file: string): Gap[] {
  const location = { file };
  const limit = `Only its first ${LIMITS.packagesPerCheck} packages were looked up. Split it by workspace.`;
  return [
    ...(truncated ? [fileGap(file, limit)] : []),
    ...unverified.map(({ name, version, reason }) => {
      const subject = `${name} ${version}`.trim();
      return lastingGap({ subject, reason, location }, subject);
    }),
    ...skipped.map(({ name, source, reason }) =>
      lastingGap({ subject: name, reason, location, skipped: true }, source),
    ),
  ];
}

/** Entries whose version stayed while their bytes or their source changed, and new git or URL dependencies. */
export function observeAlterations(altered: LockfileChanges["altered"], file: string, text: string): Observations {
  const problems = altered.map(({ name, version, change, reason }): Problem => {
    const isNew = change === "new_source";
    const label = isNew ? name : `${name}@${version}`;
    return {
      ...ownRule(isNew ? "new-source" : `altered-${change}`),
      risk: isNew ? "medium" : "high",
      subject: { label, names: [name, label] },
      message: reason,
      notes: isNew ? [`from ${version}`] : [],
      location: { file, line: lineOfEntry(text, name, version) },
    };
  });
  return { problems, gaps: [] };
}

const ENTRY_LINES = 3;

/** The first line that names a package and has its version within the next few. */
function lineOfEntry(text: string, name: string, version: string): number | undefined {
  const lines = text.split("\n");
  const isName = (line: string): boolean =>
    [`/${name}"`, `"${name}"`, `${name}@`, `/${name}/`, `${name}==`].some((spelling) => line.includes(spelling));
  const index = lines.findIndex(
    (line, at) => isName(line) && lines.slice(at, at + ENTRY_LINES).some((near) => near.includes(version)),
  );
  return index < 0 ? undefined : index + 1;
}
