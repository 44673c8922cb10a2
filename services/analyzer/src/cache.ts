import { createHash } from "node:crypto";
import { MiB, type Part } from "@cupel/contract";
import { analysisCache, asQueryable, daysAgo, eq, excluded, NOW, type Queryable, type Sql, sql } from "@cupel/db";
import { RULES_VERSION } from "@cupel/engine/catalog";
import { Counter, VERSION } from "@cupel/runtime";
import type { Examination } from "./examine.ts";
import type { Circumstances } from "./sandbox/protocol.ts";

const MOST_ENTRY_BYTES = 16 * MiB;

const lookups = new Counter({
  name: "cupel_analysis_cache_lookups_total",
  help: "Lookups in the analysis cache.",
  labelNames: ["result"],
});

/** Names parts that no registry digest vouches for. The raw bytes cover paths, links and shadowed copies. */
export function digestOfParts(parts: Part[]): string {
  const hash = createHash("sha256");
  for (const { bytes, ...part } of parts) hash.update(JSON.stringify([part, bytes.length])).update(bytes);
  return `parts:${hash.digest("hex")}`;
}

export function cacheKey(digest: string, { kind, depth, anomalies, registryManifest }: Circumstances): string {
  const inputs = [VERSION, RULES_VERSION, digest, kind, depth, anomalies, registryManifest];
  return createHash("sha256").update(JSON.stringify(inputs)).digest("hex");
}

/** Keeps analyses, never verdicts: matching against the corpus runs afresh on every scan. */
export class AnalysisCache {
  private readonly db: Queryable;

  constructor(db: Queryable | Sql) {
    this.db = asQueryable(db);
  }

  /** An entry without TLSH digests is a miss once there are some to compare with. */
  async get(key: string, fuzzy: boolean): Promise<Examination | undefined> {
    const [row] = await this.db
      .select({ body: analysisCache.body, stale: sql<boolean>`${analysisCache.usedAt} < ${daysAgo(1)}` })
      .from(analysisCache)
      .where(eq(analysisCache.key, key));
    const entry = row && (JSON.parse(row.body) as Examination);
    const hit = entry && (entry.inspection.traces.fuzzy || !fuzzy) ? entry : undefined;
    lookups.inc({ result: hit ? "hit" : "miss" });
    if (hit && row?.stale) await this.db.update(analysisCache).set({ usedAt: NOW }).where(eq(analysisCache.key, key));
    return hit;
  }

  /** Tells whether it was kept. */
  async put(key: string, examination: Examination): Promise<boolean> {
    const body = JSON.stringify(examination);
    if (examination.analysis?.cutShort || body.length > MOST_ENTRY_BYTES) return false;
    // Losing the entry in a crash costs nothing, so the write need not wait for the disk.
    await this.db
      .insert(analysisCache)
      .select(sql`select ${key}, ${body}, ${body.length}, now() from set_config('synchronous_commit', 'off', true)`)
      .onConflictDoUpdate({
        target: analysisCache.key,
        set: { body: excluded(analysisCache.body), size: excluded(analysisCache.size), usedAt: NOW },
      });
    return true;
  }
}
