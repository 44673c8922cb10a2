import { createHash } from "node:crypto";
import { MiB, type Part } from "@cupel/contract";
import type { Sql } from "@cupel/db";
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
  constructor(private readonly sql: Sql) {}

  /** An entry without TLSH digests is a miss once there are some to compare with. */
  async get(key: string, fuzzy: boolean): Promise<Examination | undefined> {
    const [row] = await this.sql<{ body: string; stale: boolean }[]>`
      select body, used_at < now() - interval '1 day' as stale from analysis_cache where key = ${key}`;
    const entry = row && (JSON.parse(row.body) as Examination);
    const hit = entry && (entry.inspection.traces.fuzzy || !fuzzy) ? entry : undefined;
    lookups.inc({ result: hit ? "hit" : "miss" });
    if (hit && row?.stale) await this.sql`update analysis_cache set used_at = now() where key = ${key}`;
    return hit;
  }

  /** Tells whether it was kept. */
  async put(key: string, examination: Examination): Promise<boolean> {
    const body = JSON.stringify(examination);
    if (examination.analysis?.cutShort || body.length > MOST_ENTRY_BYTES) return false;
    // Losing the entry in a crash costs nothing, so the write need not wait for the disk.
    await this.sql`
      insert into analysis_cache (key, body, size)
      select ${key}, ${body}, ${body.length} from set_config('synchronous_commit', 'off', true)
      on conflict (key) do update set body = excluded.body, size = excluded.size, used_at = now()`;
    return true;
  }
}
