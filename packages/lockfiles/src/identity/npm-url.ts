import { percentDecoded } from "@cupel/ecosystems";

export { percentDecoded };

export interface NamedVersion {
  name: string;
  version: string;
}

export const EXACT_VERSION = /^\d+\.\d+\.\d+(?:-[0-9A-Za-z.-]+)?(?:\+[0-9A-Za-z.-]+)?$/;

/** The decoded segments of a URL's path. */
export const segmentsOf = (url: URL): string[] => percentDecoded(url.pathname).split("/").filter(Boolean);

export function parseUrl(text: string, base?: string): URL | undefined {
  try {
    return new URL(text, base);
  } catch {
    return undefined;
  }
}

function named(segments: string[], at: number, version: string): NamedVersion | undefined {
  const scope = segments[at - 1];
  if (!segments[at] || !EXACT_VERSION.test(version)) return undefined;
  return { name: scope?.startsWith("@") ? `${scope}/${segments[at]}` : segments[at], version };
}

/**
 * The package behind a registry's tarball URL, on any host, since a mirror looks like the real thing:
 *
 *     name/-/name-1.0.0.tgz                  npm and most mirrors
 *     @s/name/-/@s/name-1.0.0.tgz            Artifactory, GitLab
 *     name/-/1.0.0/name-1.0.0.tgz            Gitea
 *     name/download/name-1.0.0.tgz           cnpm
 *     download/@s/name/1.0.0/<digest>        GitHub Packages
 */
export function registryPackage(url: URL): NamedVersion | undefined {
  const segments = segmentsOf(url);
  const last = segments.length - 1;
  const file = segments[last] ?? "";
  for (const divider of [last - 1, last - 2]) {
    const name = segments[divider - 1];
    const divides = segments[divider] === "-" || segments[divider] === "download";
    if (divides && name && file.startsWith(`${name}-`) && file.endsWith(".tgz")) {
      return named(segments, divider - 1, file.slice(name.length + 1, -".tgz".length));
    }
  }
  if (segments[last - 4] === "download" && segments[last - 3]?.startsWith("@")) {
    return named(segments, last - 2, segments[last - 1] ?? "");
  }
  return undefined;
}

/** Whether a URL of no known layout still has a folder for the package and names its version. */
export function filesUnder(url: URL, { name, version }: NamedVersion): boolean {
  const segments = segmentsOf(url);
  const folder = segments.indexOf(name.slice(name.indexOf("/") + 1));
  return folder >= 0 && segments.slice(folder + 1).some((segment) => segment.includes(version));
}
