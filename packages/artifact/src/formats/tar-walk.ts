import { excerpt, MiB } from "@cupel/contract";
import { type Budget, overLimit } from "../budget.ts";
import { ambiguous, corrupt, isAllZero, type Listing } from "./entry.ts";
import { BLOCK, decodeHeader, type TarHeader, terminated } from "./tar-header.ts";
import { decodePax, type Overrides } from "./tar-pax.ts";

const FILE_FLAGS = "0\x007";
const BODILESS_FLAGS = "12346";
/** Newer versions of npm apply an extended header to these alone, and older ones to any entry. */
const EXTENDABLE_FLAGS = `${FILE_FLAGS}${BODILESS_FLAGS}5D`;
const EXTENSION_FLAGS = "xXgLKN";
/** npm ignores a larger extended header. */
const MAX_EXTENSION = MiB;
const MAX_EXTENSIONS_IN_ALL = 32 * MiB;

/** One pass over a tar that finds its entries as npm does. */
export class TarWalk {
  readonly listing: Listing = { files: [], links: [], gaps: [] };
  /** The first place where another extractor would part ways with npm. */
  disagreement: string | undefined;
  /** Where the walk stopped. */
  at = 0;

  private pending: Overrides = {};
  private pendingFlags = new Set<string>();
  private extensionBytes = 0;
  private readonly doubt = (why: string): void => {
    this.disagreement ??= why;
  };

  constructor(
    private readonly tar: Buffer,
    private readonly budget: Budget,
  ) {}

  run(): this {
    let afterEmptyBlock = false;
    while (this.at + BLOCK <= this.tar.length) {
      const block = this.tar.subarray(this.at, this.at + BLOCK);
      this.at += BLOCK;
      if (isAllZero(block)) {
        if (afterEmptyBlock) return this;
        afterEmptyBlock = true;
        continue;
      }
      if (afterEmptyBlock) this.doubt("entries follow an empty block");
      afterEmptyBlock = false;
      this.budget.spendHeader();
      this.readRecord(block);
    }
    if (!isAllZero(this.tar.subarray(this.at))) throw corrupt("it ends inside a header");
    if (!afterEmptyBlock) this.listing.gaps.push("the archive has no end marker, so it may be cut short");
    return this;
  }

  private readRecord(block: Buffer): void {
    const header = decodeHeader(block, this.doubt);
    const isExtension = header !== null && EXTENSION_FLAGS.includes(header.flag);
    const name = isExtension ? header.name : (this.pending.path ?? header?.name);
    if (!header || !name) this.doubt("a header is invalid");
    else if (isExtension) this.readExtension(header);
    else this.readEntry(header, name);
  }

  private takeBody(size: number, name: string): Buffer {
    if (this.at + size > this.tar.length) throw corrupt(`it ends inside ${excerpt(name)}`);
    const body = this.tar.subarray(this.at, this.at + size);
    this.at += Math.ceil(size / BLOCK) * BLOCK;
    return body;
  }

  private readExtension({ flag, size, name }: TarHeader): void {
    const body = this.takeBody(size, name);
    this.extensionBytes += size;
    if (this.extensionBytes > MAX_EXTENSIONS_IN_ALL) throw overLimit(`${MAX_EXTENSIONS_IN_ALL / MiB} MiB of headers`);
    // Even versions of npm differ on these, so there is no one reading to follow.
    if (this.pendingFlags.has(flag) || this.pending.size !== undefined) throw ambiguous("extended headers are stacked");
    if (flag === "N" || flag === "X") throw ambiguous("an extended header is of an obsolete kind");
    if (size > MAX_EXTENSION) throw ambiguous("an extended header is oversized");

    if (flag === "g") {
      const { comment, ...decisive } = decodePax(body, this.doubt);
      if (Object.keys(decisive).length > 0) throw ambiguous("a global header sets a name or size");
      this.listing.comment ??= comment;
      return;
    }
    const overrides: Overrides =
      flag === "x"
        ? decodePax(body, this.doubt)
        : { [flag === "K" ? "linkpath" : "path"]: terminated(body.toString(), this.doubt) };
    for (const key of ["path", "linkpath"] as const) {
      const [earlier, later] = [this.pending[key], overrides[key]];
      if (later === "" || (earlier && later && earlier !== later)) throw ambiguous("a long name is empty or repeated");
    }
    this.pending = { ...this.pending, ...overrides };
    this.pendingFlags.add(flag);
  }

  private readEntry(header: TarHeader, name: string): void {
    const { flag } = header;
    if (!EXTENDABLE_FLAGS.includes(flag) && Object.keys(this.pending).length > 0) {
      throw ambiguous("an extended header describes an entry of an unusual type");
    }
    const size = Number(this.pending.size ?? header.size);
    const target = this.pending.linkpath ?? header.linkname;
    this.pending = {};
    this.pendingFlags.clear();
    this.budget.spendName(name.length + target.length);

    if (flag === "5") return;
    if (FILE_FLAGS.includes(flag) && size > 0) {
      // Python goes by the short name, and only for the oldest kind of entry.
      const looksLikeFolder = name.endsWith("/") || (flag === "\0" && header.name.endsWith("/"));
      if (looksLikeFolder) throw ambiguous("a file with content is named like a folder");
    }
    if (name.endsWith("/") && (flag === "0" || flag === "\0")) return;

    const isFile = FILE_FLAGS.includes(flag);
    const hasContent = isFile || size > 0 || !BODILESS_FLAGS.includes(flag);
    if (hasContent) this.budget.spendMember(size);
    const bytes = this.takeBody(size, name);
    if (flag === "1" || flag === "2") this.listing.links.push({ name, target, hard: flag === "1" });
    if (isFile) this.listing.files.push({ name, bytes });
    else if (hasContent) {
      this.doubt("an entry that is not a regular file has content or an unknown type");
      this.listing.files.push({ name, bytes, stray: true });
    }
  }
}
