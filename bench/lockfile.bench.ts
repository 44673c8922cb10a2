import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { syncCorpus } from "@cupel/corpus/sync";
import { startSystem } from "@cupel/testing/system";
import { grownCorpus } from "./corpus/grow.ts";
import { checkRealFiles, checkReportedCases } from "./lockfile/accuracy.ts";
import { clientFor } from "./lockfile/client.ts";
import { timeOsvScanner } from "./lockfile/osv-scanner.ts";
import { timeAgainstParseSyml, timeHealthDuringLargeCheck, timeScaling } from "./lockfile/speed.ts";

export async function run({ data }: { data: string }): Promise<void> {
  const corpus = await grownCorpus(data);
  const monorepo = join(data, "lockfiles/pnpm9-trpc/pnpm-lock.yaml");
  const system = await startSystem({ services: ["gateway"] });
  const client = clientFor(system.url);
  try {
    await syncCorpus(system.stores.db, { url: pathToFileURL(corpus).href });
    const faults = [...(await checkRealFiles(client, data)), ...(await checkReportedCases(client, data))];
    if (faults.length > 0) throw new Error(`Wrong answers:\n${faults.join("\n")}`);
    await timeAgainstParseSyml(client, monorepo);
    await timeScaling(client);
    await timeHealthDuringLargeCheck(client);
  } finally {
    client.close();
    await system.close();
  }
  // On the grown corpus osv-scanner 2.2.2 needs more than five minutes.
  timeOsvScanner(join(data, "osv"), monorepo);
}
