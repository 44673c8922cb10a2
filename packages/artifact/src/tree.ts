// From an archive's entries to the files that an installer would leave on disk.
import { type Anomaly, excerpt, type Layout, type Member, type Unread, unscannable } from "@cupel/contract";
import type { Budget } from "./budget.ts";
import type { FileEntry, Listing } from "./formats/entry.ts";
import { isAbsolute, type Link, LinkResolver } from "./links.ts";

export interface PlacedFile {
  path: string;
  bytes: Buffer;
  role: Member["role"];
}

export interface Tree {
  files: PlacedFile[];
  anomalies: Anomaly[];
  unread: Unread[];
  /** The folder that every entry of an upload or nested archive was in, with its slash; else "". */
  top: string;
}

export interface Placement {
  layout: Layout | "nested";
  /** Take only this folder, given with its slash. */
  folder?: string;
}

const MAX_PATH = 4096;
const LOSES_FIRST_SEGMENT = ["npm", "sdist", "github"];
const CLAWHUB_GENERATED = ["_meta.json", "skill-card.md"];

/** Drops empty and `.` segments, as every file system does. */
export function tidy(path: string): string {
  if (!/(^|\/)\.?(\/|$)/.test(path)) return path;
  return path
    .split("/")
    .filter((segment) => segment !== "" && segment !== ".")
    .join("/");
}

/** A name with no folder in it is kept: npm drops such an entry, but pnpm and pip write it. */
export const withoutFirstSegment = (name: string): string => tidy(name.slice(name.indexOf("/") + 1));

const climbsOut = (name: string): boolean => isAbsolute(name) || /(^|[/\\])\.\.([/\\]|$)/.test(name);

const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

function sharedTop(files: FileEntry[]): string {
  const paths = files.filter((file) => !file.stray).map((file) => tidy(file.name));
  const top = paths[0]?.slice(0, paths[0].indexOf("/") + 1) ?? "";
  return top !== "../" && paths.every((path) => path.startsWith(top)) ? top : "";
}

export function checkPath(path: string): void {
  const fault = path.includes("\n") ? "holds a newline" : path.length > MAX_PATH ? "is too long" : null;
  if (fault) throw unscannable("invalid_path", `The path "${excerpt(path)}" ${fault}. Rename the file.`);
}

export function placeEntries(listing: Listing, { layout, folder = "" }: Placement, budget: Budget): Tree {
  const top = layout === "upload" || layout === "nested" ? sharedTop(listing.files) : "";
  const losesFirst = LOSES_FIRST_SEGMENT.includes(layout);
  const pathOf = (name: string): string => {
    const path = losesFirst ? withoutFirstSegment(name) : tidy(name);
    return (path.startsWith(top) ? path.slice(top.length) : path) || ".";
  };
  const tree: Tree = { files: [], anomalies: [], unread: [], top };
  const isTaken = (name: string): boolean => {
    const path = pathOf(name);
    if (!path.startsWith(folder) || (layout === "clawhub" && CLAWHUB_GENERATED.includes(path))) return false;
    checkPath(path);
    if (climbsOut(name) || climbsOut(losesFirst ? name.slice(name.indexOf("/") + 1).replace(/^\/+/, "") : path)) {
      const detail = `The entry ${excerpt(name)} would be written outside the folder that it is unpacked into.`;
      tree.anomalies.push({ kind: "path_traversal", file: path, detail });
    }
    return true;
  };

  const entries = listing.files.filter((entry) => isTaken(entry.name));
  // An entry outside any folder never replaces one that npm installs.
  const ordered =
    layout === "npm"
      ? entries.toSorted((a, b) => Number(a.name.includes("/")) - Number(b.name.includes("/")))
      : entries;
  const written = placeFiles(tree, ordered, pathOf, layout === "upload");

  const linkOf = ({ name, target, hard }: Listing["links"][number]): Link => ({
    path: pathOf(name),
    target: hard && !climbsOut(target) ? pathOf(target) : target,
    hard,
  });
  const addAlias = (path: string, file: PlacedFile): void => {
    // Rules choose files by name, so the same bytes under another name are analyzed again.
    if (baseName(path) === baseName(file.path)) return;
    budget.spendMember(file.bytes.length);
    tree.files.push({ path, bytes: file.bytes, role: "shadowed" });
  };
  if (listing.links.length > 0) {
    const resolver = new LinkResolver(listing.links.map(linkOf));
    const links = listing.links.filter((link) => isTaken(link.name)).map(linkOf);
    for (const [path, file] of followLinks(tree, links, resolver, written, folder)) {
      if (layout !== "npm") addAlias(path, file);
    }
  }
  for (const [path, file] of caseCollisions(written)) addAlias(path, file);

  for (const file of tree.files) file.path = file.path.slice(folder.length);
  for (const note of [...tree.anomalies, ...tree.unread]) note.file = note.file.slice(folder.length);
  return tree;
}

/** The last copy of a path is the member. Returns the members by path. */
function placeFiles(
  tree: Tree,
  entries: FileEntry[],
  pathOf: (name: string) => string,
  refusesDuplicates: boolean,
): Map<string, PlacedFile> {
  const written = new Map<string, PlacedFile>();
  for (const { name, bytes, stray } of entries) {
    const file: PlacedFile = { path: pathOf(name), bytes, role: "shadowed" };
    tree.files.push(file);
    if (stray) continue;
    if (refusesDuplicates && written.has(file.path)) {
      throw unscannable("duplicate_path", `The archive holds ${excerpt(file.path)} twice. Pack each path once.`);
    }
    written.set(file.path, file);
  }
  for (const file of written.values()) file.role = "member";

  const differing = new Set<string>();
  tree.files = tree.files.filter((file, index) => {
    const member = written.get(file.path);
    if (!member || member === file) return true;
    if (member.bytes.equals(file.bytes)) return false;
    if (!entries[index]?.leftover) differing.add(file.path);
    return true;
  });
  for (const file of differing) {
    const detail = "The archive holds this path more than once, with different content.";
    tree.anomalies.push({ kind: "duplicate_path", file, detail });
  }
  return written;
}

/** Notes the links that lead out or are written through, and returns the files that the others give a second name. */
function followLinks(
  tree: Tree,
  links: Link[],
  resolver: LinkResolver,
  written: Map<string, PlacedFile>,
  folder: string,
): [string, PlacedFile][] {
  const aliases: [string, PlacedFile][] = [];
  const hardLinked = new Map<string, PlacedFile>();
  for (const link of links.toSorted((a, b) => Number(b.hard) - Number(a.hard))) {
    const end = resolver.resolve(link);
    if (end === null) {
      const detail = `The link points outside the archive, to ${excerpt(link.target)}.`;
      tree.anomalies.push({ kind: "link_escape", file: link.path, detail });
      continue;
    }
    if (!`${end}/`.startsWith(folder))
      tree.unread.push({ file: link.path, reason: "a link out of the scanned folder" });
    const file = written.get(end) ?? hardLinked.get(end);
    const namesake = written.get(link.path);
    // A zip's link entry may be listed as a file too, holding the link's own text.
    if (namesake && end !== link.path && !namesake.bytes.equals(Buffer.from(link.target))) {
      const detail = `The archive holds this path both as a file and as a link to ${excerpt(link.target)}.`;
      tree.anomalies.push({ kind: "duplicate_path", file: link.path, detail });
    }
    if (file && link.hard) hardLinked.set(link.path, file);
    if (file) aliases.push([link.path, file]);
  }
  for (const path of written.keys()) {
    if (!resolver.liesBehindLink(path)) continue;
    tree.anomalies.push({ kind: "path_traversal", file: path, detail: "The file would be written through a link." });
  }
  return aliases;
}

/** On macOS and Windows, `PACKAGE.JSON` overwrites `package.json`. */
function caseCollisions(written: Map<string, PlacedFile>): [string, PlacedFile][] {
  const firstNames = new Map<string, string>();
  const aliases: [string, PlacedFile][] = [];
  for (const file of written.values()) {
    const folded = file.path.toUpperCase();
    const first = firstNames.get(folded);
    if (first === undefined) firstNames.set(folded, file.path);
    else aliases.push([first, file]);
  }
  return aliases;
}
