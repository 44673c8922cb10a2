import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chmodSync, chownSync, existsSync, mkdirSync, openSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { readIfPresent, SetupError, writeSecret } from "@cupel/runtime";
import postgres from "postgres";
import { dockerRun } from "./installers/docker.ts";
import type { Store, StoreOptions } from "./kinds.ts";
import { freePort, isRoot, run } from "./machine.ts";
import { obtainProgram } from "./obtain.ts";
import { Server, type ServerPlan } from "./server.ts";

type Account = NonNullable<ServerPlan["account"]>;

/** Postgres refuses to run as root. */
async function unprivilegedAccount(): Promise<Account> {
  for (const name of ["postgres", "nobody"]) {
    const [uid, gid] = await Promise.all(["-u", "-g"].map((flag) => run("id", [flag, name]).then(Number, () => 0)));
    if (uid && gid) return { uid, gid };
  }
  return { uid: 65_534, gid: 65_534 };
}

/** How the Postgres programs are started, and what they call our folder. */
interface Launcher extends Pick<ServerPlan, "env" | "account" | "descriptor"> {
  home: string;
  listen: string;
  command(program: "initdb" | "postgres", args: string[]): string[];
}

async function launcher(home: string, port: number, options: StoreOptions): Promise<Launcher> {
  const major = Number(readIfPresent(join(home, "data/PG_VERSION"))) || undefined;
  const program = await obtainProgram({ kind: "postgres", major }, options);
  const owner = statSync(home);
  const account = isRoot() ? (owner.uid ? { uid: owner.uid, gid: owner.gid } : await unprivilegedAccount()) : undefined;
  // Also mends a folder that root restored from a backup.
  if (account && owner.uid === 0) await run("chown", ["-R", `${account.uid}:${account.gid}`, home]);

  if ("image" in program) {
    const { uid, gid } = account ?? owner;
    // initdb insists that its user has a name.
    const passwd = join(options.dir, "postgres.passwd");
    writeSecret(passwd, `postgres:x:${uid}:${gid}::/store:/bin/sh\n`);
    chmodSync(passwd, 0o644);
    const docker = [...dockerRun(home, port, `${uid}:${gid}`), "--volume", `${passwd}:/etc/passwd:ro`];
    return {
      home: "/store",
      listen: "*",
      env: process.env,
      command: (name, args) => [...docker, "--entrypoint", name, program.image, ...args],
    };
  }

  // Root's data folder is usually closed to other accounts. Handing Postgres the open folder lets it reach
  // its own files and nothing else, and keeps everything that an instance stores in one place.
  const descriptor = account && existsSync("/proc/self/fd") ? openSync(home, "r") : undefined;
  return {
    home: descriptor === undefined ? home : "/proc/self/fd/3",
    listen: "127.0.0.1",
    env: { PATH: process.env.PATH, LC_ALL: "C", ...program.env },
    account,
    descriptor,
    command: (name, args) => [join(dirname(program.binary), name), ...args],
  };
}

/** Builds the cluster under another name first, so that an interrupted start leaves nothing half made. */
async function initialise(home: string, password: string, launch: Launcher): Promise<void> {
  const passwordFile = join(home, "initial-password");
  rmSync(join(home, "draft"), { recursive: true, force: true });
  writeSecret(passwordFile, password);
  if (isRoot()) chownSync(passwordFile, statSync(home).uid, statSync(home).gid);
  const [command = "", ...args] = launch.command("initdb", [
    ...["--pgdata", `${launch.home}/draft`, "--username", "cupel", "--pwfile", `${launch.home}/initial-password`],
    ...["--auth", "scram-sha-256", "--encoding", "UTF8", "--locale", "C"],
  ]);
  const child = spawn(command, args, {
    ...launch.account,
    cwd: "/",
    env: launch.env,
    stdio: ["ignore", "ignore", "pipe", launch.descriptor ?? "ignore"],
  });
  const [complaint, [status]] = await Promise.all([child.stderr ? text(child.stderr) : "", once(child, "close")]);
  rmSync(passwordFile);
  if (status !== 0) throw new SetupError(`Postgres could not create its files in ${home}. It said:\n${complaint}`);
  renameSync(join(home, "draft"), join(home, "data"));
}

async function probe(url: string): Promise<void> {
  const sql = postgres(url, { max: 1, connect_timeout: 5, backoff: () => 0.03 });
  await sql`select 1`.finally(() => sql.end({ timeout: 0 }));
}

/** A private Postgres on a loopback port, behind a password that only the data folder's owner can read. */
export async function startPostgres(options: StoreOptions): Promise<Store> {
  const home = join(options.dir, "postgres");
  mkdirSync(home, { recursive: true, mode: 0o700 });
  const port = await freePort();
  const launch = await launcher(home, port, options);

  const passwordFile = join(options.dir, "postgres.password");
  const password = readIfPresent(passwordFile) ?? randomBytes(24).toString("hex");
  if (!existsSync(join(home, "data"))) {
    writeSecret(passwordFile, password);
    await initialise(home, password, launch);
  }
  writeSecret(join(home, "hba.conf"), "host all all all scram-sha-256\n");
  chmodSync(join(home, "hba.conf"), 0o644);

  const settings = {
    port,
    listen_addresses: launch.listen,
    unix_socket_directories: "",
    hba_file: `${launch.home}/hba.conf`,
    max_connections: 300,
    // At the default, which is for spinning disks, a young table is read whole to find a few dozen ids.
    random_page_cost: 1.1,
  };
  const args = Object.entries(settings).flatMap(([name, value]) => ["-c", `${name}=${value}`]);
  const url = `postgres://cupel:${password}@127.0.0.1:${port}/postgres`;
  const server = new Server({
    ...launch,
    name: "Postgres",
    url,
    command: launch.command("postgres", ["-D", `${launch.home}/data`, ...args]),
    probe: () => probe(url),
    say: options.say,
  });
  await server.start();
  return server;
}
