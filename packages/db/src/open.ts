import { setTimeout as sleep } from "node:timers/promises";
import { databaseUrl, required, type ServiceContext } from "@cupel/runtime";
import { type ConnectOptions, connect, type Database } from "./connect.ts";
import { migrate } from "./migrate.ts";
import { isOutage } from "./outage.ts";

/** A service's database: waits for Postgres, migrates, and closes at shutdown. */
export async function openDatabase({ env, log, onStop }: ServiceContext, options?: ConnectOptions): Promise<Database> {
  const url = required(databaseUrl(env), "DATABASE_URL");
  for (;;) {
    try {
      await migrate(url);
      break;
    } catch (err) {
      if (!isOutage(err)) throw err;
      log.warn({ err }, "waiting for Postgres");
      await sleep(1000);
    }
  }
  const db = connect(url, options);
  onStop(() => db.close());
  return db;
}
