import { createHash } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { gzipSync } from "node:zlib";
import { tarball } from "./archives.ts";
import { type StandIn, send, startStandIn } from "./tls.ts";

type Fields = Record<string, unknown>;

export interface NpmRelease {
  name: string;
  version: string;
  /** A package.json is added unless there is one. */
  files?: Record<string, string | Uint8Array>;
  /** Further fields of the added package.json, such as `scripts`. */
  packageJson?: Fields;
  /** Fields of the registry's manifest alone, which then differs from the tarball's. */
  manifest?: Fields;
  /** Fields of `dist`, such as a wrong `integrity` or a foreign `tarball`. */
  dist?: Fields;
  /** Served in place of a tarball made from `files`. */
  tarball?: Uint8Array;
  /** The dist-tag that it takes; `latest` by default. */
  tag?: string;
  publisher?: string;
  publishedAt?: string;
  /** Makes the whole package need the registry's token. Without it, the answer is 404. */
  private?: boolean;
}

export interface NpmRegistry extends StandIn {
  token: string;
  publish(release: NpmRelease): Promise<{ tarball: Buffer; integrity: string; tarballUrl: string }>;
  /** A version stays in `time`. Without a version, the package answers 200 with `time.unpublished`. */
  unpublish(name: string, version?: string): void;
  /** How many tarballs were asked for, of one package or of all. */
  downloads(name?: string): number;
}

interface Package {
  private: boolean;
  packument: { name: string; "dist-tags": Record<string, string>; versions: Record<string, Fields>; time: Fields };
}

const digest = (algorithm: string, bytes: Uint8Array | string) => createHash(algorithm).update(bytes);

function parsePackageJson(content: string | Uint8Array): Fields {
  try {
    return JSON.parse(Buffer.from(content).toString());
  } catch {
    return {};
  }
}

const INSTALL_FIELDS =
  /^(?:name|version|dist|bin|engines|os|cpu|deprecated|hasInstallScript|\w*[dD]ependencies(?:Meta)?)$/;

function abbreviated({ name, versions, "dist-tags": tags }: Package["packument"]): Fields {
  const short = Object.entries(versions).map(([version, manifest]) => [
    version,
    Object.fromEntries(Object.entries(manifest).filter(([field]) => INSTALL_FIELDS.test(field))),
  ]);
  return { name, "dist-tags": tags, versions: Object.fromEntries(short) };
}

function sendDocument(request: IncomingMessage, response: ServerResponse, document: unknown): void {
  const text = JSON.stringify(document);
  const headers = { "content-type": "application/json", etag: `W/"${digest("md5", text).digest("hex")}"` };
  if (request.headers["if-none-match"] === headers.etag) response.writeHead(304, headers).end();
  else if (!request.headers["accept-encoding"]?.includes("gzip")) send(response, 200, text, headers);
  else send(response, 200, gzipSync(text, { level: 1 }), { ...headers, "content-encoding": "gzip" });
}

/** With `alwaysAuth`, every request without the token gets 401, as from a company's own registry. */
export async function startNpmRegistry({
  token = "npm-test-token",
  alwaysAuth = false,
  tls = false,
} = {}): Promise<NpmRegistry> {
  const packages = new Map<string, Package>();
  const tarballs = new Map<string, Buffer>();

  const server = await startStandIn(
    (request, response, url) => {
      const authorized = request.headers.authorization === `Bearer ${token}`;
      if (alwaysAuth && !authorized) return send(response, 401, { error: "authentication required" });
      const path = decodeURIComponent(url.pathname);
      const [, name = "", rest] = /^\/((?:@[^/]+\/)?[^/]+)(?:\/(.+))?$/.exec(path) ?? [];
      const found = packages.get(name);
      if (!found || (found.private && !authorized)) return send(response, 404, { error: "Not found" });

      const { packument } = found;
      if (rest === undefined) {
        const short = request.headers.accept?.includes("application/vnd.npm.install-v1+json");
        return sendDocument(request, response, short ? abbreviated(packument) : packument);
      }
      const body = tarballs.get(path) ?? packument.versions[packument["dist-tags"][rest] ?? rest];
      return body ? send(response, 200, body) : send(response, 404, { error: "Not found" });
    },
    { tls },
  );

  const tarballPath = (name: string, version: string) => `/${name}/-/${name.split("/").pop()}-${version}.tgz`;

  return {
    ...server,
    token,
    downloads: (name) => server.count(name ? `/${name}/-/` : "/-/"),

    async publish(release) {
      const { name, version, publishedAt = "2020-01-01T00:00:00.000Z" } = release;
      const files = { "package.json": JSON.stringify({ name, version, ...release.packageJson }), ...release.files };
      const bytes = Buffer.from(release.tarball ?? (await tarball(files)));
      const integrity = `sha512-${digest("sha512", bytes).digest("base64")}`;
      const tarballUrl = `${server.url}${tarballPath(name, version)}`;
      tarballs.set(tarballPath(name, version), bytes);

      const entry = packages.get(name) ?? {
        private: false,
        packument: { name, "dist-tags": {}, versions: {}, time: { created: publishedAt } },
      };
      packages.set(name, entry);
      entry.private = release.private ?? entry.private;
      entry.packument["dist-tags"][release.tag ?? "latest"] = version;
      Object.assign(entry.packument.time, { modified: publishedAt, [version]: publishedAt });
      entry.packument.versions[version] = {
        ...parsePackageJson(files["package.json"]),
        name,
        version,
        _npmUser: { name: release.publisher ?? "test-publisher", email: "publisher@example.com" },
        dist: { tarball: tarballUrl, integrity, shasum: digest("sha1", bytes).digest("hex"), ...release.dist },
        ...release.manifest,
      };
      return { tarball: bytes, integrity, tarballUrl };
    },

    unpublish(name, version) {
      const packument = packages.get(name)?.packument;
      if (!packument) throw new Error(`${name} was never published`);
      const versions = version ? [version] : Object.keys(packument.versions);
      for (const gone of versions) {
        delete packument.versions[gone];
        tarballs.delete(tarballPath(name, gone));
      }
      const latest = Object.keys(packument.versions).pop();
      packument["dist-tags"] = latest ? { latest } : {};
      if (!version) packument.time.unpublished = { time: new Date().toISOString(), versions };
    },
  };
}
