import { type Exposure, type ExposureReport, LIMITS, type UnverifiedHolding, unavailable } from "@cupel/contract";
import type { Corpus } from "@cupel/corpus";
import { anyOf, apiKeys, type Queryable } from "@cupel/db";
import { hitOf } from "../hits.ts";
import { type Holder, partsHeld } from "./holdings.ts";

const MOST_UNVERIFIED = 1000;

type Held = Omit<UnverifiedHolding, "reason" | "ecosystem" | "name" | "version">;

const heldBy = ({ through, keyId, id, name, from, to }: Holder): Held => ({
  through,
  from: from.toISOString(),
  to: to?.toISOString() ?? null,
  held_by: name ?? undefined,
  ...(id && { [`${through}_id`]: id }),
  key_id: keyId,
});

/** One of the reply's lists. A key's audits of one name are one project's, so they make one entry with its span. */
class Entries<About extends Pick<UnverifiedHolding, "ecosystem" | "name" | "version">> {
  truncated = false;
  private readonly entries = new Map<string, About & Held>();

  constructor(private readonly most: number) {}

  add(about: About, holders: Holder[]): void {
    for (const holder of holders) {
      const { through, keyId, id, name } = holder;
      const project = (through === "audit" && name) || id;
      const place = JSON.stringify([about.ecosystem, about.name, about.version, keyId, through, project]);
      const earlier = this.entries.get(place);
      if (!earlier && this.entries.size >= this.most) {
        this.truncated = true;
        continue;
      }
      const entry = { ...about, ...heldBy(holder) };
      const latest = earlier && (earlier.to ?? "") > (entry.to ?? "") ? earlier : entry;
      this.entries.set(place, { ...latest, from: earlier && earlier.from < entry.from ? earlier.from : entry.from });
    }
  }

  sorted(): (About & Held)[] {
    const order = ({ ecosystem, name, version, from }: About & Held): string =>
      `${ecosystem} ${name} ${version} ${from}`;
    return [...this.entries.values()].sort((a, b) => (order(a) < order(b) ? -1 : 1));
  }
}

async function nameKeys(db: Queryable, entries: Held[]): Promise<void> {
  const keys = await db
    .select({ id: apiKeys.id, name: apiKeys.name })
    .from(apiKeys)
    .where(anyOf(apiKeys.id, [...new Set(entries.map(({ key_id }) => key_id))]));
  const names = new Map(keys.map(({ id, name }) => [id, name]));
  for (const entry of entries) entry.key_name = names.get(entry.key_id) ?? undefined;
}

/**
 * Joins today's corpus with what one key, or every key, has watched, audited or downloaded through the gate.
 * With no corpus or a stale one, throws a 503 that holds the known hits.
 */
export async function findExposure(
  { db, corpus }: { db: Queryable; corpus: Pick<Corpus, "matchPackages" | "state"> },
  keyId?: string,
): Promise<ExposureReport> {
  const listed = new Entries<Omit<Exposure, keyof Held>>(LIMITS.packagesPerCheck);
  const open = new Entries<Omit<UnverifiedHolding, keyof Held>>(MOST_UNVERIFIED);
  const counts = { watch: 0, audit: 0, gate: 0 };
  let oldest: Date | undefined;
  let state = await corpus.state();

  for await (const { holders, holdings } of partsHeld(db, keyId)) {
    for (const { through, from } of holders) {
      counts[through]++;
      if (!oldest || from < oldest) oldest = from;
    }
    const known = holdings.flatMap((holding) => {
      const { ecosystem, name, version, reason = "" } = holding;
      // A range is listed if every version is, and in doubt if some are.
      if (ecosystem) return { ecosystem, name, version, holding };
      open.add({ name, version, reason }, holding.holders());
      return [];
    });
    const matches = await corpus.matchPackages(known);
    if (state.ready) state = matches.state;
    for (const [index, { holding, ...id }] of known.entries()) {
      const [listing, doubt] = [matches.listings[index], matches.undecided.get(index)];
      if (listing) listed.add(hitOf(id, listing), holding.holders());
      else if (doubt) open.add({ ...id, reason: doubt }, holding.holders());
    }
  }

  const [exposures, unverified] = [listed.sorted(), open.sorted()];
  await nameKeys(db, [...exposures, ...unverified]);
  const report: ExposureReport = {
    all_clear: state.ready && exposures.length + unverified.length === 0,
    exposures,
    unverified,
    truncated: listed.truncated || open.truncated,
    checked: { watches: counts.watch, audits: counts.audit, gate_downloads: counts.gate },
    oldest_at: oldest?.toISOString() ?? null,
    corpus_synced_at: state.syncedAt,
  };
  if (state.ready) return report;
  throw unavailable("corpus_unavailable", `${state.reason} This is not an all-clear.`, report);
}
