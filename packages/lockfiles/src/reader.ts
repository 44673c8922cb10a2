import { LIMITS, MiB, type PackageId } from "@cupel/contract";
import { isGzip, overLimit } from "./decode.ts";
import { ParserPool, type PoolLimits, type Requester } from "./pool.ts";
import { NeedsLibrary } from "./refusals.ts";
import { PARSERS, type Parsed, type RequestKind, withVia } from "./requests.ts";
import { scannable } from "./scannable.ts";
import type { Lockfile, LockfileComparison, Via } from "./types.ts";

type Body = Uint8Array | string;

/** The fast paths read this much in some tens of milliseconds. */
const INLINE_BYTES = 2 * MiB;

/** Reads request bodies without blocking a server: what is large or needs a library goes to a child process. */
export class LockfileReader {
  private readonly pool: ParserPool;

  constructor(limits?: Partial<PoolLimits>) {
    this.pool = new ParserPool(limits);
  }

  /** A raw lockfile, `{ lockfile }` or `{ packages }`. */
  read(body: Body, requester?: Requester): Promise<Lockfile> {
    return this.parse("lockfile", body, requester);
  }

  /** The same, for a batch or an audit. */
  async readScannable(body: Body, requester?: Requester): Promise<Lockfile> {
    return scannable(await this.read(body, requester));
  }

  /** `{ base, head }`. */
  async compare(body: Body, requester?: Requester): Promise<LockfileComparison> {
    return (await this.parse("comparison", body, requester)) as LockfileComparison;
  }

  /** `{ "<name>": ["<version>"] }`, as `npm audit` sends it. */
  readNpmBulk(body: Body, requester?: Requester): Promise<Lockfile> {
    return this.parse("npmBulk", body, requester);
  }

  /** The tree that `pnpm audit` sends. */
  readPnpmAudit(body: Body, requester?: Requester): Promise<Lockfile> {
    return this.parse("pnpmAudit", body, requester);
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  protected async parse(kind: RequestKind, body: Body, requester?: Requester): Promise<Lockfile> {
    if (body.length > LIMITS.lockfileBytes) throw overLimit();
    if (body.length <= INLINE_BYTES && !isGzip(body)) {
      try {
        return withVia(PARSERS[kind](body, false));
      } catch (error) {
        if (!(error instanceof NeedsLibrary)) throw error;
      }
    }
    return this.parseInChild(kind, body, requester);
  }

  protected async parseInChild(kind: RequestKind, body: Body, requester?: Requester): Promise<Lockfile> {
    const bytes = typeof body === "string" ? Buffer.from(body) : body;
    const { data, hasGraph } = (await this.pool.run({ kind }, bytes, requester)) as {
      data: Parsed["data"];
      hasGraph: boolean;
    };
    const via = async (packages: readonly PackageId[]): Promise<(Via | undefined)[]> => {
      if (!hasGraph || packages.length === 0) return packages.map(() => undefined);
      // Hits are rare, so the file is read again for them instead of sending every graph back.
      const trace = packages.map(({ ecosystem, name, version }) => ({ ecosystem, name, version }));
      const { chains } = (await this.pool.run({ kind, trace }, bytes, requester)) as { chains: (Via | null)[] };
      return chains.map((chain) => chain ?? undefined);
    };
    return { ...data, via };
  }
}

/** The slowest library gets through this much in about a second. */
const SMALL_BYTES = MiB / 2;

/** For a command, which has nobody else to serve: a child process reads only what might have to be killed. */
export class LocalReader extends LockfileReader {
  protected override async parse(kind: RequestKind, body: Body, requester?: Requester): Promise<Lockfile> {
    try {
      return withVia(PARSERS[kind](body, body.length <= SMALL_BYTES && !isGzip(body)));
    } catch (error) {
      if (!(error instanceof NeedsLibrary)) throw error;
      return error.isLinear ? withVia(PARSERS[kind](body, true)) : this.parseInChild(kind, body, requester);
    }
  }
}
