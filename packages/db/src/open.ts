import { setTimeout as sleep } from "node:timers/promises";
import { databaseUrl, required, type ServiceContext } from "@cupel/runtime";
import { sql } from "drizzle-orm";
import { type ConnectOptions, connect, type Database, DIRECT } from "./connect.ts";
import { migrate } from "./migrate.ts";
import { isOutage } from "./outage.ts";

/** A pooler makes up the process id that it gives its clients, and may not keep their prepared statements. */
async function isDirect(url: string): Promise<boolean> {
  const db = connect(url, { max: 1 });
  try {
    const answer = await db.execute(sql`select pg_backend_pid() as pid`);
    return answer[0]?.pid === answer.state.pid;
  } finally {
    await db.close();
  }
}

/** A service's database: waits for Postgres, migrates, and closes at shutdown. */
export async function openDatabase({ env, log, onStop }: ServiceContext, options?: ConnectOptions): Promise<Database> {
  const url = required(databaseUrl(env), "DATABASE_URL");
  for (;;) {
    try {
      await migrate(url);
      const db = connect(url, { ...((await isDirect(url)) && DIRECT), ...options });
      onStop(() => db.close());
      return db;
    } catch (err) {
      if (!isOutage(err)) throw err;
      log.warn({ err }, "waiting for Postgres");
      await sleep(1000);
    }
  }
}
