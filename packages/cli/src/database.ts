import { setTimeout as sleep } from "node:timers/promises";
import { connect, type Database, isOutage, migrate } from "@cupel/db";
import { startPostgres } from "@cupel/embedded-stores";
import { databaseUrl, dataDir, SetupError } from "@cupel/runtime";
import { runningInstance } from "./instance.ts";

/** The database of a running instance, waiting for one that is still starting. */
async function instanceDatabase(dir: string): Promise<string | undefined> {
  for (let instance = runningInstance(dir); instance; instance = runningInstance(dir)) {
    if (instance.databaseUrl) return instance.databaseUrl;
    await sleep(200);
  }
  return undefined;
}

/** Runs an operator's command on DATABASE_URL, else on the running instance, else on the data folder's own Postgres. */
export async function withDatabase<T>(work: (db: Database) => Promise<T>): Promise<T> {
  const dir = dataDir(process.env);
  const known = databaseUrl(process.env) ?? (await instanceDatabase(dir));
  const borrowed = known ? undefined : await startPostgres({ dir, install: false, say: console.error });
  const url = known ?? borrowed?.url ?? "";
  const db = connect(url);
  try {
    await migrate(url);
    return await work(db);
  } catch (error) {
    throw isOutage(error) ? new SetupError("Postgres is unreachable. Check DATABASE_URL, or run `cupel up`.") : error;
  } finally {
    await db.close();
    await borrowed?.stop();
  }
}
