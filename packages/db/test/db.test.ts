import { createLogger } from "@cupel/runtime";
import { MIGRATIONS, startTestStores } from "@cupel/testing/stores";
import { until } from "@cupel/testing/until";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { afterAll, expect, test } from "vitest";
import { connect, isOutage, migrate, whileLeading } from "../src/index.ts";

const stores = await startTestStores({ migrated: false });
const { sql } = stores.db;
afterAll(() => stores.close());

test("many processes may migrate at once, and each migration is applied once", async () => {
  await Promise.all(Array.from({ length: 8 }, () => migrate(stores.databaseUrl, MIGRATIONS)));
  const applied = await sql`select from drizzle.__drizzle_migrations`;
  expect(applied.count).toBe(readMigrationFiles({ migrationsFolder: MIGRATIONS }).length);
});

test("the private Postgres wants its password", async () => {
  const stranger = connect(stores.databaseUrl.replace(/:\w+@/, ":guess@"));
  await expect(stranger.sql`select 1`).rejects.toMatchObject({ code: "28P01" });
  await stranger.close();
});

test("one process leads at a time, also after Postgres has crashed", async () => {
  const log = createLogger("test", { CUPEL_LOG_LEVEL: "silent" });
  const leaders = new Set();
  const stops = [0, 1].map((id) =>
    whileLeading(stores.db, "duty", log, () => {
      leaders.add(id);
      return async () => leaders.delete(id);
    }),
  );
  await until(() => leaders.size === 1, "a leader");
  await stores.postgres.crash();
  expect(isOutage(await sql`select 1`.catch((error) => error))).toBe(true);
  await until(() => leaders.size === 0, "the leader to step down");
  await stores.postgres.start();
  await until(() => leaders.size === 1, "a leader again");

  const [first] = leaders;
  await stops[first]();
  await until(() => leaders.has(1 - first), "the other to take over");
  expect(leaders.size).toBe(1);
  await stops[1 - first]();
  expect(isOutage(await sql`select nonsense`.catch((error) => error))).toBe(false);
});
