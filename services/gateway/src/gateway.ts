import { type ApiKey, findKeys, Till } from "@cupel/billing";
import { Corpus } from "@cupel/corpus";
import { type Database, openDatabase } from "@cupel/db";
import { LockfileReader } from "@cupel/lockfiles";
import { howToGetCredits, Payments } from "@cupel/payments";
import { briefly, openRedis, type Redis } from "@cupel/pipeline";
import { RateLimits } from "@cupel/rate-limits";
import { coalesce, type Logger, type ServiceContext } from "@cupel/runtime";
import { Dispatcher } from "@cupel/scans";
import { Traffic } from "./http/traffic.ts";
import { type GatewaySettings, gatewaySettings } from "./settings.ts";

/** Everything that a route may use. */
export interface Gateway {
  settings: GatewaySettings;
  log: Logger;
  db: Database;
  redis: Redis;
  corpus: Corpus;
  lockfiles: LockfileReader;
  dispatcher: Dispatcher;
  till: Till;
  payments: Payments;
  limits: RateLimits;
  traffic: Traffic;
  findKey(secret: string): Promise<ApiKey | undefined>;
}

export async function openGateway(context: ServiceContext): Promise<Gateway> {
  const { env, log, onStop } = context;
  const settings = gatewaySettings(env);
  const redis = openRedis(context, "fail-fast");
  const db = await openDatabase(context, { max: 16 });
  await briefly(redis);
  const dispatcher = new Dispatcher(redis, { ...settings, issuer: settings.baseUrl });
  onStop(() => dispatcher.close());
  const corpus = new Corpus(db, { maxAgeSeconds: settings.corpusMaxAgeSeconds });
  corpus.warm().catch(() => {});
  const lockfiles = new LockfileReader();
  onStop(() => lockfiles.close());
  return {
    settings,
    log,
    db,
    redis,
    corpus,
    lockfiles,
    dispatcher,
    till: new Till(db, { keepsReports: settings.reportKeepDays > 0, howToGetCredits: howToGetCredits(settings) }),
    payments: await Payments.open({ settings, db, redis, log }),
    limits: new RateLimits(redis, settings.rateLimitFactor),
    traffic: new Traffic(),
    findKey: coalesce((secrets: string[]) => findKeys(db, secrets)),
  };
}
