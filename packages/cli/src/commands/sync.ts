import { excerpt } from "@cupel/contract";
import { type FeedResult, osvUrl, SyncError, syncCorpus } from "@cupel/corpus/sync";
import { SetupError, switchSetting } from "@cupel/runtime";
import { withDatabase } from "../database.ts";

const NAMED_RECORDS = 10;

function describe({ ecosystem, mode, written, removed, badIds }: FeedResult): string {
  if (mode === "absent") return `${ecosystem}: not in this source, so its lockfiles are not checked`;
  const changes = mode === "unchanged" ? "unchanged" : `${mode} sync, ${written} written, ${removed} removed`;
  if (badIds.length === 0) return `${ecosystem}: ${changes}`;
  const named = badIds.slice(0, NAMED_RECORDS).map((id) => excerpt(id));
  const more = badIds.length > NAMED_RECORDS ? ", …" : "";
  return `${ecosystem}: ${changes}; ${badIds.length} unreadable (${named.join(", ")}${more})`;
}

export async function sync(): Promise<void> {
  const url = osvUrl(process.env);
  const acceptLoss = switchSetting(process.env, "CUPEL_SYNC_ACCEPT_LOSS");
  const onWait = (): void => console.error("Waiting for another sync to end.");
  const { advisories, feeds, lastError } = await withDatabase((db) =>
    syncCorpus(db, { url, acceptLoss, onWait }),
  ).catch((error: unknown) => {
    throw error instanceof SyncError ? new SetupError(`The sync failed and changed nothing: ${error.message}`) : error;
  });
  for (const feed of feeds) console.log(describe(feed));
  console.log(`Malware advisories in the corpus: ${advisories}`);
  if (lastError) throw new SetupError(`The other feeds failed, and stay as they were: ${lastError}`);
}
