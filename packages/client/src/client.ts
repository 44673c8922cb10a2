import type {
  AttestationLookup,
  AuditQuote,
  AuditReport,
  AuditStarted,
  BatchReport,
  Comparison,
  Depth,
  Health,
  Jwks,
  KnownBadLookup,
  LockfileCheck,
  LockfileDiff,
  RuleCatalog,
  ScanReport,
  Target,
  Usage,
  Verification,
} from "@cupel/contract";
import { type Call, type ClientOptions, perform } from "./transport.ts";

export { CupelApiError } from "./errors.ts";
export type { ClientOptions } from "./transport.ts";

/** A lockfile or SBOM as text or bytes, or a list of `name@version` and `name==version`. */
export type Packages = string | Uint8Array | { packages: string[] };

export interface PaidOptions {
  /** A random one by default, which makes this call's own retries free. Give one to make a later repeat free too. */
  idempotencyKey?: string;
}

export interface ScanOptions extends PaidOptions {
  depth?: Depth;
}

type Body = Pick<Call, "json" | "raw">;

const bodyOf = (input: Packages): Body =>
  typeof input === "string" || input instanceof Uint8Array ? { raw: input } : { json: input };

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

  scanBatch(lockfile: Packages, options: PaidOptions = {}): Promise<BatchReport> {
    return this.#buy("v1/scan/batch", "results", bodyOf(lockfile), options);
  }

  compare(base: Target, head: Target, options: PaidOptions = {}): Promise<Comparison> {
    return this.#buy("v1/compare", "changes", { json: { base, head } }, options);
  }

  quoteAudit(lockfile: Packages): Promise<AuditQuote> {
    return this.#post("v1/audits?dry_run=true", "cost_credits", bodyOf(lockfile));
  }

  startAudit(lockfile: Packages, options: PaidOptions = {}): Promise<AuditStarted> {
    return this.#buy("v1/audits", "audit_id", bodyOf(lockfile), options);
  }

  /** One page of results. A `limit` of 0 gives the progress alone. */
  readAudit(id: string, { limit = 100, cursor }: { limit?: number; cursor?: string } = {}): Promise<AuditReport> {
    const query = new URLSearchParams({ limit: String(limit), ...(cursor && { cursor }) });
    return this.#get(`${auditPath(id)}?${query}`, "audit_id");
  }

  resumeAudit(id: string): Promise<AuditReport> {
    return this.#post(`${auditPath(id)}/resume`, "audit_id", {});
  }

  cancelAudit(id: string): Promise<AuditReport> {
    return perform({ method: "DELETE", path: auditPath(id), expect: "audit_id" }, this.#options);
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

  #post<Reply>(path: string, expect: string, body: Body & PaidOptions): Promise<Reply> {
    return perform({ method: "POST", path, expect, ...body }, this.#options);
  }

  #buy<Reply>(path: string, expect: string, body: Body, options: PaidOptions): Promise<Reply> {
    return this.#post(path, expect, { ...body, idempotencyKey: options.idempotencyKey ?? crypto.randomUUID() });
  }
}
