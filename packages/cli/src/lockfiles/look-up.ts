import { CupelApiError, type CupelClient, type Packages } from "@cupel/client/client";
import type { LockfileCheck } from "@cupel/contract";
import type { Gap } from "@cupel/policy";

/** Without a current corpus the service refuses, but still lists the hits that it knows. */
export async function lookUp(client: CupelClient, packages: Packages): Promise<{ check: LockfileCheck; gaps: Gap[] }> {
  try {
    return { check: await client.checkLockfile(packages), gaps: [] };
  } catch (error) {
    if (!(error instanceof CupelApiError) || !Array.isArray(error.body.malicious)) throw error;
    return { check: error.body as LockfileCheck, gaps: [{ subject: "advisory corpus", reason: error.message }] };
  }
}
