import type {
  AttestationLookup,
  AuditList,
  AuditQuote,
  AuditReport,
  AuditStarted,
  BatchReport,
  Comparison,
  Depth,
  Ecosystem,
  ExposureReport,
  Health,
  Jwks,
  KnownBadLookup,
  LockfileCheck,
  LockfileDiff,
  RuleCatalog,
  ScanList,
  ScanReport,
  ShareLink,
  StoredReport,
  Target,
  Usage,
  Verification,
  WatchCreated,
  WatchDeleted,
  WatchList,
  WatchReport,
} from "@cupel/contract";
import { type Call, type ClientOptions, perform } from "./transport.ts";

export { CupelApiError } from "./errors.ts";
export type { ClientOptions } from "./transport.ts";

/** A package with what its lockfile says of it. */
export interface ListedPackage {
  name: string;
  version: string;
  ecosystem?: Ecosystem;
  /** npm's digest of the tarball. */
  integrity?: string;
  /** The digests of a PyPI release's files, each as `sha256:HEX`. */
  hashes?: string[];
  /** The PyPI files to scan, by name or by the platforms that they are for. */
  files?: string[];
  platforms?: string[];
  /** The chain of names that brought it in, and the workspace where that starts. */
  via?: string[];
  workspace?: string;
  line?: number;
}

/** A lockfile or SBOM as text or bytes, or a list of `name@version` and `name==version`. */
export type Packages = string | Uint8Array | { packages: (string | ListedPackage)[] };

export interface PaidOptions {
  /** A random one by default, which makes this call's own retries free. Give one to make a later repeat free too. */
  idempotencyKey?: string;
}

export interface ScanOptions extends PaidOptions {
  depth?: Depth;
}

export interface NamedOptions extends PaidOptions {
  /** What lists call it. */
  name?: string;
}

export interface PlatformOptions {
  /** Of each PyPI release, scan the sdist and the wheels for these, such as `linux-x86_64-cp312`. */
  platforms?: string[];
}

export interface PageOptions {
  limit?: number;
  cursor?: string;
}

type Body = Pick<Call, "json" | "raw">;

const bodyOf = (input: Packages): Body =>
  typeof input === "string" || input instanceof Uint8Array ? { raw: input } : { json: input };

function queryOf(parameters: object): string {
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined);
  return given.length > 0 ? `?${new URLSearchParams(given)}` : "";
}

const scanPath = (id: string): string => `v1/scans/${encodeURIComponent(id)}`;

const watchPath = (id: string): string => `v1/watch/${encodeURIComponent(id)}`;

const auditPath = (id: string): string => `v1/audits/${encodeURIComponent(id)}`;

/** Each method resolves to the route's reply, or rejects with a `CupelApiError`. */
export class CupelClient {
  // A private field, so that logging a client does not show its key.
  readonly #options: ClientOptions;

  constructor(options: ClientOptions) {
    this.#options = options;
  }

  checkLockfile(lockfile: Packages): Promise<LockfileCheck> {
    return this.#post("v1/lockfile", "all_clear", bodyOf(lockfile));
  }

  diffLockfiles(base: string, head: string): Promise<LockfileDiff> {
    return this.#post("v1/lockfile/diff", "all_clear", { json: { base, head } });
  }

  scan(target: Target, options: ScanOptions = {}): Promise<ScanReport> {
    return this.#buy("v1/scan", "verdict", { json: { target, depth: options.depth } }, options);
  }

  /** Uploads a tar, tar.gz or zip. */
  scanArchive(archive: Uint8Array, options: ScanOptions = {}): Promise<ScanReport> {
    return this.#buy(`v1/scan/archive?depth=${options.depth ?? "full"}`, "verdict", { raw: archive }, options);
  }

  scanBatch(lockfile: Packages, options: PaidOptions & PlatformOptions = {}): Promise<BatchReport> {
    return this.#buy(
      `v1/scan/batch${queryOf({ platform: options.platforms?.join(",") })}`,
      "results",
      bodyOf(lockfile),
      options,
    );
  }

  compare(base: Target, head: Target, options: PaidOptions = {}): Promise<Comparison> {
    return this.#buy("v1/compare", "changes", { json: { base, head } }, options);
  }

  quoteAudit(lockfile: Packages): Promise<AuditQuote> {
    return this.#post("v1/audits?dry_run=true", "cost_credits", bodyOf(lockfile));
  }

  startAudit(lockfile: Packages, options: NamedOptions & PlatformOptions = {}): Promise<AuditStarted> {
    const query = queryOf({ name: options.name, platform: options.platforms?.join(",") });
    return this.#buy(`v1/audits${query}`, "audit_id", bodyOf(lockfile), options);
  }

  /** One page of results. A `limit` of 0 gives the progress alone. */
  readAudit(id: string, { limit = 100, cursor }: PageOptions = {}): Promise<AuditReport> {
    return this.#get(auditPath(id) + queryOf({ limit, cursor }), "audit_id");
  }

  resumeAudit(id: string): Promise<AuditReport> {
    return this.#post(`${auditPath(id)}/resume`, "audit_id", {});
  }

  /** `purge` also deletes it. */
  cancelAudit(id: string, { purge }: { purge?: boolean } = {}): Promise<AuditReport> {
    return this.#delete(auditPath(id) + queryOf({ purge }), "audit_id");
  }

  listAudits(page: PageOptions = {}): Promise<AuditList> {
    return this.#get(`v1/audits${queryOf(page)}`, "audits");
  }

  /** A report that this key has paid for, free. */
  readScan(id: string): Promise<StoredReport> {
    return this.#get(scanPath(id), "verdict");
  }

  /** `standalone` leaves out the scans of audits. */
  listScans(page: PageOptions & { standalone?: boolean } = {}): Promise<ScanList> {
    return this.#get(`v1/scans${queryOf(page)}`, "scans");
  }

  /** Makes a read-only link, in place of any earlier one. */
  shareScan(id: string): Promise<ShareLink> {
    return this.#post(`${scanPath(id)}/share`, "url", {});
  }

  unshareScan(id: string): Promise<ShareLink> {
    return this.#delete(`${scanPath(id)}/share`, "url");
  }

  shareAudit(id: string): Promise<ShareLink> {
    return this.#post(`${auditPath(id)}/share`, "url", {});
  }

  unshareAudit(id: string): Promise<ShareLink> {
    return this.#delete(`${auditPath(id)}/share`, "url");
  }

  createWatch(lockfile: Packages, options: NamedOptions = {}): Promise<WatchCreated> {
    return this.#buy(`v1/watch${queryOf({ name: options.name })}`, "watch_id", bodyOf(lockfile), options);
  }

  /** Unless it only peeks, a read acknowledges `newly_malicious`. The key that made a watch needs no token. */
  readWatch(id: string, { watchToken, peek }: { watchToken?: string; peek?: boolean } = {}): Promise<WatchReport> {
    return perform(
      { method: "GET", path: watchPath(id) + queryOf({ peek }), expect: "watch_id", watchToken },
      this.#options,
    );
  }

  deleteWatch(id: string, { watchToken }: { watchToken?: string } = {}): Promise<WatchDeleted> {
    return perform({ method: "DELETE", path: watchPath(id), expect: "deleted", watchToken }, this.#options);
  }

  listWatches(page: PageOptions = {}): Promise<WatchList> {
    return this.#get(`v1/watch${queryOf(page)}`, "watches");
  }

  /** The packages listed now that this key has watched, audited or downloaded through the gate. */
  exposure(): Promise<ExposureReport> {
    return this.#get("v1/exposure", "exposures");
  }

  /** Verifies on the service, which also says whether the subject has since become known-bad. */
  verify(attestation: string): Promise<Verification> {
    return this.#post("v1/verify", "valid", { json: { attestation } });
  }

  findAttestation(subject: string): Promise<AttestationLookup> {
    return this.#get(`v1/attestations/${encodeURIComponent(subject)}`, "found");
  }

  knownBad(hash: string): Promise<KnownBadLookup> {
    return this.#get(`v1/known-bad/${encodeURIComponent(hash)}`, "known_bad");
  }

  jwks(): Promise<Jwks> {
    return this.#get(".well-known/jwks.json", "keys");
  }

  usage(): Promise<Usage> {
    return this.#get("v1/usage", "credits");
  }

  rules(): Promise<RuleCatalog> {
    return this.#get("v1/rules", "rules");
  }

  health(): Promise<Health> {
    return this.#get("v1/health", "corpus");
  }

  #get<Reply>(path: string, expect: string): Promise<Reply> {
    return perform({ method: "GET", path, expect }, this.#options);
  }

  #delete<Reply>(path: string, expect: string): Promise<Reply> {
    return perform({ method: "DELETE", path, expect }, this.#options);
  }

  #post<Reply>(path: string, expect: string, body: Body & PaidOptions): Promise<Reply> {
    return perform({ method: "POST", path, expect, ...body }, this.#options);
  }

  #buy<Reply>(path: string, expect: string, body: Body, options: PaidOptions): Promise<Reply> {
    return this.#post(path, expect, { ...body, idempotencyKey: options.idempotencyKey ?? crypto.randomUUID() });
  }
}
