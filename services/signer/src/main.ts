import { claimsOf, holdSigningKey, setClaimsOf, signClaims } from "@cupel/attestation";
import { openDatabase } from "@cupel/db";
import { announce, openRedis, Queues, type SignJob, startWorker } from "@cupel/pipeline";
import { runService, textSetting } from "@cupel/runtime";

await runService("signer", async (context) => {
  const { env, log, onStop } = context;
  const db = await openDatabase(context, { max: 1 });
  const keyFile = textSetting(env, "CUPEL_SIGNING_KEY");
  if (!keyFile) log.warn("CUPEL_SIGNING_KEY is not set, so attestations cannot be verified");
  const signingKey = holdSigningKey(db, keyFile);
  await signingKey();
  const redis = openRedis(context, "wait");
  const queues = new Queues(redis);

  async function sign(job: SignJob): Promise<void> {
    const { ticket } = job;
    if ("packageSet" in job) {
      const setAttestation = await signClaims(setClaimsOf(job.packageSet, ticket.issuer), await signingKey());
      return queues.deliver({ ticket, setAttestation });
    }
    const { result } = job;
    const claims = claimsOf({ ...result, issuer: ticket.issuer, depth: ticket.depth });
    const attestation = await signClaims(claims, await signingKey());
    await queues.deliver({ ticket, result: { ...result, report: { ...result.report, attestation } } });
  }

  const drain = startWorker(queues, log, { step: "sign", lane: "single", concurrency: 32, process: sign });
  onStop(announce(redis, "signer"));
  onStop(drain);
});
