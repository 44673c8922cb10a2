import { realpathSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Ecosystem, MaliciousPackage } from "@cupel/contract";
import { plural } from "@cupel/contract/text";
import { type FileKind, kindOfPath } from "@cupel/lockfiles/files";
import { ROTATE_SECRETS } from "@cupel/lockfiles/next-steps";
import type { Gap, Observations, Problem } from "@cupel/policy";
import type { Connection } from "../connection/connect.ts";
import { git } from "../files/git.ts";
import { isWithin, shownPath } from "../files/paths.ts";
import { type Excludes, INSTALL_FOLDERS } from "../lockfiles/find.ts";
import { fileGap, noFeedGap } from "../lockfiles/gaps.ts";
import { type Answers, lookUpAll } from "../lockfiles/look-up.ts";
import { hitProblem } from "../lockfiles/observe.ts";
import { type Commit, type History, readHistory } from "./commits.ts";
import { Contents, type Version } from "./contents.ts";
import { type Span, spansOf } from "./spans.ts";

interface Moment {
  commit: string;
  date: string;
}

interface HistoryEntry {
  ecosystem: Ecosystem;
  name: string;
  /** Empty for an unpinned name of which every version is listed. */
  version: string;
  ids: string[];
  file: string;
  earlier_files: string[];
  from: Moment;
  to: Moment | null;
  branches: string[];
}

export interface CheckedHistory extends Observations {
  entries: HistoryEntry[];
  /** How many versions of lockfiles there were. */
  versions: number;
  summary: string;
}

interface Repository {
  top: string;
  history: History;
  kinds: Map<string, FileKind>;
  versions: Map<string, Version>;
  /** Whether the user asked about this path in it. */
  isAsked(path: string): boolean;
}

const SHALLOW = "The clone is shallow, so its older commits were not read. Run `git fetch --unshallow`.";
const MOST_BRANCHES = 5;

/** The top of the working tree, or a bare repository's own folder. */
function topOf(path: string): string | undefined {
  const folder = statSync(path).isDirectory() ? path : dirname(path);
  const [isBare, up = ""] =
    git(folder, ["rev-parse", "--is-bare-repository", "--show-cdup"])?.toString().split("\n") ?? [];
  return isBare === undefined ? undefined : resolve(folder, up);
}

async function readRepository(
  top: string,
  asked: string[],
  excludes: Excludes,
  contents: Contents,
): Promise<Repository> {
  const kinds = new Map<string, FileKind>();
  const others = new Set<string>();
  const named = asked.filter((path) => !statSync(path).isDirectory());
  const history = readHistory(top, (path) => {
    if (kinds.has(path) || others.has(path)) return kinds.has(path);
    const kind = kindOfPath(path) ?? (named.includes(join(top, path)) ? { role: "lockfile" } : undefined);
    const isInstalled = path.split("/").some((name) => INSTALL_FOLDERS.includes(name));
    if (kind?.role === "lockfile" && !isInstalled) kinds.set(path, kind);
    else others.add(path);
    return kinds.has(path);
  });
  const isAsked = (path: string): boolean =>
    asked.some((one) => isWithin(one, join(top, path))) && !excludes(join(top, path));
  return { top, history, kinds, isAsked, versions: await contents.read(top, history.commits, kinds) };
}

const momentOf = ({ id }: Commit, seconds: number): Moment => ({
  commit: id,
  date: new Date(Math.min(seconds * 1000, 8e15)).toISOString().replace(".000", ""),
});

const shown = ({ commit, date }: Moment): string =>
  `${date.slice(0, 16).replace("T", " ")} UTC (${commit.slice(0, 10)})`;

function describe(span: Span, hit: MaliciousPackage, top: string): { entry: HistoryEntry; problem: Problem } {
  const files = span.paths.map((path) => join(top, path));
  const file = files.pop() ?? top;
  const { ecosystem, name, version, ids } = hit;
  const { branches } = span;
  const from = momentOf(span.from, Math.min(span.from.authoredAt, span.from.committedAt));
  const to = span.to ? momentOf(span.to, span.to.committedAt) : null;
  const more = branches.length > MOST_BRANCHES ? ` and ${branches.length - MOST_BRANCHES} more` : "";
  const until = to ? ` to ${shown(to)}` : `, and still on ${branches.slice(0, MOST_BRANCHES).join(", ")}${more}`;
  const problem = hitProblem(hit, file);
  return {
    entry: {
      ecosystem,
      name,
      version,
      ids,
      file: shownPath(file),
      earlier_files: files.map(shownPath),
      from,
      to,
      branches,
    },
    problem: {
      ...problem,
      subject: version ? problem.subject : { ...problem.subject, label: name },
      message: `Held from ${shown(from)}${until}.`,
      notes: [problem.message, ...files.map((earlier) => `was in ${shownPath(earlier)}`)],
      next_steps: [ROTATE_SECRETS],
    },
  };
}

/** One gap for each file of which some version was not wholly checked. */
function gapsIn({ top, history, kinds, versions, isAsked }: Repository, { withoutFeed }: Answers): Gap[] {
  const faulty = new Map<string, Map<string, Commit>>();
  for (const commit of history.commits) {
    for (const { path, after = "" } of commit.changes) {
      const known = faulty.get(path) ?? new Map<string, Commit>();
      if (versions.get(after)?.fault && !known.has(after)) faulty.set(path, known.set(after, commit));
    }
  }
  const inFiles = [...kinds].flatMap(([path, kind]) => {
    if (!isAsked(path)) return [];
    const file = join(top, path);
    if ("ecosystem" in kind && kind.ecosystem && withoutFeed.includes(kind.ecosystem))
      return noFeedGap(file, kind.ecosystem);
    const faults = [...(faulty.get(path) ?? [])];
    const [blob = "", commit] = faults[0] ?? [];
    if (!commit) return [];
    const first = shown(momentOf(commit, commit.committedAt));
    const count = plural(faults.length, "committed version");
    return fileGap(
      file,
      `${count} of it could not be wholly checked, the first at ${first}. ${versions.get(blob)?.fault}`,
    );
  });
  return history.isShallow ? [{ subject: `the history of ${shownPath(top)}`, reason: SHALLOW }, ...inFiles] : inFiles;
}

/** The listed packages, and names, by their places among `refs`. */
function listedPlaces({ refs, openNames }: Contents, answers: Answers): Map<number, MaliciousPackage> {
  const listed = new Map<number, MaliciousPackage>();
  for (const [place, ref] of refs.entries()) {
    const [open, ids] = [openNames.get(ref), answers.listedNames.get(ref)];
    const summary = "Every version of this name is listed as malware.";
    const hit = open && ids ? { ...open, version: "", ids, summary, advisory_url: null } : answers.listed.get(ref);
    if (hit) listed.set(place, hit);
  }
  return listed;
}

function describeAll({ top, history, versions, isAsked }: Repository, listed: Map<number, MaliciousPackage>) {
  if (listed.size === 0) return [];
  const spans = spansOf(history, (blob) => {
    const places = versions.get(blob)?.refs;
    return places && [...places.filter((place) => listed.has(place))];
  });
  return spans
    .filter(({ paths }) => paths.some(isAsked))
    .map((span) => describe(span, listed.get(span.held) as MaliciousPackage, top));
}

/** Which listed versions the repositories at `paths` ever held. Nothing is checked out. */
export async function checkHistory(
  paths: string[],
  excludes: Excludes,
  connection: Connection,
): Promise<CheckedHistory> {
  if (paths.includes("-")) throw new Error("--history cannot be used with stdin.");
  const [asked, gaps] = [new Map<string, string[]>(), [] as Gap[]];
  for (const path of (paths.length > 0 ? paths : ["."]).map((given) => realpathSync(given))) {
    const top = topOf(path);
    if (top) asked.set(top, [...(asked.get(top) ?? []), path]);
    else
      gaps.push({
        subject: `the history of ${shownPath(path)}`,
        reason: "--history needs git, and a repository that git can open.",
      });
  }
  const contents = new Contents();
  const repositories: Repository[] = [];
  for (const [top, within] of asked) {
    await readRepository(top, within, excludes, contents).then(
      (repository) => repositories.push(repository),
      (error: Error) => gaps.push({ subject: `the history of ${shownPath(top)}`, reason: error.message }),
    );
  }

  const { refs, openNames } = contents;
  const pinned = refs.filter((ref) => !openNames.has(ref));
  const answers = await lookUpAll(connection, pinned, [...openNames.values()]);
  const listed = listedPlaces(contents, answers);
  const found = repositories.flatMap((repository) => describeAll(repository, listed));
  const total = (count: (repository: Repository) => number): number =>
    repositories.reduce((sum, repository) => sum + count(repository), 0);
  const versions = total((repository) => repository.versions.size);
  const commits = plural(
    total(({ history }) => history.commits.length),
    "commit",
  );
  const branches = plural(
    total(({ history }) => history.branches.length),
    "branch",
    "branches",
  );
  return {
    entries: found.map(({ entry }) => entry),
    problems: found.map(({ problem }) => problem),
    gaps: [...gaps, ...answers.gaps, ...repositories.flatMap((repository) => gapsIn(repository, answers))],
    versions,
    summary: `History: ${plural(pinned.length, "package")} in ${plural(versions, "lockfile version")}, over ${commits} on ${branches}.`,
  };
}
