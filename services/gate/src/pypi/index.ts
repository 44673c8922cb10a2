import type { ApiKey } from "@cupel/billing";
import type { PackageId } from "@cupel/contract";
import { PYPI } from "@cupel/ecosystems";
import {
  credentialsIn,
  type ProjectFile,
  pypiClient,
  readProject,
  SIMPLE_ACCEPT,
  versionInFileName,
} from "@cupel/sources/registries";
import type { Offer } from "../admit.ts";
import type { Gate } from "../gate.ts";
import { type Asking, Documents, digestOfHex, REMEMBERED_FOR_FILES_MS, type Upstream } from "../upstream.ts";

const BYTES_PER_FILE = 700;

export const FILE_PATH = /^\/pypi\/files\/([^/]+)\/([^/]+)$/;

export interface IndexedFile extends ProjectFile {
  /** Absolute. */
  url: string;
  id: PackageId;
}

export interface Project {
  /** A file whose name gives no version is not among them, since it could not be looked up. */
  files: Map<string, IndexedFile>;
  status?: string;
}

/** The name as PEP 503 folds it, unless it is none. */
export function projectName(spelled: string): string | undefined {
  const wanted = PYPI.readRef(spelled);
  return "name" in wanted && !wanted.version ? wanted.name : undefined;
}

export function releaseOfFile(project: string, filename: string): PackageId | undefined {
  const name = projectName(project);
  const spelled = name && filename.length <= 512 && versionInFileName(name, filename);
  const wanted = spelled && PYPI.readRef(`${name}==${spelled}`);
  return wanted && "name" in wanted && wanted.version
    ? { ecosystem: "PyPI", name: wanted.name, version: wanted.version }
    : undefined;
}

/** The operator's Python index. */
export class PypiIndex {
  readonly upstream: Upstream;
  private readonly documents = new Documents<Project>({
    sizeOf: ({ files }) => files.size * BYTES_PER_FILE,
    async understand(bytes, _id, reply, name) {
      const page = readProject(bytes, reply.mediaType, "PyPI");
      const files = new Map<string, IndexedFile>();
      for (const file of page.files ?? []) {
        const id = releaseOfFile(name, file.filename);
        if (!id || !file.url || !URL.canParse(file.url, reply.url.href)) continue;
        files.set(file.filename, { ...file, id, url: new URL(file.url, reply.url).href });
      }
      return { files, status: page["project-status"]?.status };
    },
  });

  constructor({ network, settings: { pypiUrl, egressAllow } }: Gate) {
    this.upstream = { client: pypiClient(network, pypiUrl, egressAllow), login: credentialsIn(pypiUrl) };
  }

  /** Its Simple API, without any login. */
  get url(): string {
    return this.upstream.client.url("simple").href;
  }

  async project(name: string, key: ApiKey): Promise<Project | undefined> {
    return (await this.documents.get(this.asking(name, key)))?.value;
  }

  async file(project: string, filename: string, key: ApiKey, afresh = false): Promise<IndexedFile | undefined> {
    const name = projectName(project);
    if (!name) return undefined;
    const recent = afresh ? undefined : this.documents.recent(this.asking(name, key), REMEMBERED_FOR_FILES_MS);
    return recent?.value.files.get(filename) ?? (await this.project(name, key))?.files.get(filename);
  }

  async offer(project: string, filename: string, key: ApiKey, afresh = false): Promise<Offer | undefined> {
    const file = await this.file(project, filename, key, afresh);
    if (!file) return undefined;
    const sha256 = file.hashes?.sha256;
    return {
      ...{ id: file.id, file: filename, upstream: this.upstream, url: new URL(file.url) },
      listed: sha256 && digestOfHex("sha256", sha256),
      allowPrivate: this.mayLogIn(key),
      // A file can join a release long after its first.
      publishedAt: file["upload-time"],
    };
  }

  mayLogIn(key: ApiKey): boolean {
    return key.private && this.upstream.login !== undefined;
  }

  private asking(name: string, key: ApiKey): Asking {
    const { upstream } = this;
    const url = upstream.client.url(`simple/${name}/`);
    return { upstream, name, url, accept: SIMPLE_ACCEPT, mayLogIn: this.mayLogIn(key) };
  }
}
