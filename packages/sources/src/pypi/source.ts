import { CupelError, excerpt, type PackageIdentity, type Part, unscannable } from "@cupel/contract";
import { splitRef } from "@cupel/ecosystems";
import { type Allowance, Semaphore, type TimeLimit } from "@cupel/http";
import { credentialsIn } from "../credentials.ts";
import { type Chooser, walkDependencies } from "../dependencies.ts";
import { failureOf } from "../failure.ts";
import { type Fetched, originOf, type SourceFactory } from "../source.ts";
import { type File, firstUpload, HIDDEN, Index, type Release } from "./api.ts";
import { pypiClient } from "./client.ts";
import { pypiChooser } from "./dependencies.ts";
import { digestOf, filesTaken, filesWanted, sha256Of, type TakenFile, verifyFile } from "./files.ts";
import { publisherOf, pypiReputation } from "./reputation.ts";

const FILES_AT_ONCE = 4;

/** What an index may say to a stranger about a private project, a login page included. */
const MAY_BE_PRIVATE = ["package_not_found", "version_not_found", "upstream_invalid_reply", "address_refused"];

function fewAtOnce<T, R>(items: T[], { signal }: TimeLimit, work: (item: T) => Promise<R>): Promise<R[]> {
  const turns = new Semaphore(FILES_AT_ONCE);
  return Promise.all(
    items.map(async (item) => {
      const leave = await turns.acquire(signal);
      return work(item).finally(leave);
    }),
  );
}

export const pypiSource: SourceFactory = (settings, network) => {
  const client = pypiClient(network, settings.pypiUrl, settings.egressAllow);
  const credentials = credentialsIn(settings.pypiUrl);

  /** Only an answer given without the credentials shows that a release is public. */
  async function find(ref: string, login: string | undefined, timeLimit: TimeLimit): Promise<[Release, Index]> {
    const ask = async (index: Index): Promise<[Release, Index]> => [await index.release(...splitRef(ref, "==")), index];
    return ask(new Index(client, timeLimit)).catch((error: unknown) => {
      if (!login || !(error instanceof CupelError) || !MAY_BE_PRIVATE.includes(error.code)) throw error;
      return ask(new Index(client, timeLimit, login));
    });
  }

  /** An HTML index gives no sizes, and the choice of what fits needs them. */
  async function withSize(file: File, authorization: string | undefined, timeLimit: TimeLimit): Promise<File> {
    if (file.size !== undefined) return file;
    const headers = { "accept-encoding": "identity" };
    const request = { url: new URL(file.url), method: "HEAD", headers, authorization, once: true } as const;
    const length = await client
      .send(request, timeLimit, async (reply) => (reply.ok ? reply.header("content-length") : undefined))
      .catch(() => undefined);
    return { ...file, size: Number(length) || undefined };
  }

  async function fetchFiles(
    files: TakenFile[],
    logins: (string | undefined)[],
    timeLimit: TimeLimit,
    allowance: Allowance,
  ): Promise<Fetched> {
    let isPrivate = false;
    async function fetchFile(file: TakenFile, [authorization, ...others]: typeof logins): Promise<Part> {
      const request = { url: new URL(file.url), authorization };
      const { status, value: bytes } = await client.archive(request, timeLimit, allowance);
      if (HIDDEN.has(status) && others.length > 0) return fetchFile(file, others);
      if (!bytes) {
        throw unscannable("download_failed", `${excerpt(file.filename)} could not be downloaded (HTTP ${status}).`);
      }
      verifyFile(file, bytes);
      isPrivate ||= authorization !== undefined;
      return { name: file.filename, layout: file.layout, oneOfSeveral: file.oneOfSeveral, bytes };
    }
    await allowance.reserve(files.reduce((total, { size = 0 }) => total + size, 0));
    const parts = await fewAtOnce(files, timeLimit, (file) => fetchFile(file, logins));
    const fileHashes = parts.map(({ bytes }, at) => files[at]?.digests?.sha256?.toLowerCase() ?? sha256Of(bytes));
    return { parts, revealed: { private: isPrivate, fileHashes } };
  }

  return async (ref, { reputation, allowPrivate, choice, dependencies }, timeLimit) => {
    const [name, wantedVersion] = splitRef(ref, "==");
    const login = allowPrivate ? credentials : undefined;
    const [release, index] = await find(ref, login, timeLimit);
    const { authorization } = index;
    const { version } = release.info;
    const identity: PackageIdentity = { ecosystem: "PyPI", name, version, pinned: wantedVersion !== undefined };
    try {
      const wanted = await fewAtOnce(filesWanted(release.urls, choice), timeLimit, (file) =>
        withSize(file, authorization, timeLimit),
      );
      const { taken, unread } = filesTaken(wanted, release.urls);
      const namesOf = (files: File[]): string[] => files.map(({ filename }) => excerpt(filename, 255));
      const root = { name, range: `==${version}`, extras: dependencies?.extras };
      const chooser = (limit: TimeLimit): Chooser => pypiChooser((other) => find(other, login, limit));
      const isPart = wanted.length < release.urls.length;
      return {
        origin: originOf({
          target: {
            type: "pypi_package",
            ref: `${name}==${version}`,
            ...(isPart && { files: namesOf(wanted).sort() }),
          },
          identity,
          ...publisherOf(release),
          ...(reputation && pypiReputation(name, release, await index.history(name))),
          publishedAt: firstUpload(release),
          files: namesOf(taken),
          fileHashes: taken.flatMap(({ digests }) => digests?.sha256?.toLowerCase() ?? []),
          private: authorization !== undefined,
          unread,
          ...(dependencies && { dependencies: await walkDependencies("PyPI", root, chooser, timeLimit) }),
        }),
        digest: digestOf(taken),
        fetch: (download, allowance) => fetchFiles(taken, [...new Set([authorization, login])], download, allowance),
      };
    } catch (error) {
      throw failureOf(error, identity);
    }
  };
};
