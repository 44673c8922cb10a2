import {
  ANOMALY_KINDS,
  type Anomaly,
  CupelError,
  LIMITS,
  type Member,
  MiB,
  NATIVE_CODE,
  type Unread,
} from "@cupel/contract";
import { Budget } from "./budget.ts";
import { containerOf, isOpenable, readNested } from "./formats/index.ts";
import { type Decode, LazyMember, TextCache } from "./member.ts";
import { decodeText } from "./text.ts";
import { type PlacedFile, placeEntries, type Tree } from "./tree.ts";

const MAX_ANOMALIES = 1000;
/** Each costs up to a millisecond, however small it is. */
const MAX_NESTED_ARCHIVES = 2000;
const TOO_LARGE = `larger than ${LIMITS.ruleFileBytes / MiB} MiB`;

const decodeFile: Decode = (bytes, path) => decodeText(bytes, path, false);
const decodeContainer: Decode = (bytes, path) => decodeText(bytes, path, true);

/** Gathers the members of one artifact, and what could not be read of it. */
export class Contents {
  readonly budget = new Budget();
  readonly members: Member[] = [];
  readonly unread: Unread[] = [];
  readonly anomalies: Anomaly[] = [];
  /** The bytes of the first hashed member, even if it is oversized. */
  firstBytes: Buffer | undefined;

  private readonly archives: { member: Member; bytes: Buffer }[] = [];
  private readonly texts = new TextCache();

  /** Adds an unpacked archive, with `root` before each path. */
  addTree(tree: Tree, root: string): void {
    for (const file of tree.files) this.addFile({ ...file, path: root + file.path }, root);
    for (const { file, reason } of tree.unread) this.unread.push({ file: root + file, reason });
    this.addAnomalies(tree.anomalies, root);
  }

  addFile(file: PlacedFile, root = ""): void {
    const { path, bytes, role } = file;
    const format = containerOf(bytes, path);
    const member = this.addMember(file, root, format ? decodeContainer : decodeFile);
    if (!format || !member.bytes) return;
    const leaveUnread = (reason: string): void => void this.unread.push({ file: path, reason });
    if (!isOpenable(format)) leaveUnread(`${format} data, which is not opened`);
    else if (role === "nested") leaveUnread("an archive nested more than one level deep");
    else if (this.archives.length === MAX_NESTED_ARCHIVES) leaveUnread("one nested archive too many");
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
    // By kind, so that many of a mild one cannot crowd out a grave one.
    for (const kind of ANOMALY_KINDS) {
      for (const anomaly of anomalies.filter((one) => one.kind === kind).slice(0, MAX_ANOMALIES))
        this.anomalies.push({ ...anomaly, file: root + anomaly.file });
    }
  }

  private addMember(file: PlacedFile, root: string, decode: Decode): Member {
    const member = new LazyMember(file, root, this.texts, decode);
    this.members.push(member);
    if (file.role === "member") this.firstBytes ??= file.bytes;
    if (!member.bytes) this.unread.push({ file: file.path, reason: member.largeProgram ? NATIVE_CODE : TOO_LARGE });
    return member;
  }
}
