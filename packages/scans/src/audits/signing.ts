// An audit is done once the signer has signed its verdict on the whole set.
import { claimsIn } from "@cupel/attestation";
import { packageSetHash } from "@cupel/attestation/package-set";
import { useSpace, withKey } from "@cupel/billing";
import type { Gaps, KnownBad, PackageRow, SetVerdict } from "@cupel/contract";
import { and, auditItems, audits, eq, NOW, packageSets, type Queryable, reports, scans, sizeOf, sql } from "@cupel/db";
import { RULES_VERSION } from "@cupel/engine/catalog";
import { riskOfRank, verdictOfRank } from "../rows.ts";
import type { Stores } from "../stored-scans.ts";
import { type Item, packageOf, statusOf } from "./items.ts";
import { type Rematch, rematch } from "./rematch.ts";
import { totalsOf } from "./totals.ts";

/** A token must stay small enough to be sent back. */
const MOST_SOURCES = 200;

function knownBadOf(items: Item[], today: Rematch): KnownBad {
  const delivered = items.flatMap(({ state, result }) =>
    state === "scanned" ? (JSON.parse(result ?? "") as PackageRow).known_bad : [],
  );
  const answers = [...delivered, ...today.matches.values()];
  const hits = answers.filter(({ matched }) => matched);
  const sources = [...new Set(hits.flatMap((hit) => hit.sources ?? []))].sort().slice(0, MOST_SOURCES);
  if (hits[0]) return { matched: true, match_type: hits[0].match_type, sources };
  return { matched: today.ready && answers.every(({ matched }) => matched === false) ? false : null };
}

/** An audit may outlast a release, and its verdict is only as new as the oldest rules behind it. */
async function oldestRules(db: Queryable, auditId: string): Promise<string> {
  const [row] = await db
    .select({ version: sql<string | null>`min(substring(${reports.body} from '"rules_version":"([^"]+)"'))` })
    .from(scans)
    .innerJoin(reports, eq(reports.hash, scans.reportHash))
    .where(eq(scans.auditId, auditId));
  return row?.version ?? RULES_VERSION;
}

/** For an audit with nothing left to scan. Undefined when no package got a verdict, which leaves nothing to sign. */
export async function verdictOnSet({ db, corpus }: Stores, auditId: string): Promise<SetVerdict | undefined> {
  const [audit] = await db.select().from(audits).where(eq(audits.id, auditId));
  if (!audit) return undefined;
  const today = await rematch(db, corpus, audit);
  const {
    scanned,
    errored_count: errored,
    incomplete,
    complete_coverage: complete,
    worstRank,
  } = await totalsOf(db, audit, today);
  if (scanned === 0) return undefined;
  const items = await db.select().from(auditItems).where(eq(auditItems.auditId, auditId));
  const { skipped, unverified, truncated } = JSON.parse(audit.coverage) as Gaps;
  return {
    sub: packageSetHash(items.map(packageOf)),
    verdict: verdictOfRank(worstRank),
    risk: riskOfRank(worstRank),
    known_bad: knownBadOf(items, today),
    rules_version: await oldestRules(db, auditId),
    corpus_synced_at: today.syncedAt,
    coverage: {
      complete,
      total: audit.entries,
      scanned,
      errored,
      incomplete,
      skipped: skipped.count,
      unverified: unverified.length,
      truncated,
    },
  };
}

/** A repeat, or a signature that comes after a cancel, changes nothing. */
export async function finishAudit(db: Queryable, id: string, attestation: string | undefined): Promise<void> {
  const [owner] = await db.select({ keyId: audits.keyId }).from(audits).where(eq(audits.id, id));
  if (!owner) return;
  const { keyId } = owner;
  await withKey(db, keyId, async (tx) => {
    if ((await statusOf(tx, id)) !== "running") return;
    const subject = attestation && claimsIn(attestation).sub;
    const bytes = attestation?.length ?? 0;
    await tx
      .update(audits)
      .set({ status: "done", updatedAt: NOW, subject, attestation, size: sql`${audits.size} + ${bytes}` })
      .where(eq(audits.id, id));
    if (subject) await useSpace(tx, keyId, bytes + (await keepMembers(tx, keyId, id, subject)));
  });
}

/** Gives the bytes that this added. */
async function keepMembers(tx: Queryable, keyId: string, auditId: string, subject: string): Promise<number> {
  const { count } = await tx
    .update(packageSets)
    .set({ signedAt: NOW })
    .where(and(eq(packageSets.subject, subject), eq(packageSets.keyId, keyId)));
  if (count > 0) return 0;
  const { ecosystem, name, version } = auditItems;
  const items = await tx.select({ ecosystem, name, version }).from(auditItems).where(eq(auditItems.auditId, auditId));
  const members = JSON.stringify(items.map((item) => [item.ecosystem, item.name, item.version]));
  const size = sizeOf(subject, members);
  await tx.insert(packageSets).values({ subject, keyId, members, size });
  return size;
}
