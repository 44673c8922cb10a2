import { excerpt, type Part, unscannable } from "@cupel/contract";
import { failureOf } from "../failure.ts";
import type { Allowance } from "../http/allowance.ts";
import { Client } from "../http/client.ts";
import { splitRef } from "../refs.ts";
import { Semaphore } from "../semaphore.ts";
import { originOf, type SourceFactory } from "../source.ts";
import type { Task } from "../task.ts";
import type { PackageIdentity } from "../types.ts";
import { firstUpload, projectOf, releaseOf } from "./api.ts";
import { chooseFiles, digestOf, type TakenFile, verifyFile } from "./files.ts";
import { publisherOf, pypiNotes } from "./reputation.ts";

const FILES_AT_ONCE = 4;

export const pypiSource: SourceFactory = (settings, network) => {
  const client = new Client(network, {
    service: "PyPI",
    upstream: settings.pypiUrl,
    egressAllow: settings.egressAllow,
    fileHosts: { "https://pypi.org": "https://files.pythonhosted.org" },
  });

  async function fetchFile(file: TakenFile, base: URL, task: Task, allowance: Allowance): Promise<Part> {
    const { status, value: bytes } = await client.archive({ url: client.link(file.url, base) }, task, allowance);
    if (!bytes) {
      throw unscannable("download_failed", `${excerpt(file.filename)} could not be downloaded (HTTP ${status}).`);
    }
    verifyFile(file, bytes);
    return { name: file.filename, layout: file.layout, oneOfSeveral: file.oneOfSeveral, bytes };
  }

  async function fetchFiles(files: TakenFile[], base: URL, task: Task, allowance: Allowance): Promise<Part[]> {
    await allowance.reserve(files.reduce((total, { size = 0 }) => total + size, 0));
    const turns = new Semaphore(FILES_AT_ONCE);
    return Promise.all(
      files.map(async (file) => {
        const leave = await turns.acquire(task.signal);
        return fetchFile(file, base, task, allowance).finally(leave);
      }),
    );
  }

  return async (ref, { reputation }, task) => {
    const [name, wanted] = splitRef(ref, "==");
    const release = await releaseOf(client, name, wanted, task);
    const { version } = release.info;
    const identity: PackageIdentity = { ecosystem: "PyPI", name, version, pinned: wanted !== undefined };
    try {
      const { taken, unread } = chooseFiles(release.urls);
      const base = client.url(`pypi/${name}/${wanted ? `${version}/` : ""}json`);
      return {
        origin: originOf({
          target: { type: "pypi_package", ref: `${name}==${version}` },
          identity,
          ...publisherOf(release),
          notes: reputation ? pypiNotes(name, release, await projectOf(client, name, task)) : [],
          publishedAt: firstUpload(release),
          files: taken.map(({ filename }) => excerpt(filename, 255)),
          unread,
        }),
        digest: digestOf(taken),
        fetch: async (download, allowance) => ({ parts: await fetchFiles(taken, base, download, allowance) }),
      };
    } catch (error) {
      throw failureOf(error, identity);
    }
  };
};
