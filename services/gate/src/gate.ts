import { Till } from "@cupel/billing";
import { Corpus } from "@cupel/corpus";
import { type Database, openDatabase } from "@cupel/db";
import { Network } from "@cupel/http";
import { LockfileReader } from "@cupel/lockfiles";
import { briefly, openRedis } from "@cupel/pipeline";
import { RateLimits } from "@cupel/rate-limits";
import type { Logger, ServiceContext } from "@cupel/runtime";
import { Dispatcher } from "@cupel/scans";
import { Callers } from "./callers.ts";
import { PolicyFile } from "./policy-file.ts";
import { Records } from "./records.ts";
import { type GateSettings, gateSettings } from "./settings.ts";
import { Shelf } from "./shelf.ts";
import { Verdicts } from "./verdicts.ts";

/** Everything that a route may use. */
export interface Gate {
  settings: GateSettings;
  log: Logger;
  db: Database;
  corpus: Corpus;
  network: Network;
  policy: PolicyFile;
  shelf: Shelf;
  verdicts: Verdicts;
  till: Till;
  callers: Callers;
  records: Records;
  limits: RateLimits;
  lockfiles: LockfileReader;
}

export async function openGate(context: ServiceContext): Promise<Gate> {
  const { env, log, onStop } = context;
  const settings = await gateSettings(env);
  const policy = new PolicyFile(settings.policy, log);
  const redis = openRedis(context, "fail-fast");
  const db = await openDatabase(context, { max: 8 });
  await briefly(redis);
  // The gate only names what is to be fetched, and sends no bytes.
  const dispatcher = new Dispatcher(redis, { ...settings, issuer: settings.baseUrl, blobBudgetBytes: 0 });
  onStop(() => dispatcher.close());
  const corpus = new Corpus(db, { maxAgeSeconds: settings.corpusMaxAgeSeconds });
  corpus.warm().catch(() => {});
  const lockfiles = new LockfileReader();
  onStop(() => lockfiles.close());
  const howToGetCredits = `Each new release costs one. See ${settings.baseUrl}/buy, or ask this service's operator.`;
  const till = new Till(db, { keepsReports: settings.keepsReports, howToGetCredits });
  return {
    ...{ settings, log, db, corpus, policy, till, lockfiles },
    network: new Network({}),
    shelf: new Shelf(settings.shelf.dir, settings.shelf.bytes),
    verdicts: new Verdicts({ dispatcher, till, log }, redis),
    callers: new Callers(db, redis),
    records: new Records(db),
    limits: new RateLimits(redis, settings.rateLimitFactor),
  };
}
