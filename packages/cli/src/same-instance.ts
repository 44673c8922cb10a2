// Operator commands write to a database, never through CUPEL_URL. Whoever has set that means the instance behind it.
import { publishedKeys } from "@cupel/attestation";
import { CupelClient } from "@cupel/client/client";
import { connect, isOutage } from "@cupel/db";
import { address, databaseUrl, SetupError } from "@cupel/runtime";
import { configuredUrl, runningInstance } from "./instance.ts";

const PATIENCE_MS = 3000;

/** An instance is known by its signing keys. Undefined when none answers. */
async function keysAt(url: string): Promise<string[] | undefined> {
  const client = new CupelClient({ url, patienceMs: 0, signal: AbortSignal.timeout(PATIENCE_MS) });
  return client
    .jwks()
    .then(({ keys }) => keys.map(({ kid }) => kid))
    .catch(() => undefined);
}

async function keysIn(database: string): Promise<string[] | undefined> {
  const db = connect(database);
  try {
    return (await publishedKeys(db)).keys.map(({ kid }) => kid);
  } catch (error) {
    if (isOutage(error)) throw error;
    return undefined;
  } finally {
    await db.close();
  }
}

async function isSame(url: string, dir: string, database: string | undefined): Promise<boolean> {
  const isNamed = databaseUrl(process.env) !== undefined;
  const running = runningInstance(dir);
  if (!isNamed && (url === running?.url || url === running?.issuer)) return true;
  const theirs = await keysAt(url);
  if (!theirs) {
    // It may not have been started yet, and then only the settings can tell.
    const { localUrl, baseUrl } = address(process.env);
    return isNamed || (!running && [localUrl, baseUrl].includes(url.replace("//localhost:", "//127.0.0.1:")));
  }
  const ours = database ? await keysIn(database) : undefined;
  return theirs.length > 0 ? theirs.some((kid) => ours?.includes(kid)) : isNamed && ours?.length === 0;
}

/** `database` is the one that the command would use, unless that is the data folder's own, which is not running. */
export async function assertSameInstance(dir: string, database: string | undefined): Promise<void> {
  const url = configuredUrl();
  if (!url || (await isSame(url, dir, database))) return;
  const here = databaseUrl(process.env) ? "the database in DATABASE_URL" : `the local instance in ${dir}`;
  throw new SetupError(
    `CUPEL_URL names ${new URL(url).origin}, but this command would work on ${here}, so nothing was done. ` +
      "Run it where that instance runs (with Compose: `docker compose exec gateway cupel …`), or set DATABASE_URL " +
      "to its database. To work here after all, unset CUPEL_URL.",
  );
}
