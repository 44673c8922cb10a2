import { plural } from "@cupel/contract";

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/** Most malicious releases are found and removed within days, so youth is worth knowing. */
const YOUNG_RELEASE_MS = 7 * DAY_MS;
const YOUNG_PROJECT_MS = 30 * DAY_MS;

function inWords(ageMs: number): string {
  if (ageMs < HOUR_MS) return "less than an hour";
  return ageMs < 2 * DAY_MS ? plural(Math.floor(ageMs / HOUR_MS), "hour") : plural(Math.floor(ageMs / DAY_MS), "day");
}

const ageOf = (time: string | undefined): number => Date.now() - Date.parse(time ?? "");

export const isYoungProject = (createdAt: string | undefined): boolean => ageOf(createdAt) < YOUNG_PROJECT_MS;

export function ageNotes(times: { publishedAt?: string; createdAt?: string }, project = "package"): string[] {
  const notes: string[] = [];
  const [releaseAge, projectAge] = [ageOf(times.publishedAt), ageOf(times.createdAt)];
  if (releaseAge < YOUNG_RELEASE_MS) notes.push(`This release is new: it was published ${inWords(releaseAge)} ago.`);
  if (projectAge < YOUNG_PROJECT_MS) notes.push(`The ${project} is new: it was created ${inWords(projectAge)} ago.`);
  return notes;
}
