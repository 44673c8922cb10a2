// `git archive` leaves out or rewrites some of what a clone would get.
import { LIMITS, type Unread } from "@cupel/contract";
import { hasMagic, type Listing } from "./formats/entry.ts";
import { withoutFirstSegment } from "./tree.ts";

const LFS_POINTER = "version https://git-lfs.github.com/spec/";
const MEDIA = /\.(png|jpe?g|gif|webp|avif|ico|psd|mp[34]|mov|webm|wav|ogg|ttf|otf|woff2?)$/i;

export const commitOf = ({ comment }: Listing): string | undefined =>
  comment && /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(comment) ? comment : undefined;

/** What a clone has in `folder` ("" or with its slash) and the archive lacks. `expectedPaths` start at the top. */
export function missingFromArchive(listing: Listing, folder: string, expectedPaths?: string[]): Unread[] {
  const unread: Unread[] = [];
  const note = (path: string, reason: string): void => {
    unread.push({ file: path.startsWith(folder) ? path.slice(folder.length) : `/${path}`, reason });
  };

  for (const { name, bytes } of listing.files) {
    const path = withoutFirstSegment(name);
    const isInside = path.startsWith(folder);
    if (path === ".gitmodules" && hasSubmoduleIn(bytes, folder)) note(path, "submodules are not in the archive");
    if (isInside && hasMagic(bytes, LFS_POINTER) && !MEDIA.test(path)) note(path, "stored in Git LFS");
    if (!/(^|\/)\.gitattributes$/.test(path)) continue;
    if (!isInside && !folder.startsWith(path.slice(0, -".gitattributes".length))) continue;
    // An attribute further up seldom concerns the folder, and the tree listing tells whether it does.
    if ((isInside || !expectedPaths) && setsAttribute(bytes, /[ \t"]export-ignore(\s|$)/)) {
      note(path, "export-ignore keeps files out of the archive");
    }
    if (setsAttribute(bytes, /[ \t"]export-subst(\s|$)/)) note(path, "export-subst rewrites files in the archive");
  }

  const present = new Set([...listing.files, ...listing.links].map(({ name }) => withoutFirstSegment(name)));
  const hidden = (expectedPaths ?? []).filter((path) => path.startsWith(folder) && !present.has(path));
  for (const path of hidden) note(path, "in the repository but not in its archive");
  return unread;
}

function setsAttribute(bytes: Buffer, attribute: RegExp): boolean {
  if (bytes.length > LIMITS.contentBytes) return true;
  return linesOf(bytes).some((line) => !line.startsWith("#") && attribute.test(line));
}

function hasSubmoduleIn(bytes: Buffer, folder: string): boolean {
  if (folder === "" || bytes.length > LIMITS.contentBytes) return true;
  // A quoted or escaped path could spell the folder in another way.
  return linesOf(bytes).some((line) => /\bpath\s*=/i.test(line) && (line.includes(folder) || /["\\]/.test(line)));
}

const linesOf = (bytes: Buffer): string[] =>
  bytes
    .toString()
    .split("\n")
    .map((line) => line.trim());
