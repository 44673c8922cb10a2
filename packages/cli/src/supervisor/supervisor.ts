import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { type Health, LIMITS } from "@cupel/contract";
import { plural } from "@cupel/contract/text";
import { type Store, type StoreOptions, startPostgres, startRedis } from "@cupel/embedded-stores";
import {
  address,
  databaseUrl,
  dataDir,
  type Env,
  integerSetting,
  redisUrl,
  type ServiceName,
  SetupError,
  textSetting,
} from "@cupel/runtime";
import { defaultSigningKeyFile, forgetInstance, recordInstance, runningInstance } from "../instance.ts";
import { Child } from "./child.ts";
import { prepare } from "./first-start.ts";
import { chooseGatePort } from "./gate-port.ts";
import { serviceEnv } from "./service-env.ts";

/** The services that callers reach. Each serves its metrics on its own port. */
const FRONTS: ServiceName[] = ["gateway", "gate"];
const WORKER_GRACE_MS = 5000;
const WORKERS_APPEAR_MS = 20_000;

export interface SupervisorOptions {
  env: Env;
  /** Whether missing stores may be obtained. */
  install: boolean;
  /** Whether the services' logs go to stdout. */
  logs: boolean;
  /** Started by a client command, which records the address itself once the corpus is current. */
  temporary?: boolean;
  say(line: string): void;
}

/** The six services and their stores, as child processes of this one. */
export class Supervisor {
  readonly dir: string;
  readonly url: string;
  private readonly stores: Store[] = [];
  private readonly children: Child[] = [];

  constructor(private readonly options: SupervisorOptions) {
    this.dir = dataDir(options.env);
    this.url = address(options.env).localUrl;
  }

  /** Resolves once scans can run; the first advisory sync may still be going. Call `stop` however it ends. */
  async start(): Promise<void> {
    const { env, say, temporary } = this.options;
    const analyzers = integerSetting(env, "CUPEL_ANALYZERS") ?? Math.min(8, availableParallelism());
    const metricsPort = integerSetting(env, "CUPEL_METRICS_PORT");
    const names: ServiceName[] = [
      "gateway",
      "fetcher",
      "signer",
      "advisory-sync",
      ...Array(analyzers).fill("analyzer"),
      "gate",
    ];
    const workers = names.filter((name) => !FRONTS.includes(name)).length;
    const highest = 65_536 - workers;
    if (metricsPort && metricsPort > highest) {
      throw new SetupError(`CUPEL_METRICS_PORT may be ${highest} at most: each worker takes the next port.`);
    }
    const [givenDatabase, givenRedis] = [databaseUrl(env), redisUrl(env)];
    const holder = runningInstance(this.dir);
    if (holder) {
      throw new SetupError(
        `Cupel already runs on ${this.dir} (process ${holder.pid}). Stop it, or set another CUPEL_DATA_DIR.`,
      );
    }
    recordInstance(this.dir, {});

    const database = givenDatabase ?? (await this.embed("Postgres", startPostgres));
    const redis = givenRedis ?? (await this.embed("Redis", startRedis));
    const signingKeyFile = textSetting(env, "CUPEL_SIGNING_KEY") ?? defaultSigningKeyFile(this.dir);
    await prepare(this.dir, database, signingKeyFile);
    const details = { databaseUrl: database, signingKeyFile, issuer: address(env).baseUrl, temporary };
    recordInstance(this.dir, details);

    say(`Starting the gateway, gate, fetcher, signer, advisory-sync and ${plural(analyzers, "analyzer")}`);
    const shared = {
      ...{ ...env, DATABASE_URL: database, REDIS_URL: redis, CUPEL_SIGNING_KEY: signingKeyFile },
      ...{ CUPEL_DATA_DIR: this.dir, CUPEL_GATE_PORT: String(await chooseGatePort(this.dir, env, say)) },
    };
    for (const [index, name] of names.entries()) {
      const own = serviceEnv(name, shared);
      if (metricsPort && !FRONTS.includes(name)) own.CUPEL_METRICS_PORT = String(metricsPort + index - 1);
      this.children.push(new Child(name, { ...this.options, env: own }));
    }
    await Promise.all(this.children.map((child) => child.started));
    await this.workersAppear();
    if (!temporary) recordInstance(this.dir, { ...details, url: this.url });
  }

  /** The gateway and the gate drain first, so that the scans they have accepted still find workers and stores. */
  async stop(): Promise<void> {
    const children = this.children.splice(0);
    const workers = children.filter(({ name }) => !FRONTS.includes(name));
    await Promise.all(children.filter((child) => !workers.includes(child)).map((front) => front.stop(LIMITS.scanMs)));
    await Promise.all(workers.map((worker) => worker.stop(WORKER_GRACE_MS)));
    await Promise.all(this.stores.splice(0).map((store) => store.stop()));
    forgetInstance(this.dir);
  }

  private async embed(name: string, start: (options: StoreOptions) => Promise<Store>): Promise<string> {
    this.options.say(`Starting a private ${name}`);
    const store = await start({ ...this.options, dir: this.dir });
    this.stores.push(store);
    return store.url;
  }

  private async workersAppear(): Promise<void> {
    for (const limit = Date.now() + WORKERS_APPEAR_MS; Date.now() < limit; await sleep(50)) {
      const health = await readHealth(this.url).catch(() => undefined);
      if (health && Object.values(health.workers).every((count) => count > 0)) return;
    }
    throw new SetupError("The workers could not reach Redis. Check REDIS_URL, or unset it to get a private one.");
  }
}

export const readHealth = async (url: string): Promise<Health> =>
  (await fetch(`${url}/v1/health`)).json() as Promise<Health>;
