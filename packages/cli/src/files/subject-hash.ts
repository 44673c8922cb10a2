import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { openArtifact } from "@cupel/artifact";
import { hashMembers } from "@cupel/artifact/hash";
import type { ArtifactKind, Claims, Layout, Part } from "@cupel/contract";
import type { Gap } from "@cupel/policy";
import { type Folder, hashFile, listFolder } from "./folder.ts";
import { addedAtInstall } from "./installed.ts";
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

async function hashFolder({ root, files, links, gaps }: Folder): Promise<LocalHash> {
  const hashed: { path: string; sha256: string }[] = [];
  for (const path of files) hashed.push({ path, sha256: await hashFile(join(root, path)) });
  // A newline in a name, or a lone file that lists digests, could pass for another set of files.
  const [only] = files;
  if (files.some((file) => file.includes("\n"))) throw new Error("A file name holds a newline, so there is no hash.");
  if (only && files.length === 1)
    await openArtifact([{ name: only, layout: "file", bytes: readFileSync(join(root, only)) }]);
  const linkGaps = links.map((link) => ({
    subject: shownPath(join(root, link.path)),
    reason: "It is a link, which the hash does not cover.",
    skipped: files.includes(join(link.path, "..", link.target)) && !link.target.startsWith("/"),
  }));
  return { hash: hashMembers(hashed), gaps: [...gaps, ...linkGaps] };
}

/** An npm package's folder is a tarball's whole content, or else that with its dependencies installed into it. */
async function hashNpmFolder(root: string, attested: string): Promise<LocalHash> {
  const nested = join(root, "node_modules");
  if (!existsSync(nested)) return hashFolder(listFolder(root));
  const reason = "These are the package's dependencies, which its hash does not cover. Use `cupel check` on them.";
  const own = await hashFolder(listFolder(root, addedAtInstall(root)));
  if (own.hash !== attested) return hashFolder(listFolder(root));
  return { ...own, gaps: [...own.gaps, { subject: shownPath(nested), reason, skipped: true }] };
}

/** The `target_hash` of a local copy, by the rule for the kind of target that was attested. */
export async function hashLocalCopy(path: string, { target: { type: kind }, sub }: Claims): Promise<LocalHash> {
  if (!existsSync(path)) throw new Error(`There is no file or folder "${shownPath(path)}".`);
  if (kind === "package_set") return (await import("./package-set.ts")).hashPackageSet(path);
  if (!statSync(path).isDirectory()) return hashParts([partOf(path, kind)], shownPath(path));
  if (kind === "npm_package") return hashNpmFolder(path, sub);

  const folder = listFolder(path, (file) => kind === "clawhub_skill" && CLAWHUB_GENERATED.includes(file));
  const { files } = folder;
  if (kind === "pypi_package" && files.length > 0 && files.every((file) => RELEASE_FILE.test(file))) {
    return hashParts(
      files.map((file) => partOf(join(path, file), kind)),
      shownPath(path),
    );
  }
  return hashFolder(folder);
}
