import { hashSecret } from "@cupel/billing";
import { CupelError, type PackageId, type UnverifiedEntry } from "@cupel/contract";
import type { Sql, TransactionSql } from "@cupel/db";

/** What the owner was last told of a package. */
export type Told = "clean" | "unverified" | "malicious";

export interface WatchedPackage extends PackageId {
  position: number;
  state: Told;
}

export interface Uncovered {
  unverified: UnverifiedEntry[];
  skipped: number;
  truncated: boolean;
}

export interface NewWatch {
  id: string;
  keyId: string;
  token: string;
  webhookUrl: string | undefined;
  entries: number;
  uncovered: Uncovered;
  packages: WatchedPackage[];
}

export interface StoredWatch {
  createdAt: string;
  uncovered: Uncovered;
  packages: WatchedPackage[];
}

export interface Transition {
  position: number;
  before: Told;
  after: Told;
}

/** One answer for a wrong token and an unknown id, so that ids cannot be probed. */
const notFound = (): CupelError => new CupelError(404, "watch_not_found", "No watch has this id and token.");

function tokenHash(id: string, token: string | undefined): string {
  if (!token) throw new CupelError(401, "watch_token_required", "Send the watch's token in the x-watch-token header.");
  if (!/^\w{1,64}$/.test(id)) throw notFound();
  return hashSecret(token);
}

export async function insertWatch(sql: TransactionSql, watch: NewWatch): Promise<void> {
  await sql`
    insert into watches (id, key_id, token_hash, webhook_url, entries, uncovered)
    values (${watch.id}, ${watch.keyId}, ${hashSecret(watch.token)}, ${watch.webhookUrl ?? null}, ${watch.entries},
            ${JSON.stringify(watch.uncovered)})`;
  await sql`
    insert into watch_packages (watch_id, position, ecosystem, name, version, state)
    select ${watch.id}, position, ecosystem, name, version, state
    from json_populate_recordset(null::watch_packages, ${JSON.stringify(watch.packages)}::text::json)`;
}

/** One statement, so that a watch deleted meanwhile cannot read as an empty one. */
export async function loadWatch(sql: Sql, id: string, token: string | undefined): Promise<StoredWatch> {
  const hash = tokenHash(id, token);
  const [row] = await sql<{ created: number; uncovered: string; packages: string | null }[]>`
    select extract(epoch from created_at)::float8 as created, uncovered,
      (select json_agg(listed order by position)::text from (
        select position, ecosystem, name, version, state from watch_packages where watch_id = ${id}
      ) listed) as packages
    from watches where id = ${id} and token_hash = ${hash}`;
  if (!row) throw notFound();
  return {
    createdAt: new Date(Math.round(row.created * 1000)).toISOString(),
    uncovered: JSON.parse(row.uncovered),
    packages: JSON.parse(row.packages ?? "[]"),
  };
}

/** Makes each transition that no other read has made first, and gives the positions of those. */
export async function applyTransitions(sql: Sql, id: string, transitions: Transition[]): Promise<Set<number>> {
  if (transitions.length === 0) return new Set();
  const rows = await sql.begin(async (transaction) => {
    // Taking turns, two reads neither deadlock nor share one batch of alerts between them.
    const { count } = await transaction`select 1 from watches where id = ${id} for no key update`;
    if (count === 0) throw notFound();
    return transaction<{ position: number }[]>`
      update watch_packages set state = change.after
      from json_to_recordset(${JSON.stringify(transitions)}::text::json) as change (position int, before text, after text)
      where watch_id = ${id} and watch_packages.position = change.position and state = change.before
      returning watch_packages.position`;
  });
  return new Set(rows.map(({ position }) => position));
}

export async function removeWatch(sql: Sql, id: string, token: string | undefined): Promise<void> {
  const hash = tokenHash(id, token);
  const { count } = await sql`delete from watches where id = ${id} and token_hash = ${hash}`;
  if (count === 0) throw notFound();
}
