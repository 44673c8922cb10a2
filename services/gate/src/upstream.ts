import { createHash } from "node:crypto";
import { CupelError, LIMITS, MiB, unavailable } from "@cupel/contract";
import { type Answer, type Client, type Reply, type TimeLimit, unexpectedStatus } from "@cupel/http";
import { LRUCache } from "lru-cache";
import { Once } from "./once.ts";
import type { Write } from "./shelf.ts";

/** Registries differ in how they hide a private package. */
const HIDDEN = new Set([401, 403, 404, 410]);
/** A registry behind single sign-on sends strangers to a login page instead of saying 401. */
const LOGIN_WALL = ["upstream_invalid_reply", "address_refused"];

const DOCUMENT_BYTES = 128 * MiB;
const REMEMBERED_BYTES = 64 * MiB;
const DOWNLOAD_MS = 15 * 60_000;

/** A request for a file goes by metadata up to this old. A request for metadata always asks the upstream. */
export const REMEMBERED_FOR_FILES_MS = 300_000;

/** `algorithm-base64`, as in Subresource Integrity. */
export type Digest = string;

export const digestOfHex = (algorithm: string, hex: string): Digest =>
  `${algorithm}-${Buffer.from(hex, "hex").toString("base64")}`;

/** One of the operator's registries. */
export interface Upstream {
  client: Client;
  /** The operator's Authorization header for it. */
  login?: string;
}

/** What the gate remembers of a package's metadata. */
export interface Document<T> {
  /** A digest of its bytes. */
  id: string;
  value: T;
  /** It took the operator's login. */
  private: boolean;
  etag?: string;
  checkedAt: number;
}

export interface DocumentKind<T> {
  understand(bytes: Buffer, id: string, reply: Reply, name: string): Promise<T>;
  /** Roughly the memory that it takes. */
  sizeOf(value: T): number;
  isUsable?(document: Document<T>): boolean;
}

export interface Asking {
  upstream: Upstream;
  /** The package's. */
  name: string;
  url: URL;
  accept: string;
  mayLogIn: boolean;
}

const within = (ms: number): TimeLimit => ({ signal: AbortSignal.timeout(ms), deadline: Date.now() + ms });

const keyOf = ({ url, accept }: Asking, isPrivate: boolean): string => `${isPrivate} ${accept} ${url}`;

/** Metadata of one kind. An earlier answer is reused when the upstream says that it has not changed. */
export class Documents<T> {
  private readonly remembered: LRUCache<string, Document<T>>;
  private readonly asking = new Once<Document<T> | undefined>();

  constructor(private readonly kind: DocumentKind<T>) {
    this.remembered = new LRUCache({
      maxSize: REMEMBERED_BYTES,
      sizeCalculation: ({ value }) => 1024 + kind.sizeOf(value),
    });
  }

  /** Undefined when there is no such package for this caller. Only an answer without the login is public. */
  async get(asking: Asking): Promise<Document<T> | undefined> {
    const anonymous = this.ask(asking);
    const login = asking.mayLogIn ? asking.upstream.login : undefined;
    if (!login) return anonymous;
    const open = await anonymous.catch((error: unknown) => {
      if (error instanceof CupelError && LOGIN_WALL.includes(error.code)) return undefined;
      throw error;
    });
    return open ?? this.ask(asking, login);
  }

  /** What was seen within `ms`, without asking again. */
  recent(asking: Asking, ms: number): Document<T> | undefined {
    const known = this.usable(keyOf(asking, false)) ?? (asking.mayLogIn ? this.usable(keyOf(asking, true)) : undefined);
    return known && Date.now() - known.checkedAt < ms ? known : undefined;
  }

  private usable(key: string): Document<T> | undefined {
    const known = this.remembered.get(key);
    return known && (this.kind.isUsable?.(known) ?? true) ? known : undefined;
  }

  private ask(asking: Asking, authorization?: string): Promise<Document<T> | undefined> {
    const { client } = asking.upstream;
    const key = keyOf(asking, authorization !== undefined);
    return this.asking.run(key, async () => {
      const known = this.usable(key);
      const headers = { accept: asking.accept, ...(known?.etag && { "if-none-match": known.etag }) };
      const timeLimit = within(LIMITS.scanMs);
      const seen = await client.send({ url: asking.url, headers, authorization }, timeLimit, async (reply) => {
        if (known && reply.status === 304) return known;
        if (reply.ok) return this.read(asking, reply, timeLimit, known);
        if (!HIDDEN.has(reply.status)) throw unexpectedStatus(client.service, reply.status);
        if (!authorization || reply.status >= 404) return undefined;
        throw unavailable("upstream_denied", `${client.service} refused the operator's login.`);
      });
      const document = seen && { ...seen, private: authorization !== undefined, checkedAt: Date.now() };
      this.remembered.set(key, document);
      return document;
    });
  }

  private async read({ upstream, name }: Asking, reply: Reply, { signal }: TimeLimit, known?: Document<T>) {
    const allowance = upstream.client.network.documentAllowance(signal, DOCUMENT_BYTES);
    try {
      const bytes = await reply.bytes(allowance);
      const id = createHash("sha256").update(bytes).digest("base64url");
      const value = known?.id === id ? known.value : await this.kind.understand(bytes, id, reply, name);
      return { id, value, etag: reply.header("etag") };
    } finally {
      allowance.release();
    }
  }
}

/** The bytes are not those that the digest names. */
export class OtherBytes extends Error {}

async function* checked(chunks: AsyncIterable<Buffer>, most: number, digest?: Digest): AsyncGenerator<Buffer> {
  const [algorithm = "sha256", expected] = digest?.split("-") ?? [];
  const hash = createHash(algorithm);
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > most) throw unavailable("download_too_large", `The file is over the gate's limit of ${most / MiB} MiB.`);
    hash.update(chunk);
    yield chunk;
  }
  if (digest && hash.digest("base64") !== expected) throw new OtherBytes();
}

export interface Download {
  upstream: Upstream;
  url: URL;
  withLogin: boolean;
  mostBytes: number;
  digest?: Digest;
}

/** Streams a file into `write`, which fails with `OtherBytes` at its end if it is not the one that was meant. */
export async function download({ upstream, url, withLogin, mostBytes, digest }: Download, write: Write): Promise<void> {
  const { client, login } = upstream;
  const request = { url, headers: { "accept-encoding": "identity" }, authorization: withLogin ? login : undefined };
  const { status } = await client.send(request, within(DOWNLOAD_MS), async (reply): Promise<Answer<void>> => {
    if (reply.status === 200) await write(checked(reply.rawChunks(), mostBytes, digest));
    return { status: reply.status };
  });
  if (status !== 200) throw unexpectedStatus(client.service, status);
}
