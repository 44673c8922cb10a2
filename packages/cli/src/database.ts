import { setTimeout as sleep } from "node:timers/promises";
import { connect, type Database, migrate, outageCause, withoutQuery } from "@cupel/db";
import { startPostgres } from "@cupel/embedded-stores";
import { databaseUrl, dataDir, SetupError } from "@cupel/runtime";
import { runningInstance } from "./instance.ts";
import { assertSameInstance } from "./same-instance.ts";

/** The database of a running instance, waiting for one that is still starting. */
async function instanceDatabase(dir: string): Promise<string | undefined> {
  for (let instance = runningInstance(dir); instance; instance = runningInstance(dir)) {
    if (instance.databaseUrl) return instance.databaseUrl;
    await sleep(200);
  }
  return undefined;
}

async function runOn<T>(url: string, work: (db: Database) => Promise<T>): Promise<T> {
  await migrate(url);
  // A sync or an import may be large.
  const db = connect(url, { query_timeout: 600 });
  return work(db).finally(() => db.close());
}

/** Runs an operator's command on DATABASE_URL, else on the running instance, else on the data folder's own Postgres. */
export async function withDatabase<T>(work: (db: Database) => Promise<T>): Promise<T> {
  const dir = dataDir(process.env);
  const known = databaseUrl(process.env) ?? (await instanceDatabase(dir));
  try {
    await assertSameInstance(dir, known);
    if (known) return await runOn(known, work);
    const borrowed = await startPostgres({ dir, install: false, say: console.error });
    return await runOn(borrowed.url, work).finally(() => borrowed.stop());
  } catch (error) {
    const cause = outageCause(error);
    throw cause
      ? new SetupError(`${cause}. Check Postgres and DATABASE_URL, or run \`cupel up\`.`)
      : withoutQuery(error);
  }
}
