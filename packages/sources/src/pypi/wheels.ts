// Which wheels install on a platform, by the tags in their names (PEP 425).
import { PLATFORM } from "@cupel/contract/platform";

interface Tags {
  pythons: string[];
  abis: string[];
  systems: string[];
}

const SYSTEM_TAGS: Record<string, RegExp> = {
  linux: /^(?:many)?linux/,
  musllinux: /^(?:musl)?linux/,
  macos: /^macosx_/,
  windows: /^win/,
};

/** Each processor's names. The fat binaries of macOS hold several. */
const PROCESSORS = [
  ["x86_64", "amd64", "x64", "universal2", "universal", "intel"],
  ["aarch64", "arm64", "universal2"],
  ["i686", "x86", "ia32", "win32", "i386"],
];

function tagsOf(filename: string): Tags {
  const [pythons = [], abis = [], systems = []] = filename
    .slice(0, -".whl".length)
    .toLowerCase()
    .split("-")
    .slice(-3)
    .map((tags) => tags.split("."));
  return { pythons, abis, systems };
}

function runsOn({ systems }: Tags, system: string, processor: string): boolean {
  const names = PROCESSORS.find((spellings) => spellings.includes(processor)) ?? [processor];
  const fits = (tag: string): boolean =>
    SYSTEM_TAGS[system]?.test(tag) === true && names.some((name) => tag.endsWith(name));
  return systems.some((tag) => tag === "any" || fits(tag));
}

function runsUnder({ pythons, abis }: Tags, minor: number, isFreeThreaded: boolean): boolean {
  const own = `cp3${minor}`;
  const isUpTo = (tag: string, kind: string): boolean =>
    tag.startsWith(kind) && Number(tag.slice(kind.length)) <= minor;
  if (abis.includes("none")) return pythons.some((tag) => tag === own || isUpTo(tag, "py3"));
  if (abis.includes("abi3")) return pythons.some((tag) => isUpTo(tag, "cp3"));
  return abis.some((abi) => abi.replace(/m$/, "") === (isFreeThreaded ? `${own}t` : own));
}

const minorsOf = ({ pythons }: Tags): number[] =>
  pythons.map((tag) => Number(/^(?:cp|py)3(\d*)$/.exec(tag)?.[1] ?? -1));

/**
 * The wheels that an installer could take on a platform. With no Python named, or none of that version, those of the
 * newest Python that the release has wheels for.
 */
export function wheelsFor(platform: string, filenames: string[]): string[] {
  const [, system = "", processor = "", minor, freeThreaded] = PLATFORM.exec(platform) ?? [];
  const fitting = filenames.filter((filename) => runsOn(tagsOf(filename), system, processor));
  const under = (version: number): string[] =>
    fitting.filter((filename) => runsUnder(tagsOf(filename), version, freeThreaded === "t"));
  const named = minor ? under(Number(minor)) : [];
  if (named.length > 0) return named;
  const newest = under(Math.max(0, ...fitting.flatMap((filename) => minorsOf(tagsOf(filename)))));
  return newest.length > 0 ? newest : fitting;
}
