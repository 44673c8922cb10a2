import { CupelError } from "@cupel/contract";
import type { Answer, Client, TimeLimit } from "@cupel/http";
import { invalidReply, TOO_LARGE } from "@cupel/http";
import { z } from "zod";
import { findRelease, type Lookup, releaseOfManifest } from "./packument.ts";

/** Roughly how many characters of remembered answers are kept. */
const REMEMBERED_SIZE = 24_000_000;

interface Remembered {
  etag: string;
  lookup: Lookup;
  size: number;
}

/**
 * Looks releases up in packuments, the only documents with dates. An earlier answer is reused only when the registry
 * says that the packument has not changed, so it is never stale and access is checked each time.
 */
export class Registry {
  private readonly remembered = new Map<string, Remembered>();
  private rememberedSize = 0;

  constructor(private readonly client: Client) {}

  async lookUp(name: string, wanted: string, timeLimit: TimeLimit, authorization?: string): Promise<Answer<Lookup>> {
    const path = name.replace("/", "%2f");
    const key = JSON.stringify([name, wanted, authorization !== undefined]);
    try {
      return await this.ask(path, key, timeLimit, authorization, (bytes) => findRelease(bytes, wanted));
    } catch (error) {
      if (!(error instanceof CupelError && error.code === TOO_LARGE)) throw error;
      return this.ask(
        `${path}/${encodeURIComponent(wanted)}`,
        `${key} alone`,
        timeLimit,
        authorization,
        releaseOfManifest,
      );
    }
  }

  /** The short form that installers read, which has every version's dependencies. */
  installPackument(name: string, timeLimit: TimeLimit, authorization?: string): Promise<Answer<object>> {
    const { client } = this;
    const headers = { accept: "application/vnd.npm.install-v1+json, application/json;q=0.8" };
    return client.send(
      { url: client.url(name.replace("/", "%2f")), headers, authorization },
      timeLimit,
      async (reply) => ({
        status: reply.status,
        value: reply.ok ? await client.readJson(reply, timeLimit, z.looseObject({})) : undefined,
      }),
    );
  }

  private ask(
    path: string,
    key: string,
    timeLimit: TimeLimit,
    authorization: string | undefined,
    understand: (bytes: Buffer) => Lookup,
  ): Promise<Answer<Lookup>> {
    const { client } = this;
    const known = this.remembered.get(key);
    const headers = { accept: "application/json", ...(known && { "if-none-match": known.etag }) };
    return client.send({ url: client.url(path), headers, authorization }, timeLimit, async (reply) => {
      if (known && reply.status === 304) return { status: 200, value: known.lookup };
      if (!reply.ok) return { status: reply.status };
      const lookup = await client.withDocument(reply, timeLimit, (bytes) => {
        try {
          return understand(bytes);
        } catch {
          throw invalidReply(client.service, "package metadata");
        }
      });
      this.remember(key, reply.header("etag"), lookup);
      return { status: 200, value: lookup };
    });
  }

  private remember(key: string, etag: string | undefined, lookup: Lookup): void {
    this.forget(key);
    if (!etag) return;
    const size = key.length + etag.length + JSON.stringify(lookup).length;
    this.remembered.set(key, { etag, lookup, size });
    this.rememberedSize += size;
    for (const oldest of this.remembered.keys()) {
      if (this.rememberedSize <= REMEMBERED_SIZE) break;
      this.forget(oldest);
    }
  }

  private forget(key: string): void {
    this.rememberedSize -= this.remembered.get(key)?.size ?? 0;
    this.remembered.delete(key);
  }
}
