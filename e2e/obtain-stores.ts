import { createHash } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { obtainProgram, startPostgres } from "@cupel/embedded-stores";

const CACHE = fileURLToPath(new URL("../node_modules/.cache/", import.meta.url));
const SOCKETS = [
  "/var/run/docker.sock",
  join(homedir(), ".docker/run/docker.sock"),
  join(process.env.XDG_RUNTIME_DIR ?? "/run", "docker.sock"),
];
const options = { install: true, say: console.error };

/** The library takes a second to load, so it is asked only where there is a sign of Docker. */
async function dockerRuns() {
  if (!process.env.DOCKER_HOST && !SOCKETS.some((socket) => existsSync(socket))) return false;
  return (await import("@cupel/testing/containers")).engineRuns();
}

/** An empty cluster for the tests to copy, kept from run to run. */
async function templateFor(program) {
  const template = join(CACHE, `cluster-${createHash("sha256").update(JSON.stringify(program)).digest("hex")}`);
  if (existsSync(template)) return template;
  mkdirSync(CACHE, { recursive: true });
  const dir = mkdtempSync(join(CACHE, "draft-"));
  await (await startPostgres({ ...options, dir })).stop();
  // A test may kill the server, but never the machine.
  appendFileSync(join(dir, "postgres/data/postgresql.auto.conf"), "fsync = off\n");
  if (existsSync(template)) rmSync(dir, { recursive: true });
  else renameSync(dir, template);
  return template;
}

/** Once before all tests, so that two test files never install the same store at the same time. */
export default async function obtainStores() {
  process.env.CUPEL_TEST_STORES ??= (await dockerRuns()) ? "containers" : "local";
  await obtainProgram({ kind: "redis" }, options);
  process.env.CUPEL_TEST_TEMPLATE = await templateFor(await obtainProgram({ kind: "postgres" }, options));
}
