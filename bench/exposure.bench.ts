// The time of one exposure call, as a key's stored entries grow tenfold.
import { keyRecord } from "@cupel/billing";
import { median, report, timed } from "./service/measure.ts";
import { startBenchSystem } from "./service/system.ts";

const ROUNDS = 5;
const PER_LIST = 1000;

/** A third each in watches, audits and gate downloads. No two entries are alike, and one in a thousand is listed. */
async function keyHolding(system, entries) {
  const key = await system.key();
  const { db } = system.stores;
  const { id } = await keyRecord(db, key);
  const lists = Math.round(entries / 3 / PER_LIST);
  const gaps = JSON.stringify({ unverified: [], truncated: false });
  await db.sql.begin(async (sql) => {
    await sql`create temporary table held on commit drop as
      select ${id}::text || '_' || list as list, place, case when place = 1 then 'listed' else 'p' || list || '-' || place end as name,
        '1.0.' || list as version
      from generate_series(1, ${lists}::int) list, generate_series(1, ${PER_LIST}::int) place order by 1, 2`;
    await sql`insert into watches (id, key_id, token_hash, entries, uncovered)
      select distinct list, ${id}, '', ${PER_LIST}::int, ${gaps} from held`;
    await sql`insert into watch_packages (watch_id, position, ecosystem, name, version, state)
      select list, place, 'npm', name, version, 'clean' from held`;
    await sql`insert into audits (id, key_id, status, entries, coverage)
      select distinct list, ${id}, 'cancelled', ${PER_LIST}::int, ${gaps} from held`;
    await sql`insert into audit_items (audit_id, position, ecosystem, name, version)
      select list, place, 'npm', name, version from held`;
    await sql`insert into gate_downloads (key_id, ecosystem, name, version) select ${id}, 'npm', name, version from held`;
    await sql`insert into operator_indicators (type, value, source, key, first_seen)
      select 'package', 'npm:listed@' || version, 'bench', 'npm:listed', current_date from held where place = 1
      on conflict do nothing`;
    await sql`update corpus_state set revision = gen_random_uuid()`;
  });
  return { key, entries: 3 * lists * PER_LIST, listed: 3 * lists, times: [] };
}

export async function run({ data }) {
  const { system } = await startBenchSystem(data);
  try {
    const sizes = [];
    for (const entries of [6000, 60_000, 600_000]) sizes.push(await keyHolding(system, entries));
    await system.stores.db.sql`vacuum analyze`;
    for (let round = 0; round <= ROUNDS; round++) {
      for (const { key, listed, times } of sizes) {
        const ms = await timed(async () => {
          const { body } = await system.get("/v1/exposure", { key });
          if (body.exposures?.length !== listed) throw new Error(`Not ${listed} exposures: ${body.detail}`);
        });
        if (round > 0) times.push(ms);
      }
    }
    for (const [index, { entries, times }] of sizes.entries()) {
      const growth = index > 0 && median(times) / median(sizes[index - 1].times);
      const figure = `${median(times).toFixed(0)} ms${growth ? `, ${growth.toFixed(1)} times the last` : ""}`;
      report(`Exposure over ${entries} stored entries`, figure, growth ? "≤ 12" : undefined);
    }
  } finally {
    await system.close();
  }
}
