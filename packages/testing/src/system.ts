import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { generateSigningKey, writeSigningKey } from "@cupel/attestation";
import { createKey, type NewKey } from "@cupel/billing";
import { freePort } from "@cupel/embedded-stores";
import { type Env, entryPath, SERVICES, type ServiceName } from "@cupel/runtime";
import { type Api, apiAt } from "./api.ts";
import { type StoresOptions, startTestStores, type TestStores } from "./stores.ts";
import { until } from "./until.ts";

const FOR_SCANS = SERVICES.filter((name) => name !== "gate");

/** Every outside service, pointed at nothing, so that a test reaches only the stand-ins that it starts. */
export async function offlineEnv(dir: string): Promise<Env> {
  const nowhere = `http://127.0.0.1:${await freePort()}`;
  const upstreams = [
    "NPM_REGISTRY",
    "PYPI_URL",
    "GITHUB_API_URL",
    "CLAWHUB_URL",
    "X402_FACILITATOR_URL",
    "STRIPE_API_URL",
  ];
  return {
    PATH: process.env.PATH,
    HOME: process.env.HOME,
    CUPEL_CACHE_DIR: process.env.CUPEL_CACHE_DIR,
    XDG_CACHE_HOME: process.env.XDG_CACHE_HOME,
    CUPEL_DATA_DIR: dir,
    CUPEL_PORT: String(await freePort()),
    CUPEL_GATE_PORT: String(await freePort()),
    CUPEL_OSV_URL: pathToFileURL(join(dir, "no-advisories")).href,
    ...Object.fromEntries(upstreams.map((name) => [`CUPEL_${name}`, nowhere])),
  };
}

export interface CommandResult {
  status: number;
  stdout: string;
  stderr: string;
}

/** Runs the built `cupel` bin to its end. */
export const runCupel = (args: string[], env: Env, cwd?: string): Promise<CommandResult> =>
  new Promise((resolve) => {
    execFile(
      process.execPath,
      [entryPath("cupel"), ...args],
      { env, cwd, maxBuffer: 1 << 28 },
      (error, stdout, stderr) => resolve({ status: error ? Number(error.code ?? -1) : 0, stdout, stderr }),
    );
  });

export interface Service {
  name: ServiceName;
  process: ChildProcess;
  /** Sends the signal and waits for the exit code. */
  kill(signal?: NodeJS.Signals): Promise<number | null>;
}

export interface System extends Api {
  stores: TestStores;
  env: Env;
  /** Every line that any service has written. */
  logs: string[];
  /** The live processes. */
  services: Service[];
  /** Starts one more process, and waits until it has started. A second gateway needs its own CUPEL_PORT. */
  spawn(name: ServiceName, env?: Env): Promise<Service>;
  /** Stops every process of a service. */
  kill(name: ServiceName, signal?: NodeJS.Signals): Promise<void>;
  /** Waits for `/v1/ready`. */
  ready(): Promise<void>;
  /** A new operator key: unmetered, unless it is given credits. */
  key(options?: Partial<NewKey>): Promise<string>;
  cupel(args: string[], options?: { env?: Env; cwd?: string }): Promise<CommandResult>;
  close(): Promise<void>;
}

export interface SystemOptions extends Pick<StoresOptions, "local"> {
  /** Added to settings that reach no outside service and all but lift the rate limits. */
  env?: Env;
  /** By default, one of each but the gate. With fewer, nothing waits for `/v1/ready`. */
  services?: readonly ServiceName[];
  keepLogs?: boolean;
}

/** The built services as separate processes, on a Postgres and a Redis of their own. */
export async function startSystem({
  env: given,
  services: names = FOR_SCANS,
  keepLogs = true,
  local,
}: SystemOptions = {}): Promise<System> {
  const stores = await startTestStores({ migrated: false, local });
  const offline = await offlineEnv(stores.dir);
  const url = `http://127.0.0.1:${offline.CUPEL_PORT}`;
  const signingKeyFile = join(stores.dir, "signing.key");
  writeSigningKey(signingKeyFile, await generateSigningKey());
  const env: Env = {
    ...offline,
    DATABASE_URL: stores.databaseUrl,
    REDIS_URL: stores.redisUrl,
    CUPEL_BASE_URL: url,
    CUPEL_SIGNING_KEY: signingKeyFile,
    CUPEL_RATE_LIMIT_FACTOR: "1000000",
    ...given,
  };
  const logs: string[] = [];
  const services: Service[] = [];
  const api = apiAt(url);

  async function spawnService(name: ServiceName, extra: Env = {}): Promise<Service> {
    const child = spawn(process.execPath, [entryPath("cupel"), "service", name], {
      env: { ...env, ...extra },
      stdio: ["ignore", keepLogs ? "pipe" : "ignore", "pipe", "ipc"],
    });
    for (const input of [child.stdout, child.stderr])
      if (input) createInterface({ input }).on("line", (line) => logs.push(line));
    const exit = once(child, "close").then(([code]) => {
      services.splice(services.indexOf(service), 1);
      return code as number | null;
    });
    const kill: Service["kill"] = (signal = "SIGKILL") => {
      child.kill(signal);
      return exit;
    };
    const service: Service = { name, process: child, kill };
    services.push(service);
    if (await Promise.race([once(child, "message"), exit.then(() => undefined)])) return service;
    throw new Error(`The ${name} did not start:\n${logs.slice(-20).join("\n")}`);
  }

  const system: System = {
    ...api,
    stores,
    env,
    logs,
    services,
    spawn: spawnService,
    async kill(name, signal) {
      await Promise.all(services.filter((service) => service.name === name).map((service) => service.kill(signal)));
    },
    async ready() {
      await until(async () => (await api.get("/v1/ready")).status === 200, "the system to be ready", 120_000);
    },
    async key(options = {}) {
      return (
        await createKey(stores.db.sql, { kind: "operator", unmetered: options.credits === undefined, ...options })
      ).secret;
    },
    cupel: (args, options = {}) => runCupel(args, { ...env, ...options.env }, options.cwd),
    async close() {
      await Promise.all(services.map((service) => service.kill()));
      await stores.close();
    },
  };
  try {
    await Promise.all(names.map((name) => spawnService(name)));
    if (FOR_SCANS.every((name) => names.includes(name))) await system.ready();
  } catch (error) {
    await system.close();
    throw error;
  }
  return system;
}
