import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { connect, type Database, migrate } from "@cupel/db";
import { type Store, startPostgres, startRedis } from "@cupel/embedded-stores";

export const MIGRATIONS = fileURLToPath(new URL("../../db/migrations", import.meta.url));

export interface TestStores {
  /** A scratch folder that `close` removes. */
  dir: string;
  postgres: Store;
  redis: Store;
  databaseUrl: string;
  redisUrl: string;
  db: Database;
  close(): Promise<void>;
}

/** A real Postgres and a real Redis of this caller's own, obtained as `cupel up` obtains them. */
export async function startTestStores({ migrated = true } = {}): Promise<TestStores> {
  const dir = mkdtempSync(join(tmpdir(), "cupel-test-"));
  const options = { dir, install: true, say: console.error };
  const [postgres, redis] = await Promise.all([startPostgres(options), startRedis(options)]);
  if (migrated) await migrate(postgres.url, MIGRATIONS);
  const db = connect(postgres.url);
  return {
    dir,
    postgres,
    redis,
    databaseUrl: postgres.url,
    redisUrl: redis.url,
    db,
    async close() {
      await db.close();
      await Promise.all([postgres.stop(), redis.stop()]);
      rmSync(dir, { recursive: true, force: true });
    },
  };
}
