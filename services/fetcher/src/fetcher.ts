import { isDeepStrictEqual } from "node:util";
import type { PackageIdentity } from "@cupel/contract";
import { CupelError, LIMITS } from "@cupel/contract";
import { packageTarget } from "@cupel/ecosystems";
import {
  type AnalyzeJob,
  type Blobs,
  bareOrigin,
  type DigestIndex,
  type FetchJob,
  failureOf,
  type Queues,
} from "@cupel/pipeline";
import type { Sources } from "@cupel/sources";
import { identityOf } from "@cupel/sources";

/** An upstream that stalls must leave time to say so, or to say that the package is listed. */
const FETCH_MS = LIMITS.scanMs - 15_000;
const LEFT_FOR_ANALYSIS_MS = 10_000;

export interface FetcherParts {
  sources: Sources;
  queues: Queues;
  blobs: Blobs;
  digests: DigestIndex;
}

async function gather(
  { sources, blobs, digests }: FetcherParts,
  { ticket, target, fresh }: FetchJob,
): Promise<AnalyzeJob> {
  const resolution = await sources.resolve(target, {
    deadline: Math.min(Date.now() + FETCH_MS, ticket.deadline - LEFT_FOR_ANALYSIS_MS),
    allowPrivate: ticket.allowPrivate,
    reputation: ticket.depth === "full",
    choice: target.choice,
    dependencies: target.dependencies,
  });
  const refetch = fresh ? undefined : target;
  // Knowing a digest is no right to the content, so it counts only under the name that it was verified for.
  const { type, ref } = resolution.origin.target;
  const digest = resolution.digest && JSON.stringify([type, ref, resolution.origin.private, resolution.digest]);
  if (digest && !fresh && (await digests.has(digest, ticket.depth))) {
    return { ticket, origin: resolution.origin, digest, refetch };
  }

  const { parts, origin, release } = await resolution.download();
  const cargo = await blobs.put(parts, ticket).finally(release);
  // What only the download reveals would be lost on a later scan that skips it.
  return { ticket, origin, cargo, refetch, digest: isDeepStrictEqual(origin, resolution.origin) ? digest : undefined };
}

function failedJob({ ticket }: FetchJob, identity: PackageIdentity, error: CupelError): AnalyzeJob {
  const origin = { ...bareOrigin(packageTarget(identity)), identity };
  return { ticket, origin, failure: failureOf(error) };
}

/** The fetch step. A package that cannot be fetched still goes on, since the analyzer may know it as malware. */
export async function fetchJob(fetcher: FetcherParts, job: FetchJob): Promise<void> {
  const next = await gather(fetcher, job).catch((error: unknown) => {
    const identity = identityOf(error);
    if (!identity || !(error instanceof CupelError)) throw error;
    return failedJob(job, identity, error);
  });
  await fetcher.queues.send("analyze", next, job.fresh ? 1 : 0);
}
