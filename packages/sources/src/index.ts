import { invalidRequest } from "@cupel/contract";
import { Network, type NetworkOptions } from "@cupel/http";
import { parseRef } from "@cupel/refs";
import { clawhubSource } from "./clawhub/source.ts";
import { failureOf } from "./failure.ts";
import { githubSource } from "./github/source.ts";
import { mcpSource } from "./mcp/source.ts";
import { npmSource } from "./npm/source.ts";
import { pypiSource } from "./pypi/source.ts";
import { rawUrlSource } from "./raw-url.ts";
import { SharedWork } from "./shared-work.ts";
import type { Fetched, Listing, SourceFactory } from "./source.ts";
import type { Download, SourceSettings, Sources } from "./types.ts";

export { identityOf } from "./failure.ts";
export { defaultNpmRegistry, scopedNpmRegistries } from "./npm/configuration.ts";
export type * from "./types.ts";

const SOURCES: Record<string, SourceFactory> = {
  npm_package: npmSource,
  pypi_package: pypiSource,
  github_repo: githubSource,
  clawhub_skill: clawhubSource,
  raw_url: rawUrlSource,
  mcp_server: mcpSource,
};

export function createSources(settings: SourceSettings, options: NetworkOptions = {}): Sources {
  const network = new Network(options);
  const sources = new Map(Object.entries(SOURCES).map(([type, create]) => [type, create(settings, network)]));
  const listings = new SharedWork<Listing>();
  const downloads = new SharedWork<Fetched>();

  async function download(listing: Listing, key: string, deadline: number): Promise<Download> {
    try {
      const { value, release } = await downloads.join(key, deadline, (timeLimit) =>
        listing.fetch(timeLimit, network.downloadAllowance(timeLimit.signal)),
      );
      return { parts: value.parts, origin: structuredClone({ ...listing.origin, ...value.revealed }), release };
    } catch (error) {
      throw failureOf(error, listing.origin.identity);
    }
  }

  return {
    async resolve(target, { deadline, allowPrivate, reputation, choice, dependencies }) {
      const { ref, identity } = parseRef(target.type, target.ref, settings.egressAllow);
      const source = sources.get(target.type);
      if (!source) throw invalidRequest("This type of target cannot be fetched.");
      // Work is never shared between a caller who may use the operator's tokens and one who may not.
      const asked = [target.type, ref, allowPrivate, choice, dependencies];

      const { value: listing, release } = await listings
        .join(JSON.stringify([...asked, reputation]), deadline, (timeLimit) =>
          source(ref, { allowPrivate, reputation, choice, dependencies }, timeLimit),
        )
        .catch((error) => Promise.reject(failureOf(error, identity)));
      release();

      const { origin, digest } = listing;
      const key = JSON.stringify([...asked, origin.target.ref, origin.private, digest]);
      return { origin: structuredClone(origin), digest, download: () => download(listing, key, deadline) };
    },
  };
}
