import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";

export const withSlashes = (path: string): string => path.split(sep).join("/");

/** Whether `path` is `folder` or lies in it. */
export function isWithin(folder: string, path: string): boolean {
  const inner = relative(folder, path);
  return inner.split(sep)[0] !== ".." && !isAbsolute(inner);
}

/** As the user would type it. */
export const shownPath = (path: string): string =>
  isWithin(process.cwd(), path) ? withSlashes(relative(process.cwd(), path)) || "." : path;

export function repositoryOf(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : repositoryOf(dirname(folder));
}

/** The folder and its parents, nearest first. Outside a repository the parents may be anyone's, so there are none. */
export function foldersUpToRepository(folder: string): string[] {
  const top = repositoryOf(folder) ?? folder;
  const folders = [folder];
  for (let at = folder; at !== top; at = dirname(at)) folders.push(dirname(at));
  return folders;
}

export const whyUnreadable = (error: unknown): string =>
  `It could not be read (${(error as NodeJS.ErrnoException).code ?? (error as Error).message}).`;

export async function readStdin(): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of process.stdin) chunks.push(chunk);
  return Buffer.concat(chunks);
}
