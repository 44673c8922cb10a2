import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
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

export interface StoresOptions {
  migrated?: boolean;
  /** Processes of this machine even where Docker runs, for a test that signals them or looks at their files. */
  local?: boolean;
}

async function startLocalStores(dir: string): Promise<[Store, Store]> {
  // A new cluster costs several times what a copy does, so the global setup of the tests makes one to copy.
  const template = process.env.CUPEL_TEST_TEMPLATE;
  if (template) await promisify(execFile)("cp", ["-Rp", `${template}/postgres`, `${template}/postgres.password`, dir]);
  const options = { dir, install: true, say: console.error };
  return Promise.all([startPostgres(options), startRedis(options)]);
}

/** A real Postgres and a real Redis of this caller's own, which it may stop. */
export async function startTestStores({ migrated = true, local = false }: StoresOptions = {}): Promise<TestStores> {
  const dir = mkdtempSync(join(tmpdir(), "cupel-test-"));
  const [postgres, redis] =
    process.env.CUPEL_TEST_STORES === "containers" && !local
      ? await (await import("./containers.ts")).startContainers()
      : await startLocalStores(dir);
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
