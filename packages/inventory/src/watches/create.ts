import { type Customer, type Goods, newId, newSecret, type Till } from "@cupel/billing";
import { invalidRequest, type UnverifiedEntry, type WatchCreated } from "@cupel/contract";
import type { PackageMatches } from "@cupel/corpus";
import type { Lockfile } from "@cupel/lockfiles";
import { type PackageMatcher, reportOn } from "../check.ts";
import { insertWatch, type Told } from "./store.ts";

const LONGEST_URL = 2048;
const NOT_STORED = "(not stored)";
const PLAIN_NAME = /^(?:@[\w.~-]+\/)?[\w.~-]+$/;
const WEBHOOK_NOTE = "webhook_url is stored, but never called. Read the watch, or GET /v1/exposure, to learn of news.";

function validWebhook(url: string | undefined): string | undefined {
  if (url === undefined) return undefined;
  if (url.length <= LONGEST_URL && URL.canParse(url) && new URL(url).protocol === "https:") return new URL(url).href;
  throw invalidRequest(`webhook_url must be an https URL of at most ${LONGEST_URL} characters.`);
}

/** An entry that could not be read may hold a URL or a line of the file, and a watch keeps identities only. */
const identityOnly = ({ name, version, reason, ecosystem }: UnverifiedEntry): UnverifiedEntry => ({
  name: PLAIN_NAME.test(name) ? name : NOT_STORED,
  version: /^[\w.^~*<>=!|,+ -]{0,100}$/.test(version) ? version : NOT_STORED,
  reason,
  // Without its name, nothing can be looked up.
  ecosystem: PLAIN_NAME.test(name) ? ecosystem : undefined,
});

export function toldOf({ listings, undecided }: PackageMatches, index: number): Told {
  if (listings[index]) return "malicious";
  return undecided.has(index) ? "unverified" : "clean";
}

/** Costs one credit, which is charged in the transaction that stores the watch. */
export async function createWatch(
  { corpus, till }: { corpus: PackageMatcher; till: Till },
  customer: Customer,
  lockfile: Lockfile,
  name?: string,
): Promise<WatchCreated> {
  const webhookUrl = validWebhook(lockfile.webhookUrl);
  if (lockfile.packages.length === 0) {
    throw invalidRequest("There is nothing to watch: no entry is a registry package pinned to an exact version.");
  }
  const id = newId("watch");

  const work = async (): Promise<Goods<WatchCreated>> => {
    const matches = await corpus.matchPackages(lockfile.packages);
    const check = await reportOn(lockfile, matches);
    const token = newSecret("cupelw_");
    const packages = lockfile.packages.map(({ ecosystem, name, version }, position) => {
      return { position, ecosystem, name, version, state: toldOf(matches, position) };
    });
    const unverified = lockfile.unverified.map(identityOnly);
    const uncovered = { unverified, skipped: lockfile.totals.skipped, truncated: lockfile.truncated };
    return {
      earned: [id],
      async deliver(tx) {
        await insertWatch(tx, { id, keyId: customer.key.id, token, webhookUrl, name, uncovered, packages });
        const created = { watch_id: id, name, watch_token: token, watching: packages.length, ...check };
        return webhookUrl ? { ...created, webhook_note: WEBHOOK_NOTE, note: `${check.note} ${WEBHOOK_NOTE}` } : created;
      },
    };
  };
  return till.sell(customer, { ids: [id], work });
}
