import { LIMITS, MiB, type PackageId } from "@cupel/contract";
import { isGzip, overLimit } from "./decode.ts";
import { ParserPool, type PoolLimits } from "./pool.ts";
import { NeedsLibrary } from "./refusals.ts";
import { PARSERS, type Parsed, type RequestKind, withVia } from "./requests.ts";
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
  read(body: Body): Promise<Lockfile> {
    return this.parse("lockfile", body);
  }

  /** `{ base, head }`. */
  async compare(body: Body): Promise<LockfileComparison> {
    return (await this.parse("comparison", body)) as LockfileComparison;
  }

  /** `{ "<name>": ["<version>"] }`, as `npm audit` sends it. */
  readNpmBulk(body: Body): Promise<Lockfile> {
    return this.parse("npmBulk", body);
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  private async parse(kind: RequestKind, body: Body): Promise<Lockfile> {
    if (body.length > LIMITS.lockfileBytes) throw overLimit();
    if (body.length <= INLINE_BYTES && !isGzip(body)) {
      try {
        return withVia(PARSERS[kind](body, false));
      } catch (error) {
        if (!(error instanceof NeedsLibrary)) throw error;
      }
    }
    const bytes = typeof body === "string" ? Buffer.from(body) : body;
    const { data, hasGraph } = (await this.pool.run({ kind }, bytes)) as { data: Parsed["data"]; hasGraph: boolean };
    const via = async (packages: readonly PackageId[]): Promise<(Via | undefined)[]> => {
      if (!hasGraph || packages.length === 0) return packages.map(() => undefined);
      // Hits are rare, so the file is read again for them instead of sending every graph back.
      const trace = packages.map(({ ecosystem, name, version }) => ({ ecosystem, name, version }));
      const { chains } = (await this.pool.run({ kind, trace }, bytes)) as { chains: (Via | null)[] };
      return chains.map((chain) => chain ?? undefined);
    };
    return { ...data, via };
  }
}
