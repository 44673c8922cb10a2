// For how long each file held each listed package, over all branches.
import { posix } from "node:path";
import type { Change, Commit, History } from "./commits.ts";

export interface Span {
  /** The package, by the number that `ListedIn` gives it. */
  held: number;
  /** The names that the file had meanwhile, oldest first. */
  paths: string[];
  from: Commit;
  /** The latest commit that took it out, or the last that holds it where only a tag leads there. */
  to?: Commit;
  /** The branches that hold it now. */
  branches: string[];
  /** Set once a merge shows that another span is the same one. */
  partOf?: Span;
}

/** What one commit holds: by path, then by package. Commits that change none of it share one. */
type Holdings = ReadonlyMap<string, ReadonlyMap<number, Span>>;

/** The listed packages in a file's content. Undefined when it could not be read. */
export type ListedIn = (blob: string) => number[] | undefined;

function whole(span: Span): Span {
  let found = span;
  while (found.partOf) found = found.partOf;
  return found;
}

function join(a: Span, b: Span): void {
  const [earlier, later] = whole(a).from.committedAt <= whole(b).from.committedAt ? [a, b] : [b, a];
  const [kept, part] = [whole(earlier), whole(later)];
  if (kept === part) return;
  part.partOf = kept;
  kept.paths = [...new Set([...part.paths, ...kept.paths].reverse())].reverse();
  if (part.to) end(kept, part.to);
}

function end(span: Span, commit: Commit): void {
  const ended = whole(span);
  if (!ended.to || ended.to.committedAt <= commit.committedAt) ended.to = commit;
}

/** The file that a new one was moved from: one of the same content, else of the same name, else the only one gone. */
function movedFrom({ path, after }: Change, changes: Change[]): string | undefined {
  const gone = changes.filter((change) => change.before && !change.after);
  const source =
    gone.find(({ before }) => before === after) ??
    gone.find((change) => posix.basename(change.path) === posix.basename(path)) ??
    (gone.length === 1 ? gone[0] : undefined);
  return source?.path;
}

class Tracker {
  readonly spans: Span[] = [];

  constructor(private readonly listedIn: ListedIn) {}

  holdingsAt(commit: Commit, parents: Holdings[]): Holdings {
    const [first = new Map()] = parents;
    const holdings = commit.changes.length === 0 ? first : this.changed(commit, first, parents);
    for (const parent of parents) if (parent !== holdings) this.carryOver(parent, holdings, commit);
    return holdings;
  }

  private changed(commit: Commit, first: Holdings, parents: Holdings[]): Holdings {
    const holdings = new Map(first);
    for (const change of commit.changes) {
      const { path, before, after } = change;
      const listed = after ? this.listedIn(after) : [];
      if (listed?.length === 0) {
        holdings.delete(path);
        continue;
      }
      const oldPath = (before ? undefined : movedFrom(change, commit.changes)) ?? path;
      const earlier = new Map(
        parents.flatMap((parent) => [...(parent.get(oldPath) ?? []), ...(parent.get(path) ?? [])]),
      );
      // A file that cannot be read is taken to hold what it held before.
      const all = listed ?? [...earlier.keys()];
      holdings.set(path, new Map(all.map((held) => [held, this.spanOf(held, path, commit, earlier.get(held))])));
    }
    return holdings;
  }

  private spanOf(held: number, path: string, commit: Commit, earlier: Span | undefined): Span {
    const span: Span = earlier ? whole(earlier) : { held, paths: [], from: commit, branches: [] };
    if (!earlier) this.spans.push(span);
    if (!span.paths.includes(path)) span.paths.push(path);
    return span;
  }

  /** A span that moved to another path is ended too, which counts only if nothing ends it later. */
  private carryOver(parent: Holdings, holdings: Holdings, commit: Commit): void {
    for (const [path, spans] of parent) {
      const now = holdings.get(path);
      if (now === spans) continue;
      for (const [held, span] of spans) {
        const continued = now?.get(held);
        if (continued) join(span, continued);
        else end(span, commit);
      }
    }
  }
}

const spansIn = (holdings: Holdings | undefined): Set<Span> =>
  new Set([...(holdings?.values() ?? [])].flatMap((spans) => [...spans.values()].map(whole)));

/** Oldest first. */
export function spansOf({ commits, branches }: History, listedIn: ListedIn): Span[] {
  const tracker = new Tracker(listedIn);
  const atCommit = new Map<string, Holdings>();
  for (const commit of commits) {
    const parents = commit.parents.map((parent) => atCommit.get(parent) ?? new Map());
    atCommit.set(commit.id, tracker.holdingsAt(commit, parents));
  }
  const withChildren = new Set(commits.flatMap(({ parents }) => parents));
  for (const last of commits.filter(({ id }) => !withChildren.has(id))) {
    for (const span of spansIn(atCommit.get(last.id))) end(span, last);
  }
  for (const [name, commit] of branches) {
    for (const span of spansIn(atCommit.get(commit))) {
      span.branches.push(name);
      span.to = undefined;
    }
  }
  return tracker.spans.filter(({ partOf }) => !partOf).sort((a, b) => a.from.committedAt - b.from.committedAt);
}
