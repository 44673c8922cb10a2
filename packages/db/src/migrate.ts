import { distPath } from "@cupel/runtime";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { migrate as applyMigrations } from "drizzle-orm/postgres-js/migrator";
import { connect, type Sql } from "./connect.ts";

/** Postgres advisory locks share one space of numbers. */
export const LOCKS = { migration: 0x63757001, coordinator: 0x63757002 } as const;

async function isCurrent(sql: Sql, migrationsFolder: string): Promise<boolean> {
  const [table] = await sql`select to_regclass('drizzle.__drizzle_migrations') as name`;
  if (!table?.name) return false;
  const [applied] = await sql`select max(created_at) as newest from drizzle.__drizzle_migrations`;
  return readMigrationFiles({ migrationsFolder }).every(({ folderMillis }) => folderMillis <= Number(applied?.newest));
}

/** Safe when many processes start at once. A current database is only read, so a role without DDL rights will do. */
export async function migrate(url: string, migrationsFolder = distPath("migrations")): Promise<void> {
  const db = connect(url, { max: 1, queue_timeout: 0 });
  try {
    if (await isCurrent(db.sql, migrationsFolder)) return;
    await db.sql`select pg_advisory_lock(${LOCKS.migration})`;
    await applyMigrations(db.orm, { migrationsFolder });
  } finally {
    await db.close();
  }
}
