import { CupelError, unavailable, unscannable } from "@cupel/contract";
import type { Corpus } from "@cupel/corpus";
import {
  type AnalyzeJob,
  type Blobs,
  type Bundles,
  type DigestIndex,
  errorOf,
  type Queues,
  type ScanResult,
} from "@cupel/pipeline";
import { type AnalysisCache, cacheKey, digestOfParts } from "./cache.ts";
import { type Examination, examine } from "./examine.ts";
import { buildReport } from "./report.ts";
import type { SandboxPool } from "./sandbox/pool.ts";
import type { Circumstances, Inspection } from "./sandbox/protocol.ts";

export interface AnalyzerParts {
  queues: Queues;
  bundles: Bundles;
  blobs: Blobs;
  digests: DigestIndex;
  cache: AnalysisCache;
  corpus: Corpus;
  pool: Pick<SandboxPool, "use">;
}

type Match = Awaited<ReturnType<Corpus["matchArtifact"]>>;

interface Judged {
  examination?: Examination;
  match: Match;
}

const matchOf = ({ corpus }: AnalyzerParts, { origin }: AnalyzeJob, inspection?: Inspection): Promise<Match> =>
  corpus.matchArtifact({
    identity: origin.identity,
    publisherIds: origin.publisherIds,
    traces: inspection?.traces,
    carried: inspection?.carried,
  });

/** Undefined when neither the bytes nor a cached analysis of them is there. */
async function judgeBytes(analyzer: AnalyzerParts, job: AnalyzeJob, fuzzy: boolean): Promise<Judged | undefined> {
  const { blobs, cache, digests, pool } = analyzer;
  const { ticket, origin, cargo } = job;
  const { anomalies, registryManifest } = origin;
  const circumstances: Circumstances = { kind: origin.target.type, depth: ticket.depth, anomalies, registryManifest };
  const parts = cargo && (await blobs.get(cargo));

  // A small text is analyzed sooner than it is looked up.
  const digest = job.digest ?? (parts && cargo?.lease ? digestOfParts(parts) : undefined);
  const key = digest && cacheKey(digest, circumstances);
  const indexDigest = async (): Promise<void> =>
    void (job.digest && cargo && (await digests.add(job.digest, ticket.depth)));
  const cached = key && (await cache.get(key, fuzzy));
  if (cached) {
    const [match] = await Promise.all([matchOf(analyzer, job, cached.inspection), indexDigest()]);
    return { examination: cached, match };
  }
  if (!parts) return undefined;

  let matching: Promise<Match> | undefined;
  const matchOnce = (inspection: Inspection): Promise<Match> => (matching ??= matchOf(analyzer, job, inspection));
  const task = { ...circumstances, parts, fuzzy, deadline: ticket.deadline };
  const examination = await examine(pool, task, async (opened) => (await matchOnce(opened)).knownBad.matched === true);
  const match = await matchOnce(examination.inspection);
  // A match called the rules off, so that analysis is not whole.
  if (key && !match.knownBad.matched && (await cache.put(key, examination))) await indexDigest();
  return { examination, match };
}

/** A listed package is malicious even when it cannot be downloaded or opened. */
async function judge(analyzer: AnalyzerParts, job: AnalyzeJob): Promise<Judged | undefined> {
  try {
    if (job.failure) throw errorOf(job.failure);
    const fuzzy = analyzer.corpus.hadFuzzyDigests;
    const judged = await judgeBytes(analyzer, job, fuzzy);
    // The match itself may bring the news that TLSH is now worth computing.
    const isOutdated = !fuzzy && analyzer.corpus.hadFuzzyDigests && judged?.match.knownBad.matched === null;
    return isOutdated ? await judgeBytes(analyzer, job, true) : judged;
  } catch (error) {
    if (!(error instanceof CupelError) || !job.origin.identity) throw error;
    const match = await matchOf(analyzer, job);
    if (!match.knownBad.matched) throw error;
    return { match };
  }
}

/** At depth `lookup` the match is the whole answer, so there must have been something to match against. */
async function assertLookupHolds(
  { corpus }: AnalyzerParts,
  { origin }: AnalyzeJob,
  { knownBad }: Match,
): Promise<void> {
  if (knownBad.matched) return;
  const { ready, reason } = knownBad.matched === null ? await corpus.state() : { ready: true, reason: undefined };
  if (!ready) throw unavailable("corpus_unavailable", `A lookup needs the advisory corpus. ${reason}`);
  const blocked = origin.anomalies.find(({ kind }) => kind === "hub_blocked");
  if (blocked) throw unscannable("blocked_upstream", blocked.detail);
}

async function rememberHash({ corpus }: AnalyzerParts, { origin }: AnalyzeJob, inspection?: Inspection): Promise<void> {
  const { identity } = origin;
  if (!identity?.version || origin.private || !inspection?.multiFile) return;
  await corpus.rememberPackageHash({ ...identity, version: identity.version }, inspection.targetHash);
}

async function decide(analyzer: AnalyzerParts, job: AnalyzeJob): Promise<ScanResult | undefined> {
  const { ticket, origin } = job;
  const judged = await judge(analyzer, job);
  if (!judged) return undefined;
  const { examination, match } = judged;
  if (ticket.depth === "lookup") await assertLookupHolds(analyzer, job, match);
  await rememberHash(analyzer, job, examination?.inspection);
  const { scanId, depth } = ticket;
  return {
    report: buildReport({
      scanId,
      depth,
      origin,
      examination,
      knownBad: match.knownBad,
      indicatorFindings: match.findings,
    }),
    private: origin.private,
    integrity: origin.integrity,
    fileHashes: origin.fileHashes,
    corpusSyncedAt: match.syncedAt,
    comparison: ticket.forComparison
      ? {
          profile: examination?.analysis?.profile,
          toolFields: examination?.inspection.toolFields ?? examination?.analysis?.toolFields,
        }
      : undefined,
  };
}

/** The analyze step: hash, match, run the rules, decide, and pass the report on to be signed. */
export async function analyzeJob(analyzer: AnalyzerParts, job: AnalyzeJob): Promise<void> {
  const { queues, bundles, blobs } = analyzer;
  const { ticket, cargo, refetch } = job;
  try {
    const result = await decide(analyzer, job);
    if (result) await bundles.send({ ticket, result });
    else if (refetch) await queues.send("fetch", { ticket, target: refetch, fresh: true }, 1);
    else throw unavailable("artifact_lost", "The artifact was lost on its way to the analyzer. Try again.");
  } finally {
    if (cargo) await blobs.release(cargo);
  }
}
