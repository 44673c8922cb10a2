import { createHash } from "node:crypto";
import { normalizeName } from "@cupel/ecosystems";
import { type Files, tarball, zip } from "./archives.ts";
import { type StandIn, send, startStandIn } from "./tls.ts";

export interface PypiRelease {
  name: string;
  version: string;
  /** The files of the sdist. */
  sdist?: Files;
  /** The files of each wheel, by its tag, such as `py3-none-any`. */
  wheels?: Record<string, Files>;
  /** Finished files, by file name. */
  uploads?: Record<string, Uint8Array>;
  /** Fields to override in the listing of a file, by file name, such as a wrong `digests` or `size`. */
  listed?: Record<string, Record<string, unknown>>;
  /** The reason for which it is yanked. */
  yanked?: string;
  provenance?: boolean;
  /** Its `Requires-Dist` lines. */
  requires?: string[];
  owner?: string;
  publishedAt?: string;
}

export interface Pypi extends StandIn {
  /** Resolves to the release's files by name. Publishing a version again adds files to it. */
  publish(release: PypiRelease): Promise<Record<string, Uint8Array>>;
  /** A quarantined project is a 404 on the JSON API, and has no files on the Simple API. */
  setStatus(name: string, status: "active" | "archived" | "deprecated" | "quarantined"): void;
  downloads(): number;
}

interface ListedFile {
  filename: string;
  url: string;
  size: number;
  digests: Record<string, string>;
  yanked: boolean;
  upload_time_iso_8601: string;
  provenance?: string;
  /** The SHA-256 of a wheel's METADATA, which is served beside it as PEP 658 says. */
  metadata?: string;
  requires_python?: string;
}

interface Project {
  name: string;
  owner: string;
  status: string;
  releases: Map<string, ListedFile[]>;
  requires: Map<string, string[] | undefined>;
}

/** Enough of PEP 440's canonical form: trailing zeros do not count. */
const canonical = (version: string): string =>
  version.toLowerCase().replace(/^\d+(?:\.\d+)*/, (release) => release.replace(/(?:\.0)+$/, ""));

const packageType = (filename: string): string =>
  filename.endsWith(".whl") ? "bdist_wheel" : filename.endsWith(".egg") ? "bdist_egg" : "sdist";

function releaseDocument({ name, owner, releases, requires }: Project, wanted: string | undefined) {
  const versions = [...releases.keys()];
  const version = wanted ? versions.find((listed) => canonical(listed) === canonical(wanted)) : versions.at(-1);
  if (version === undefined) return undefined;
  const urls = releases.get(version)?.map(({ provenance: _, ...file }) => file);
  const ownership = { roles: [{ role: "Owner", user: owner }], organization: null };
  const info = { name, version, author: "Anyone At All", requires_dist: requires.get(version) ?? null };
  return { info, urls, vulnerabilities: [], ownership };
}

function simpleDocument({ name, status, releases }: Project) {
  const files = [...releases.values()].flat().map((file) => ({
    filename: file.filename,
    url: file.url,
    hashes: { sha256: file.digests.sha256 },
    size: file.size,
    yanked: file.yanked,
    "upload-time": file.upload_time_iso_8601,
    provenance: file.provenance ?? null,
    "requires-python": file.requires_python,
    "core-metadata": file.metadata ? { sha256: file.metadata } : false,
  }));
  const isOpen = status !== "quarantined";
  return {
    name,
    versions: isOpen ? [...releases.keys()] : [],
    files: isOpen ? files : [],
    "project-status": { status },
  };
}

/** PEP 503: relative links, with the digest in the fragment, and no sizes. */
function simplePage({ releases, status }: Project): string {
  const links = [...releases.values()].flat().map(({ filename, url, digests, yanked }) => {
    const href = `../..${new URL(url).pathname}#sha256=${digests.sha256}`;
    return `<a href="${href}"${yanked ? " data-yanked" : ""}>${filename}</a><br>`;
  });
  const head = `<!DOCTYPE html><meta name="pypi:project-status" content="${status}">`;
  return [head, ...(status === "quarantined" ? [] : links)].join("\n");
}

export interface PypiOptions {
  tls?: boolean;
  /** A private index has no JSON API, and serves its Simple API in one form only. */
  only?: "simple-html" | "simple-json";
  /** `user:password`, without which everything is a 401. */
  login?: string;
}

async function filesOf({ name, version, sdist, wheels = {}, uploads }: PypiRelease) {
  const stem = `${normalizeName("PyPI", name).replaceAll("-", "_")}-${version}`;
  const files = { ...uploads };
  if (sdist) files[`${stem}.tar.gz`] = await tarball(sdist, { prefix: `${stem}/` });
  for (const [tag, members] of Object.entries(wheels)) files[`${stem}-${tag}.whl`] = await zip(members);
  return files;
}

export async function startPypi({ tls = false, only, login }: PypiOptions = {}): Promise<Pypi> {
  const projects = new Map<string, Project>();
  const stored = new Map<string, Uint8Array>();

  const server = await startStandIn(
    (request, response, url) => {
      const path = decodeURIComponent(url.pathname);
      if (login && request.headers.authorization !== `Basic ${btoa(login)}`) return send(response, 401, "");
      const file = stored.get(path);
      if (file) return send(response, 200, file);

      const [, api, name = "", version] = /^\/(pypi|simple)\/([^/]+)\/(?:(?:([^/]+)\/)?json)?$/.exec(path) ?? [];
      const normal = normalizeName("PyPI", name);
      const project = projects.get(normal);
      if (!project) return send(response, 404, { message: "Not Found" });
      if (name !== normal) return send(response, 301, "", { location: path.replace(name, normal) });

      if (api === "simple") {
        const type = "application/vnd.pypi.simple.v1+json";
        if (only !== "simple-html" && request.headers.accept?.includes(type))
          return send(response, 200, simpleDocument(project), { "content-type": type });
        return send(response, 200, simplePage(project), { "content-type": "text/html" });
      }
      const document = only || project.status === "quarantined" ? undefined : releaseDocument(project, version);
      return send(response, document ? 200 : 404, document ?? { message: "Not Found" });
    },
    { tls },
  );

  return {
    ...server,
    downloads: () => server.count("/packages/"),

    async publish(release) {
      const { name, version, yanked, owner = "test-owner", publishedAt = "2020-01-01T00:00:00.000000Z" } = release;
      const project = projects.get(normalizeName("PyPI", name)) ?? {
        name,
        owner,
        status: "active",
        releases: new Map(),
        requires: new Map(),
      };
      project.requires.set(version, release.requires);
      projects.set(normalizeName("PyPI", name), project);

      const files = await filesOf(release);
      const listed = Object.entries(files).map(([filename, bytes]) => {
        const [sha256, md5] = ["sha256", "md5"].map((algorithm) => createHash(algorithm).update(bytes).digest("hex"));
        const path = `/packages/${sha256}/${filename}`;
        stored.set(path, bytes);
        const members = Object.entries(release.wheels ?? {}).find(([tag]) => filename.endsWith(`-${tag}.whl`))?.[1];
        const metadata = Object.entries(members ?? {}).find(([member]) => member.endsWith(".dist-info/METADATA"))?.[1];
        if (typeof metadata === "string") stored.set(`${path}.metadata`, Buffer.from(metadata));
        return {
          filename,
          url: `${server.url}${path}`,
          packagetype: packageType(filename),
          size: bytes.length,
          digests: { sha256, md5 },
          metadata: typeof metadata === "string" ? createHash("sha256").update(metadata).digest("hex") : undefined,
          yanked: yanked !== undefined,
          yanked_reason: yanked ?? null,
          upload_time_iso_8601: publishedAt,
          provenance: release.provenance
            ? `${server.url}/integrity/${name}/${version}/${filename}/provenance`
            : undefined,
          ...release.listed?.[filename],
        };
      });
      project.releases.set(version, [...(project.releases.get(version) ?? []), ...listed]);
      return files;
    },

    setStatus(name, status) {
      const project = projects.get(normalizeName("PyPI", name));
      if (!project) throw new Error(`${name} was never published`);
      project.status = status;
    },
  };
}
