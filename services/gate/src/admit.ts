// The one way by which a file leaves the gate: look up, scan, judge, fetch and check, charge, record.
import { setTimeout as sleep } from "node:timers/promises";
import type { ApiKey } from "@cupel/billing";
import { CupelError, type PackageId, unavailable } from "@cupel/contract";
import { packageRef } from "@cupel/ecosystems";
import { share } from "@cupel/scans";
import type { Caller } from "./callers.ts";
import { lookUp, objectionAfterScan, objectionUnread } from "./decide.ts";
import type { Gate } from "./gate.ts";
import { refusal } from "./refusal.ts";
import type { Shelved } from "./shelf.ts";
import { type Digest, download, OtherBytes, type Upstream } from "./upstream.ts";
import type { Candidate, Verdict } from "./verdicts.ts";

/** A file that an upstream has. */
export interface Offer extends Candidate {
  upstream: Upstream;
  url: URL;
  publishedAt?: string;
}

export interface Wanted {
  id: PackageId;
  /** `afresh` forbids metadata that the gate remembers. */
  find(afresh: boolean): Promise<Offer | undefined>;
}

export const notFound = (what: string): CupelError =>
  new CupelError(
    404,
    "package_not_found",
    `${what} was not found. If it is private, it takes a key made with --private.`,
  );

async function inTime<T>({ settings }: Gate, id: PackageId, work: Promise<T>): Promise<T> {
  const timer = new AbortController();
  const late = sleep(settings.waitMs, undefined, { signal: timer.signal }).then(() => {
    throw unavailable("verdict_pending", `${packageRef(id)} is still being scanned. Try again.`);
  });
  return Promise.race([work, late]).finally(() => timer.abort(null));
}

/** A stored report belongs to one key, so any key after the first gets a scan of its own. */
async function storeReport(gate: Gate, key: ApiKey, candidate: Candidate, { result, reports }: Verdict) {
  const own = result && reports.size === 0 ? result : await gate.verdicts.scan(candidate, key);
  const scanId = own.report.scan_id;
  await gate.till.sell({ key }, { ids: [], work: async () => ({ earned: [], verdicts: [own], deliver: () => {} }) });
  // The link ends up in build logs, so one that needs no key is made only for public code.
  const path = own.private ? `scans/${scanId}` : `shared/scans/${await share(gate.db, key, "scans", scanId)}`;
  return { scanId, url: `${gate.settings.baseUrl}/v1/${path}` };
}

function reportFor(gate: Gate, key: ApiKey, candidate: Candidate, verdict: Verdict | undefined) {
  if (!verdict?.result || !gate.settings.keepsReports) return undefined;
  const stored = verdict.reports.get(key.id) ?? storeReport(gate, key, candidate, verdict).catch(() => undefined);
  verdict.reports.set(key.id, stored);
  return stored;
}

/** Gives the file that may be served, with the digest of the bytes that were judged. */
async function clear(gate: Gate, caller: Caller, { id, find }: Wanted, afresh: boolean) {
  const { key } = caller;
  const { state, listings } = await lookUp(gate.corpus, [id]);
  const listed = objectionUnread(id, { listing: listings[0] }, gate.policy.current());
  if (listed) {
    // Registries remove malware, and a lockfile that pins it should still learn why. The report is an extra.
    const candidate = (await find(afresh).catch(() => undefined)) ?? { id, allowPrivate: false };
    const verdict = await inTime(gate, id, gate.verdicts.of(candidate, key, state.revision)).catch(() => undefined);
    throw await refusal(gate, caller, listed, await reportFor(gate, key, candidate, verdict));
  }

  const offer = await find(afresh);
  if (!offer) throw notFound(packageRef(id));
  const verdict = await inTime(gate, id, gate.verdicts.of(offer, key, state.revision));
  const scanned = verdict.result?.report ?? `It could not be scanned. ${verdict.fault}`;
  const objection = objectionAfterScan(id, scanned, offer.publishedAt, gate.policy.current());
  if (objection) throw await refusal(gate, caller, objection, await reportFor(gate, key, offer, verdict));

  // Only a waiver lets a file pass that was not read, and then the upstream's own digest names it.
  const digest = verdict.digest ?? offer.listed;
  if (!digest) throw unavailable("digest_missing", `The upstream lists no digest for ${packageRef(id)}.`);
  const withLogin = verdict.result?.private ?? offer.allowPrivate;
  return { offer, digest, withLogin, forget: () => gate.verdicts.forget(offer, state.revision) };
}

/** Whether the caller has no need of the bytes with this digest. */
type Holds = (digest: Digest) => boolean;

export interface Admitted {
  digest: Digest;
  /** Missing when the caller holds these very bytes already. */
  file?: Shelved;
}

async function obtain(gate: Gate, caller: Caller, wanted: Wanted, holds: Holds, afresh = false): Promise<Admitted> {
  const { offer, digest, withLogin, forget } = await clear(gate, caller, wanted, afresh);
  if (holds(digest)) return { digest };
  const order = { ...offer, digest, withLogin, mostBytes: gate.shelf.capacity };
  try {
    // Knowing a digest is no right to the content, so the name is part of the key.
    const file = await gate.shelf.obtain(`${packageRef(offer.id)} ${digest}`, (write) => download(order, write));
    return { digest, file };
  } catch (error) {
    if (!(error instanceof OtherBytes)) throw error;
    forget();
    if (!afresh) return obtain(gate, caller, wanted, holds, true);
    throw unavailable(
      "upstream_changed",
      `The upstream sends other bytes for ${packageRef(offer.id)} than it did for the scan.`,
    );
  }
}

/** A charge's id is paid once for ever, which makes every repeat free. */
export async function admit(gate: Gate, caller: Caller, wanted: Wanted, holds: Holds): Promise<Admitted> {
  const { key } = caller;
  const { id } = wanted;
  const ids = [`gate:${key.id}:${id.ecosystem}:${packageRef(id)}`];
  let admitted: Admitted | undefined;
  async function work() {
    const goods = await obtain(gate, caller, wanted, holds);
    admitted = goods;
    await gate.records.download({ ...id, keyId: key.id });
    return { earned: ids, verdicts: [], deliver: () => goods };
  }
  try {
    return key.unmetered ? (await work()).deliver() : await gate.till.sell({ key }, { ids, work });
  } catch (error) {
    admitted?.file?.stream.destroy();
    throw error;
  }
}
