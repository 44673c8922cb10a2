import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connect } from "@cupel/db";
import { freePort } from "@cupel/embedded-stores";
import { until } from "./until.ts";

export interface Pooler {
  url: string;
  close(): Promise<void>;
}

/** Debian keeps it outside an ordinary user's PATH. */
const PATH = `${process.env.PATH}:/usr/sbin`;

/** The real PgBouncer in transaction mode, with far fewer server connections than it will have clients. */
export async function startPgBouncer(databaseUrl: string): Promise<Pooler> {
  const server = new URL(databaseUrl);
  const port = await freePort();
  const dir = mkdtempSync(join(tmpdir(), "cupel-pooler-"));
  chmodSync(dir, 0o755);
  const settings = [
    "[databases]",
    `${server.pathname.slice(1)} = host=${server.hostname} port=${server.port} user=${server.username} password=${server.password}`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "auth_type = any",
    "pool_mode = transaction",
    "default_pool_size = 4",
    // Each transaction then gets another server connection than the last, so nothing can rely on a session.
    "server_round_robin = 1",
    ...(process.getuid?.() === 0 ? ["user = nobody"] : []),
  ];
  writeFileSync(join(dir, "pgbouncer.ini"), settings.join("\n"));
  const child = spawn("pgbouncer", [join(dir, "pgbouncer.ini")], { env: { PATH }, stdio: "ignore" });
  await once(child, "spawn");
  const url = Object.assign(new URL(databaseUrl), { hostname: "127.0.0.1", port }).href;
  const db = connect(url, { max: 1 });
  await until(() => db.sql`select 1`.catch(() => false), "PgBouncer to listen");
  await db.close();
  return {
    url,
    async close() {
      child.kill("SIGKILL");
      await once(child, "close");
      rmSync(dir, { recursive: true, force: true });
    },
  };
}
