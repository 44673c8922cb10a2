import type { ApiKey } from "@cupel/billing";
import type { PackageId } from "@cupel/contract";
import { NPM } from "@cupel/ecosystems";
import { authorizationOf, integrityOf, npmClient, tarballUrl } from "@cupel/sources/registries";
import semver from "semver";
import type { Offer } from "../admit.ts";
import type { Gate } from "../gate.ts";
import { type Asking, Documents, REMEMBERED_FOR_FILES_MS, type Upstream } from "../upstream.ts";
import { manifestOf, type Outline, type Packument, packumentKind } from "./packument.ts";

export const ABBREVIATED = "application/vnd.npm.install-v1+json";

const ACCEPT = { full: "application/json", abbreviated: `${ABBREVIATED}; q=1.0, application/json; q=0.8` };
export type Form = keyof typeof ACCEPT;

export const NAME = "((?:@[^/]+/)?[^/@]+)";

/** In places npm drops the registry's own path, and some mirrors repeat the scope after the dash. */
export const TARBALL_PATH = new RegExp(`^(?:/npm)?/${NAME}/-/(?:@[^/]+/)?([^/]+)\\.tgz$`);

export function isName(name: string): boolean {
  const wanted = NPM.readRef(name);
  return "name" in wanted && wanted.name === name;
}

/** Registries hold a few versions of an older spelling, such as 1.0.0beta. */
export const cleanVersion = (version: string): string | null => semver.clean(version, { loose: true });

export function releaseOfTarball(name: string, stem: string): PackageId | undefined {
  const start = `${name.slice(name.indexOf("/") + 1)}-`;
  const version = isName(name) && stem.startsWith(start) && cleanVersion(stem.slice(start.length));
  return version ? { ecosystem: "npm", name, version } : undefined;
}

const textOf = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

/** The operator's npm registry, and those of its scopes. */
export class NpmRegistries {
  private readonly documents: Documents<Outline>;
  private readonly upstreams = new Map<string, Upstream>();

  constructor(private readonly gate: Gate) {
    this.documents = new Documents(packumentKind(gate.shelf));
  }

  hasOwnRegistry(name: string): boolean {
    return this.ownRegistry(name) !== undefined;
  }

  packument(name: string, form: Form, key: ApiKey): Promise<Packument | undefined> {
    return this.documents.get(this.asking(name, form, key));
  }

  async offer(id: PackageId, key: ApiKey, afresh = false): Promise<Offer | undefined> {
    const asking = this.asking(id.name, "abbreviated", key);
    const [recent] = [asking, this.asking(id.name, "full", key)]
      .flatMap((either) => (afresh ? [] : (this.documents.recent(either, REMEMBERED_FOR_FILES_MS) ?? [])))
      .sort((a, b) => b.checkedAt - a.checkedAt);
    const packument = recent?.value.versions.has(id.version) ? recent : await this.documents.get(asking);
    return packument && this.offerIn(packument, id, asking);
  }

  private async offerIn(
    packument: Packument,
    id: PackageId,
    { upstream, mayLogIn }: Asking,
  ): Promise<Offer | undefined> {
    const { versions } = packument.value;
    const spelled = versions.has(id.version)
      ? id.version
      : [...versions.keys()].find((one) => cleanVersion(one) === id.version);
    const dist = spelled === undefined ? undefined : (await manifestOf(this.gate.shelf, packument, spelled))?.dist;
    const tarball = textOf(dist?.tarball);
    if (!dist || !tarball) return undefined;
    const integrity = integrityOf({ integrity: textOf(dist.integrity), shasum: textOf(dist.shasum) });
    return {
      ...{ id, upstream, url: tarballUrl(upstream.client, tarball), allowPrivate: mayLogIn },
      listed: integrity && `${integrity.algorithm}-${integrity.digests[0]}`,
    };
  }

  private ownRegistry(name: string): { url: string; token?: string } | undefined {
    return name.startsWith("@") ? this.gate.settings.npmScopes?.(name.slice(0, name.indexOf("/"))) : undefined;
  }

  private asking(name: string, form: Form, key: ApiKey): Asking {
    const { settings, network } = this.gate;
    const { url, token } = this.ownRegistry(name) ?? { url: settings.npmRegistry, token: settings.npmToken };
    const upstream = this.upstreams.get(url) ?? {
      client: npmClient(network, url, settings.egressAllow),
      login: authorizationOf(url, token),
    };
    this.upstreams.set(url, upstream);
    const mayLogIn = key.private && upstream.login !== undefined;
    return { upstream, name, url: upstream.client.url(name.replace("/", "%2f")), accept: ACCEPT[form], mayLogIn };
  }
}
