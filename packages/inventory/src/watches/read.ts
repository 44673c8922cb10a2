import { type CupelError, unavailable, type WatchDeleted, type WatchReport } from "@cupel/contract";
import { outageCause, type Queryable } from "@cupel/db";
import { countChecked, type PackageMatcher, SKIPPED_REASON, undecidedEntries } from "../check.ts";
import { hitOf } from "../hits.ts";
import { toldOf } from "./create.ts";
import { applyTransitions, loadWatch, removeWatch, type WatchAccess } from "./store.ts";

interface Sources {
  db: Queryable;
  corpus: PackageMatcher;
}

const degraded = (code: string, cause: string, known: Partial<WatchReport> = {}): CupelError =>
  unavailable(code, `${cause} This is not an all-clear.`, { ...known, all_clear: false, degraded: true });

async function evaluate({ db, corpus }: Sources, access: WatchAccess, peek: boolean): Promise<WatchReport> {
  const { id } = access;
  // The states are read before the corpus, so an older corpus can never undo what a newer one caused.
  const { name, createdAt, uncovered, packages } = await loadWatch(db, access);
  const matches = await corpus.matchPackages(packages);
  const { state, listings } = matches;

  const transitions = packages.flatMap(({ position, state: before }, index) => {
    const after = toldOf(matches, index);
    const learnsNothing = after === before || (before === "malicious" && after === "unverified");
    return learnsNothing ? [] : [{ position, before, after }];
  });
  const acknowledged = state.ready && !peek;
  const news = acknowledged
    ? await applyTransitions(db, id, transitions)
    : new Set(transitions.map(({ position }) => position));

  const unverified = [...uncovered.unverified, ...undecidedEntries(packages, matches)];
  const report: WatchReport = {
    watch_id: id,
    name,
    created_at: createdAt,
    all_clear: !listings.some(Boolean) && unverified.length === 0 && !uncovered.truncated,
    degraded: false,
    acknowledged,
    checked: countChecked(packages, matches),
    newly_malicious: [],
    still_malicious: [],
    no_longer_malicious: [],
    unverified,
    skipped: { count: uncovered.skipped, reason: SKIPPED_REASON },
    truncated: uncovered.truncated,
    corpus_synced_at: state.syncedAt,
  };
  for (const [index, { position, state: was, ...identity }] of packages.entries()) {
    const listing = listings[index];
    const isNews = news.has(position);
    if (listing && isNews && was !== "malicious") report.newly_malicious.push({ ...hitOf(identity, listing), was });
    else if (listing) report.still_malicious.push(hitOf(identity, listing));
    else if (isNews && was === "malicious" && state.ready) report.no_longer_malicious.push(identity);
  }
  if (!state.ready) throw degraded("corpus_unavailable", state.reason ?? "The corpus is unavailable.", report);
  return report;
}

/** Checks a watch against today's corpus. Unless it only peeks, each alert is reported by exactly one read. */
export async function readWatch(sources: Sources, access: WatchAccess, { peek = false } = {}): Promise<WatchReport> {
  try {
    return await evaluate(sources, access, peek);
  } catch (error) {
    const cause = outageCause(error);
    throw cause ? degraded("store_unavailable", `${cause}.`) : error;
  }
}

export async function deleteWatch({ db }: Pick<Sources, "db">, access: WatchAccess): Promise<WatchDeleted> {
  await removeWatch(db, access);
  return { watch_id: access.id, deleted: true };
}
