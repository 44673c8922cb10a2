import { setTimeout as sleep } from "node:timers/promises";
import type { ApiKey } from "@cupel/billing";
import { CupelError, LIMITS, MiB, type PackageId, unavailable } from "@cupel/contract";
import { packageRef, packageTarget } from "@cupel/ecosystems";
import { RULES_VERSION } from "@cupel/engine/catalog";
import { Semaphore } from "@cupel/http";
import type { Redis, ScanResult } from "@cupel/pipeline";
import { newScanId, runScan, type Scanner } from "@cupel/scans";
import { LRUCache } from "lru-cache";
import { verdictLookups } from "./metrics.ts";
import { Once } from "./once.ts";
import { type Digest, digestOfHex } from "./upstream.ts";

/** A scan's minute runs while it is queued, so an install's other scans wait here instead. */
const SCANS_PER_KEY = 12;
const REMEMBERED_BYTES = 32 * MiB;
const REMEMBERED_MS = 3_600_000;
/** A scan that took this long may have been cut short by load, so it is kept only for those who try again. */
const SLOW_MS = LIMITS.scanMs / 2;
const BRIEFLY_MS = 120_000;
const CLAIM_MS = 3000;

/** The 422s that say nothing about the file itself. */
const PASSING =
  /^upstream_|^(?:download|fetch)_failed$|_not_found$|^(?:worker_crashed|address_refused|too_many_redirects)$/;

/** One file of a release, as the upstream lists it now. */
export interface Candidate {
  id: PackageId;
  /** Which of a PyPI release's files. */
  file?: string;
  listed?: Digest;
  /** Whether the operator's login may be used for it. */
  allowPrivate: boolean;
}

export interface Verdict {
  result?: ScanResult;
  /** Why the file can have no report, as when it is too large or is no archive. */
  fault?: string;
  /** Of the bytes that were judged. */
  digest?: Digest;
  /** By key: the copy of the report that was stored for it. */
  reports: Map<string, Promise<{ scanId: string; url: string } | undefined>>;
}

function judgedDigest({ fileHashes: [sha256] = [], integrity }: ScanResult): Digest | undefined {
  return sha256 ? digestOfHex("sha256", sha256) : integrity;
}

const keyOf = ({ id, file, listed, allowPrivate }: Candidate, revision: string): string =>
  [revision, id.ecosystem, packageRef(id), file, listed, allowPrivate].join(" ");

/**
 * Verdicts from the pipeline. One is reused only under the corpus revision, rules and listed digest that it was
 * made for. After a change of any, the release goes through the pipeline again, whose analysis may well be cached.
 */
export class Verdicts {
  private readonly known = new LRUCache<string, Verdict>({
    maxSize: REMEMBERED_BYTES,
    ttl: REMEMBERED_MS,
    sizeCalculation: ({ result }) => 512 + JSON.stringify(result ?? "").length,
  });
  private readonly scanning = new Once<Verdict>();
  private readonly windows = new Map<string, Semaphore>();

  constructor(
    private readonly scanner: Scanner,
    private readonly redis: Redis,
  ) {}

  /** The scan goes on when its caller leaves, so that a client that tries again finds it further along. */
  of(candidate: Candidate, key: ApiKey, revision: string): Promise<Verdict> {
    const name = keyOf(candidate, revision);
    const known = this.known.get(name);
    verdictLookups.inc({ result: known ? "hit" : "miss" });
    if (known) return Promise.resolve(known);
    return this.scanning.run(name, () => this.inWindow(key, () => this.make(name, candidate, key)));
  }

  forget(candidate: Candidate, revision: string): void {
    this.known.delete(keyOf(candidate, revision));
  }

  /** A batch's urgency: ahead of audits, and behind a waiting agent. */
  scan({ id, file, allowPrivate }: Candidate, key: ApiKey): Promise<ScanResult> {
    const subject = { fetch: { ...packageTarget(id), choice: file ? { files: [file] } : undefined } };
    const order = { scanId: newScanId(), subject, allowPrivate, caller: { id: key.id } };
    return runScan(this.scanner, { ...order, depth: "full", urgency: "batch" });
  }

  private async make(name: string, candidate: Candidate, key: ApiKey): Promise<Verdict> {
    const started = Date.now();
    const verdict: Verdict = await this.alone(candidate, () => this.scan(candidate, key)).then(
      (result) => ({ result, digest: judgedDigest(result), reports: new Map() }),
      (error: unknown) => {
        if (!(error instanceof CupelError) || error.status !== 422) throw error;
        if (PASSING.test(error.code)) throw unavailable(error.code, error.message);
        return { fault: error.message, reports: new Map() };
      },
    );
    const report = verdict.result?.report;
    if (report?.known_bad.matched === null) throw unavailable("not_checked", report.risk_summary);
    // Analyzers of another release are at work during an upgrade.
    if (report && report.rules_version !== RULES_VERSION) return verdict;
    const isFirm = report && Date.now() - started < SLOW_MS;
    this.known.set(name, verdict, { ttl: isFirm ? REMEMBERED_MS : BRIEFLY_MS });
    return verdict;
  }

  private async inWindow<T>({ id }: ApiKey, work: () => Promise<T>): Promise<T> {
    const window = this.windows.get(id) ?? new Semaphore(SCANS_PER_KEY);
    this.windows.set(id, window);
    const leave = await window.acquire(AbortSignal.timeout(2 * LIMITS.scanMs));
    return work().finally(() => {
      leave();
      if (window.idle) this.windows.delete(id);
    });
  }

  /** Waits while another gate scans the file, so that its analysis serves this one too. A dead gate's claim lapses. */
  private async alone<T>({ id, file }: Candidate, work: () => Promise<T>): Promise<T> {
    const claim = `cupel:gate:scanning:${id.ecosystem}:${packageRef(id)}:${file ?? ""}`;
    const take = (): Promise<unknown> => this.redis.set(claim, "", "PX", CLAIM_MS, "NX").catch(() => "no Redis");
    while (!(await take())) await sleep(50);
    const renewal = setInterval(() => this.redis.pexpire(claim, CLAIM_MS).catch(() => {}), CLAIM_MS / 3);
    return work().finally(() => {
      clearInterval(renewal);
      this.redis.del(claim).catch(() => {});
    });
  }
}
