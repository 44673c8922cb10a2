import type { Corpus, CorpusState } from "@cupel/corpus";
import { Counter, Gauge } from "@cupel/runtime";

/** Registers the corpus's metrics, and gives the function that counts a sync. */
export function reportOn(corpus: Corpus): (outcome: "ok" | "failed") => void {
  // While Postgres is away the last state stands, so the age goes on rising.
  let last: CorpusState | undefined;
  const gauge = (name: string, help: string, read: (state: CorpusState | undefined) => number): Gauge =>
    new Gauge({
      name,
      help,
      async collect() {
        last = await corpus.state().catch(() => last);
        this.set(read(last));
      },
    });

  gauge("cupel_corpus_age_seconds", "Time since the last successful sync; +Inf before the first.", (state) =>
    state?.syncedAt ? Math.max(0, Date.now() - Date.parse(state.syncedAt)) / 1000 : Number.POSITIVE_INFINITY,
  );
  gauge("cupel_corpus_advisories", "Live malware advisories.", (state) => state?.advisories ?? 0);
  gauge("cupel_corpus_bad_records", "Records of the feed that could not be read.", (state) => state?.badRecords ?? 0);

  const syncs = new Counter({ name: "cupel_corpus_syncs_total", help: "Syncs that ended.", labelNames: ["outcome"] });
  return (outcome) => syncs.inc({ outcome });
}
