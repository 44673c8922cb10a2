import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { openArtifact } from "@cupel/artifact";
import { hashMembers } from "@cupel/artifact/hash";
import type { ArtifactKind, Layout, Part } from "@cupel/contract";
import type { Gap } from "@cupel/policy";
import { hashFile, listFolder } from "./folder.ts";
import { shownPath } from "./paths.ts";
import { isArchive, readLocalFile } from "./target.ts";

export interface LocalHash {
  hash: string;
  /** What the artifact holds that its hash does not cover. */
  gaps: Gap[];
}

const ARCHIVE_LAYOUTS: Partial<Record<ArtifactKind, Layout>> = {
  npm_package: "npm",
  github_repo: "github",
  clawhub_skill: "clawhub",
  pypi_package: "sdist",
  archive: "upload",
};
const CLAWHUB_GENERATED = ["_meta.json", "skill-card.md"];
const RELEASE_FILE = /^[^/]+\.(?:whl|tar\.gz|zip)$/;

function partOf(path: string, kind: ArtifactKind): Part {
  const bytes = readLocalFile(path);
  const name = basename(path);
  if (kind === "mcp_server" || kind === "mcp_tools") return { name, bytes, layout: "mcp" };
  if (kind === "pypi_package" && name.endsWith(".whl")) return { name, bytes, layout: "wheel" };
  return { name, bytes, layout: (isArchive(bytes) && ARCHIVE_LAYOUTS[kind]) || "file" };
}

async function hashParts(parts: Part[], subject: string): Promise<LocalHash> {
  const { targetHash, unread, anomalies } = await openArtifact(parts);
  const outside = unread.filter(({ file }) => parts.some(({ name, layout }) => name === file && layout !== "file"));
  const reasons = [...outside.map(({ reason }) => reason), ...anomalies.map(({ detail }) => detail)];
  return {
    hash: targetHash,
    gaps: reasons.map((reason) => ({ subject, reason: `The hash does not cover this: ${reason}` })),
  };
}

/** The `target_hash` of a local copy, by the rule for the kind of target that was attested. */
export async function hashLocalCopy(path: string, kind: ArtifactKind): Promise<LocalHash> {
  if (!existsSync(path)) throw new Error(`There is no file or folder "${shownPath(path)}".`);
  if (!statSync(path).isDirectory()) return hashParts([partOf(path, kind)], shownPath(path));

  const { files, links, gaps } = listFolder(path);
  if (kind === "pypi_package" && files.length > 0 && files.every((file) => RELEASE_FILE.test(file))) {
    return hashParts(
      files.map((file) => partOf(join(path, file), kind)),
      shownPath(path),
    );
  }
  const members = files.filter((file) => kind !== "clawhub_skill" || !CLAWHUB_GENERATED.includes(file));
  const hashed: { path: string; sha256: string }[] = [];
  for (const member of members) hashed.push({ path: member, sha256: await hashFile(join(path, member)) });
  // A newline in a name, or a lone file that lists digests, could pass for another set of files.
  const [only] = members;
  if (members.some((member) => member.includes("\n")))
    throw new Error("A file name holds a newline, so there is no hash.");
  if (only && members.length === 1)
    await openArtifact([{ name: only, layout: "file", bytes: readFileSync(join(path, only)) }]);
  const linkGaps = links.map((link) => ({
    subject: shownPath(join(path, link.path)),
    reason: "It is a link, which the hash does not cover.",
    skipped: members.includes(join(link.path, "..", link.target)) && !link.target.startsWith("/"),
  }));
  return { hash: hashMembers(hashed), gaps: [...gaps, ...linkGaps] };
}
