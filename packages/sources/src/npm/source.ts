import { createHash } from "node:crypto";
import type { Origin } from "@cupel/contract";
import { CupelError, excerpt, MiB, unscannable } from "@cupel/contract";
import { splitRef } from "@cupel/ecosystems";
import type { Network, TimeLimit } from "@cupel/http";
import { type Answer, unexpectedStatus } from "@cupel/http";
import { type Chooser, walkDependencies } from "../dependencies.ts";
import { type Listing, originOf, type Source, type SourceFactory, type Wishes } from "../source.ts";
import { npmClient, SERVICE, tarballUrl } from "./client.ts";
import { authorizationOf, type NpmRegistry } from "./configuration.ts";
import { npmChooser } from "./dependencies.ts";
import { integrityOf, strongDigest, verifyIntegrity } from "./integrity.ts";
import type { Lookup, Manifest, Release } from "./packument.ts";
import { Registry } from "./registry.ts";
import { npmReputation, publisherOf } from "./reputation.ts";

/** Registries differ in how they hide a private package. */
const HIDDEN = new Set([401, 403, 404]);

function notFound(name: string, wanted: string, { status, value }: Answer<Lookup>, triedToken: boolean): CupelError {
  if (value && "missing" in value) {
    if (value.missing === "unpublished") return unscannable("package_not_found", `${name} has been unpublished.`);
    const fate = value.missing === "removed" ? "no longer has the version" : "has no version or dist-tag";
    return unscannable("version_not_found", `The package ${name} ${fate} ${wanted}.`);
  }
  if (!HIDDEN.has(status)) return unexpectedStatus(SERVICE, status);
  if (triedToken && status !== 404) {
    return unscannable(
      "upstream_denied",
      `${SERVICE} refused the operator's token for ${name}. Check CUPEL_NPM_TOKEN.`,
    );
  }
  // One wording for missing and private, so that it does not tell which private names exist.
  const hint = triedToken ? "" : " If it is private, it takes CUPEL_NPM_TOKEN and a key made with --private.";
  return unscannable("package_not_found", `The package ${name} was not found in the npm registry.${hint}`);
}

const releaseIn = ({ value }: Answer<Lookup>): Release | undefined =>
  value && "release" in value ? value.release : undefined;

/** The manifest travels in a job, so it must stay small. */
function manifestFields({ scripts, dependencies, optionalDependencies }: Manifest): Partial<Origin> {
  const registryManifest = { scripts, dependencies, optionalDependencies };
  if (JSON.stringify(registryManifest).length <= MiB) return { registryManifest };
  return { unread: [{ file: "package.json", reason: "the registry's copy is too large to check", at_install: true }] };
}

/** A registry behind single sign-on sends strangers to a login page instead of saying 401. */
function asLoginWall(error: unknown): Answer<Lookup> {
  const codes = ["upstream_invalid_reply", "address_refused"];
  if (error instanceof CupelError && codes.includes(error.code)) return { status: 401 };
  throw error;
}

interface RegistrySource {
  list: Source;
  packument(name: string, wishes: Wishes, timeLimit: TimeLimit): Promise<Answer<object>>;
}

function registrySource(
  { url: upstream, token }: NpmRegistry,
  egressAllow: string[],
  network: Network,
): RegistrySource {
  const client = npmClient(network, upstream, egressAllow);
  const registry = new Registry(client);
  const operatorToken = authorizationOf(upstream, token);

  function listingOf(name: string, pinned: boolean, release: Release, isPrivate: boolean, wishes: Wishes): Listing {
    const { version, manifest, publishedAt } = release;
    const { dist } = manifest;
    const integrity = integrityOf(dist);
    const token = wishes.allowPrivate ? operatorToken : undefined;
    const reputation = wishes.reputation ? npmReputation(name, release) : undefined;
    if (!integrity) reputation?.notes.push("The registry lists no digest to verify the download against.");

    return {
      origin: originOf({
        target: { type: "npm_package", ref: `${name}@${version}` },
        identity: { ecosystem: "npm", name, version, pinned },
        ...publisherOf(manifest),
        ...reputation,
        publishedAt,
        integrity: integrity && excerpt(integrity.digests.map((one) => `${integrity.algorithm}-${one}`).join(" "), 400),
        ...manifestFields(manifest),
        private: isPrivate,
      }),
      digest: strongDigest(integrity),
      async fetch(timeLimit, allowance) {
        const url = tarballUrl(client, dist.tarball);
        let authorization = isPrivate ? token : undefined;
        let answer = await client.archive({ url, authorization }, timeLimit, allowance);
        if (HIDDEN.has(answer.status) && token && !authorization) {
          authorization = token;
          answer = await client.archive({ url, authorization }, timeLimit, allowance);
        }
        if (!answer.value) {
          const detail = `The tarball of ${name}@${version} could not be downloaded (HTTP ${answer.status}).`;
          throw unscannable("download_failed", detail);
        }
        if (integrity) verifyIntegrity(answer.value, integrity);
        // Where the registry's digest does not fix the bytes, ours says which were scanned.
        const own = !strongDigest(integrity) && {
          fileHashes: [createHash("sha256").update(answer.value).digest("hex")],
        };
        return {
          parts: [{ name: "package.tgz", layout: "npm", bytes: answer.value }],
          revealed: { private: authorization !== undefined, ...own },
        };
      },
    };
  }

  const list: Source = async (ref, wishes, timeLimit) => {
    const [name, wanted = "latest"] = splitRef(ref, "@");
    // Only an answer given without the token shows that a package is public.
    const anonymous = registry.lookUp(name, wanted, timeLimit);
    const mayUseToken = wishes.allowPrivate && operatorToken !== undefined;
    let answer = await (mayUseToken ? anonymous.catch(asLoginWall) : anonymous);
    const useToken = mayUseToken && !releaseIn(answer);
    if (useToken) answer = await registry.lookUp(name, wanted, timeLimit, operatorToken);
    const release = releaseIn(answer);
    if (!release) throw notFound(name, wanted, answer, useToken);
    return listingOf(name, wanted === release.version, release, useToken, wishes);
  };
  return {
    list,
    packument: (name, { allowPrivate }, timeLimit) =>
      registry.installPackument(name, timeLimit, allowPrivate ? operatorToken : undefined),
  };
}

export const npmSource: SourceFactory = ({ npmRegistry, npmToken, npmScopes, egressAllow }, network) => {
  const general = registrySource({ url: npmRegistry, token: npmToken }, egressAllow, network);
  const scoped = new Map<string, RegistrySource>();
  function sourceOf(ref: string): RegistrySource {
    const registry = ref.startsWith("@") ? npmScopes?.(ref.slice(0, ref.indexOf("/"))) : undefined;
    if (!registry) return general;
    const source = scoped.get(registry.url) ?? registrySource(registry, egressAllow, network);
    scoped.set(registry.url, source);
    return source;
  }

  return async (ref, wishes, timeLimit) => {
    const listing = await sourceOf(ref).list(ref, wishes, timeLimit);
    const { origin } = listing;
    if (!wishes.dependencies || !origin.identity) return listing;
    const root = { name: origin.identity.name, range: origin.identity.version ?? "" };
    const chooser = (limit: TimeLimit): Chooser => npmChooser((name) => sourceOf(name).packument(name, wishes, limit));
    return { ...listing, origin: { ...origin, dependencies: await walkDependencies("npm", root, chooser, timeLimit) } };
  };
};
