import { type Anomaly, CupelError, LIMITS, type Member, MiB, type Unread } from "@cupel/contract";
import { Budget } from "./budget.ts";
import { containerOf, isOpenable, readNested } from "./formats/index.ts";
import { sha256 } from "./hash.ts";
import { decodeText } from "./text.ts";
import { type PlacedFile, placeEntries, type Tree } from "./tree.ts";

/** Decoded text can take twice the room of its bytes, so only the latest texts are kept. */
const CACHED_CHARACTERS = 32 * MiB;
const MAX_ANOMALIES = 1000;

/** Gathers the members of one artifact, and what could not be read of it. */
export class Contents {
  readonly budget = new Budget();
  readonly members: Member[] = [];
  readonly unread: Unread[] = [];
  readonly anomalies: Anomaly[] = [];
  /** The bytes of the first hashed member, even if it is oversized. */
  firstBytes: Buffer | undefined;

  private readonly archives: { member: Member; bytes: Buffer }[] = [];
  private readonly texts = new Map<Member, string | null>();
  private cachedCharacters = 0;

  /** Adds an unpacked archive, with `root` before each path. */
  addTree(tree: Tree, root: string): void {
    for (const file of tree.files) this.addFile({ ...file, path: root + file.path }, root);
    for (const { file, reason } of tree.unread) this.unread.push({ file: root + file, reason });
    this.addAnomalies(tree.anomalies, root);
  }

  addFile(file: PlacedFile, root = ""): void {
    const { path, bytes, role } = file;
    const format = containerOf(bytes, path);
    const member = this.addMember(file, root, () => decodeText(bytes, path, format !== undefined));
    if (!format || !member.bytes) return;
    if (!isOpenable(format)) this.unread.push({ file: path, reason: `${format} data, which is not opened` });
    else if (role === "nested") this.unread.push({ file: path, reason: "an archive nested more than one level deep" });
    else this.archives.push({ member, bytes });
  }

  /** Adds a file whose text is known, however its bytes look. */
  addText(path: string, bytes: Buffer, text: string): void {
    this.addMember({ path, bytes, role: "member" }, "", () => text);
  }

  /**
   * Opens the members that are archives, as `<path>!/<inner path>`. Odd packaging in them is an anomaly only when
   * the archive is the target itself: nothing unpacks the test fixtures that packages ship.
   */
  async openNested({ isTarget }: { isTarget: boolean }): Promise<void> {
    for (const { member, bytes } of this.archives) {
      try {
        const listing = await readNested(bytes, member.path, this.budget);
        const tree = placeEntries(listing, { layout: "nested" }, this.budget);
        const base = `${member.path}!/`;
        const root = base + tree.top;
        this.budget.spendName(root.length * tree.files.length);
        for (const file of tree.files) this.addFile({ ...file, path: root + file.path, role: "nested" }, root);
        for (const reason of listing.gaps) this.unread.push({ file: member.path, reason });
        if (isTarget) this.addAnomalies(tree.anomalies, root);
      } catch (error) {
        if (!(error instanceof CupelError)) throw error;
        this.unread.push({ file: member.path, reason: `a nested archive that was not opened. ${error.message}` });
      }
    }
  }

  private addAnomalies(anomalies: Anomaly[], root: string): void {
    for (const anomaly of anomalies.slice(0, MAX_ANOMALIES))
      this.anomalies.push({ ...anomaly, file: root + anomaly.file });
  }

  private addMember({ path, bytes, role }: PlacedFile, root: string, decode: () => string | null): Member {
    const fits = bytes.length <= LIMITS.ruleFileBytes;
    const textOf = (): string | null => (fits ? this.cachedText(member, decode) : null);
    const member: Member = {
      path,
      sha256: sha256(bytes),
      size: bytes.length,
      bytes: fits ? bytes : null,
      get text() {
        return textOf();
      },
      root,
      role,
    };
    this.members.push(member);
    if (role === "member") this.firstBytes ??= bytes;
    if (!fits) this.unread.push({ file: path, reason: `larger than ${LIMITS.ruleFileBytes / MiB} MiB` });
    return member;
  }

  private cachedText(member: Member, decode: () => string | null): string | null {
    const cached = this.texts.get(member);
    if (cached !== undefined) return cached;
    const text = decode();
    this.cachedCharacters += text?.length ?? 0;
    if (this.cachedCharacters > CACHED_CHARACTERS) {
      this.texts.clear();
      this.cachedCharacters = text?.length ?? 0;
    }
    this.texts.set(member, text);
    return text;
  }
}
