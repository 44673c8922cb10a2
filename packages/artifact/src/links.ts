import { overLimit } from "./budget.ts";

export interface Link {
  path: string;
  /** Relative to the link's folder, or for a hard link to the top of the archive. */
  target: string;
  hard: boolean;
}

interface Folder {
  children?: Map<string, Folder>;
  target?: string;
}

/** Linux gives up after as many. */
const MAX_HOPS = 40;
const MAX_STEPS = 2_000_000;

export const isAbsolute = (path: string): boolean => /^([/\\]|[a-z]:[/\\])/i.test(path);

/** Follows paths through an archive's symbolic links as a file system would, since two harmless links can add up. */
export class LinkResolver {
  private readonly top: Folder = {};
  private steps = 0;

  constructor(links: Link[]) {
    for (const { path, target, hard } of links) {
      if (hard) continue;
      let folder = this.top;
      for (const segment of this.segmentsOf(path)) {
        folder.children ??= new Map();
        const child = folder.children.get(segment) ?? {};
        folder.children.set(segment, child);
        folder = child;
      }
      folder.target = target;
    }
  }

  /** Whether writing to `path` would go through a link to a folder. */
  liesBehindLink(path: string): boolean {
    let folder: Folder | undefined = this.top;
    for (const segment of path.split("/").slice(0, -1)) {
      folder = folder.children?.get(segment);
      if (!folder) return false;
      if (folder.target !== undefined) return true;
    }
    return false;
  }

  /** The path that a link ends at, or null if it leaves the archive. A loop ends at the link itself. */
  resolve({ path, target, hard }: Link): string | null {
    if (isAbsolute(target)) return null;
    const start = hard ? target : `${path.slice(0, path.lastIndexOf("/") + 1)}${target}`;
    const ahead = this.segmentsOf(start).reverse();
    const behind: { name: string; folder: Folder | undefined }[] = [];
    let hops = 0;
    for (let name = ahead.pop(); name !== undefined; name = ahead.pop()) {
      if (name === "..") {
        if (!behind.pop()) return null;
        continue;
      }
      const folder = (behind.length === 0 ? this.top : behind.at(-1)?.folder)?.children?.get(name);
      if (folder?.target === undefined) behind.push({ name, folder });
      else if (isAbsolute(folder.target)) return null;
      else if (++hops > MAX_HOPS) return path;
      else for (const segment of this.segmentsOf(folder.target).reverse()) ahead.push(segment);
    }
    return behind.map(({ name }) => name).join("/");
  }

  private segmentsOf(path: string): string[] {
    const segments = path.split(/[/\\]/);
    this.steps += segments.length + (path.length >> 6);
    if (this.steps > MAX_STEPS) throw overLimit("a reasonable number of links");
    return segments.filter((segment) => segment !== "" && segment !== ".");
  }
}
