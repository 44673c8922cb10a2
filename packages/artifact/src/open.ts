import {
  type Anomaly,
  CupelError,
  excerpt,
  type Member,
  type Part,
  type ToolFingerprint,
  type Unread,
  unscannable,
} from "@cupel/contract";
import { TOO_LARGE } from "./budget.ts";
import { Contents } from "./contents.ts";
import { asBuffer } from "./formats/entry.ts";
import { readArchive } from "./formats/index.ts";
import { commitOf, missingFromArchive } from "./github.ts";
import { hashMemberList, hashMembers, isMemberList } from "./hash.ts";
import { renderTools } from "./mcp/tools.ts";
import { checkPath, placeEntries, tidy } from "./tree.ts";

export interface Artifact {
  targetHash: string;
  members: Member[];
  unread: Unread[];
  anomalies: Anomaly[];
  /** Whether `targetHash` follows the multi-file rule. */
  multiFile: boolean;
  toolFingerprint?: ToolFingerprint;
  /** The commit that a GitHub archive says it was made from. */
  commit?: string;
}

const MAX_UNREAD = 200;

/** Opens an artifact in memory. Throws a `CupelError`: 422 if it cannot be read, 400 for a malformed tool list. */
export async function openArtifact(parts: Part[]): Promise<Artifact> {
  const [first] = parts;
  if (!first) throw unscannable("empty_archive", "There is no file to scan.");
  if (first.layout === "mcp") return openTools(first);

  const contents = new Contents();
  let commit: string | undefined;
  if (parts.length > 1 || first.oneOfSeveral) await addRelease(contents, parts);
  else if (first.layout === "file")
    contents.addFile({ path: first.name, bytes: asBuffer(first.bytes), role: "member" });
  else commit = await addArchive(contents, first, "");

  const hashed = contents.members.filter((member) => member.role === "member");
  if (!contents.firstBytes) {
    const place = first.subdirectory ? `folder ${excerpt(first.subdirectory)}` : "archive";
    throw unscannable("empty_archive", `The ${place} holds no files, so there is nothing to scan.`);
  }
  if (hashed.length === 1 && isMemberList(contents.firstBytes)) {
    throw unscannable(
      "ambiguous_hash",
      "This file is a list of paths and digests, so its hash would be that of an archive. Scan the archive itself.",
    );
  }
  await contents.openNested({ isTarget: first.layout === "file" });

  const { members, anomalies } = contents;
  const unread = shortened(contents.unread);
  const multiFile = hashed.length > 1;
  return { targetHash: hashMembers(hashed), members, unread, anomalies, multiFile, ...(commit && { commit }) };
}

/** A hostile archive could otherwise fill the report. */
function shortened(unread: Unread[]): Unread[] {
  const rest = unread.length - MAX_UNREAD;
  return rest > 0
    ? [...unread.slice(0, MAX_UNREAD), { file: ".", reason: `${rest} more files were not read` }]
    : unread;
}

/** Returns the commit, for a GitHub archive. */
async function addArchive(contents: Contents, part: Part, root: string): Promise<string | undefined> {
  const listing = await readArchive(asBuffer(part.bytes), part.layout, contents.budget);
  const subdirectory = tidy(part.subdirectory ?? "");
  const folder = subdirectory && `${subdirectory}/`;
  contents.addTree(placeEntries(listing, { layout: part.layout, folder }, contents.budget), root);
  for (const reason of listing.gaps) contents.unread.push({ file: part.name, reason });
  if (part.layout !== "github") return undefined;
  for (const note of missingFromArchive(listing, folder, part.expectedPaths)) contents.unread.push(note);
  return commitOf(listing);
}

/** A PyPI release: the sdist, then the wheels by name, until the size limit leaves the rest out. */
async function addRelease(contents: Contents, parts: Part[]): Promise<void> {
  const rank = (part: Part): string => `${part.layout === "sdist" ? 0 : 1}${part.name}`;
  if (new Set(parts.map((part) => part.name)).size < parts.length) {
    throw unscannable("duplicate_path", "The release lists two files under one name.");
  }
  let isFull = false;
  for (const part of parts.toSorted((a, b) => (rank(a) < rank(b) ? -1 : 1))) {
    checkPath(part.name);
    try {
      if (!isFull) await addArchive(contents, part, `${part.name}/`);
    } catch (error) {
      if (!(error instanceof CupelError)) throw error;
      isFull = error.code === TOO_LARGE && contents.members.length > 0;
      if (!isFull) throw unscannable(error.code, `${excerpt(part.name)}: ${error.message}`);
    }
    if (isFull) contents.unread.push({ file: part.name, reason: "left out by the limit on a release's unpacked size" });
  }
}

function openTools(part: Part): Artifact {
  const { files, fingerprint, hasMorePages } = renderTools(asBuffer(part.bytes));
  const contents = new Contents();
  for (const { path, bytes, text } of files) contents.addText(path, bytes, text);
  const { members, unread, anomalies } = contents;
  if (hasMorePages) unread.push({ file: "mcp/tools", reason: "the list has a nextCursor, so more tools follow" });
  const targetHash = hashMemberList(members);
  return { targetHash, members, unread, anomalies, multiFile: true, toolFingerprint: fingerprint };
}
