import type { PackageIdentity } from "@cupel/contract";
import { excerpt, type Part, unscannable } from "@cupel/contract";
import { splitRef } from "@cupel/ecosystems";
import type { Allowance, TimeLimit } from "@cupel/http";
import { Client, Semaphore } from "@cupel/http";
import { failureOf } from "../failure.ts";
import { originOf, type SourceFactory } from "../source.ts";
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

  async function fetchFile(file: TakenFile, base: URL, timeLimit: TimeLimit, allowance: Allowance): Promise<Part> {
    const { status, value: bytes } = await client.archive({ url: client.link(file.url, base) }, timeLimit, allowance);
    if (!bytes) {
      throw unscannable("download_failed", `${excerpt(file.filename)} could not be downloaded (HTTP ${status}).`);
    }
    verifyFile(file, bytes);
    return { name: file.filename, layout: file.layout, oneOfSeveral: file.oneOfSeveral, bytes };
  }

  async function fetchFiles(
    files: TakenFile[],
    base: URL,
    timeLimit: TimeLimit,
    allowance: Allowance,
  ): Promise<Part[]> {
    await allowance.reserve(files.reduce((total, { size = 0 }) => total + size, 0));
    const turns = new Semaphore(FILES_AT_ONCE);
    return Promise.all(
      files.map(async (file) => {
        const leave = await turns.acquire(timeLimit.signal);
        return fetchFile(file, base, timeLimit, allowance).finally(leave);
      }),
    );
  }

  return async (ref, { reputation }, timeLimit) => {
    const [name, wanted] = splitRef(ref, "==");
    const release = await releaseOf(client, name, wanted, timeLimit);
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
          notes: reputation ? pypiNotes(name, release, await projectOf(client, name, timeLimit)) : [],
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
