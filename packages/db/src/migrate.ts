import { distPath } from "@cupel/runtime";
import { max, sql } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { bigint, pgSchema } from "drizzle-orm/pg-core";
import { migrate as applyMigrations } from "drizzle-orm/postgres-js/migrator";
import { connect, type Queryable } from "./connect.ts";
import { LOCKS, lock } from "./locks.ts";

const applied = pgSchema("drizzle").table("__drizzle_migrations", { at: bigint("created_at", { mode: "number" }) });

async function isCurrent(db: Queryable, migrationsFolder: string): Promise<boolean> {
  const [table] = await db.execute(sql`select to_regclass('drizzle.__drizzle_migrations') as name`);
  if (!table?.name) return false;
  const [newest] = await db.select({ at: max(applied.at) }).from(applied);
  return readMigrationFiles({ migrationsFolder }).every(({ folderMillis }) => folderMillis <= (newest?.at ?? 0));
}

/** Safe when many processes start at once. A current database is only read, so a role without DDL rights will do. */
export async function migrate(url: string, migrationsFolder = distPath("migrations")): Promise<void> {
  const db = connect(url, { max: 1, query_timeout: 3600 });
  try {
    if (await isCurrent(db, migrationsFolder)) return;
    await db.transaction(async (tx) => {
      await lock(tx, LOCKS.migration);
      await applyMigrations(tx, { migrationsFolder });
    });
  } finally {
    await db.close();
  }
}
