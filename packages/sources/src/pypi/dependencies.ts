import { normalizeName } from "@cupel/ecosystems";
import pep440 from "@renovatebot/pep440";
import type { Chooser, Requirement } from "../dependencies.ts";
import type { Index, Release } from "./api.ts";

/** PEP 508: a name, its extras, a range or a URL, and a marker. */
const REQUIREMENT = /^\s*([a-z\d][\w.-]*)\s*(?:\[([^\]]*)\])?([^;]*)(?:;(.*))?$/is;
const fold = (name: string): string => normalizeName("PyPI", name.trim());

/** A marker on the system or on Python's version is taken to hold, since the server may start anywhere. */
function requirementsOf({ info }: Release, extras: string[]): Requirement[] {
  return (info.requires_dist ?? []).flatMap((line): Requirement[] => {
    const [, name = line, own = "", range = "@", marker = ""] = REQUIREMENT.exec(line.slice(0, 2000)) ?? [];
    const needed = [...marker.matchAll(/\bextra\s*==\s*["']([^"']*)/g)].map(([, extra = ""]) => fold(extra));
    if (needed.length > 0 && !extras.some((extra) => needed.includes(fold(extra)))) return [];
    return [{ name: fold(name), range: range.replace(/[\s()]/g, ""), extras: own.split(",").filter(Boolean) }];
  });
}

/** Takes the newest release that each requirement allows. An installer may go further back to settle a conflict. */
export function pypiChooser(find: (ref: string) => Promise<[Release, Index]>): Chooser {
  const releases = new Map<string, Promise<[Release, Index]>>();
  function releaseOf(ref: string): Promise<[Release, Index]> {
    const asking = releases.get(ref) ?? find(ref);
    releases.set(ref, asking);
    return asking;
  }

  async function newestIn(name: string, range: string): Promise<Release | undefined> {
    const [latest, index] = await releaseOf(name);
    if (range === "" || pep440.satisfies(latest.info.version, range)) return latest;
    const version = pep440.maxSatisfying((await index.history(name))?.versions ?? [], range);
    return version ? (await releaseOf(`${name}==${version}`))[0] : undefined;
  }

  return async ({ name, range, extras = [] }) => {
    if (range !== "" && !pep440.validRange(range)) return { reason: "It comes from a URL, not from the index." };
    const version = pep440.valid(/^===?([^,*]+)$/.exec(range)?.[1] ?? "");
    const release = version ? (await releaseOf(`${name}==${version}`).catch(() => []))[0] : await newestIn(name, range);
    // A release that the index took down may well be listed.
    if (!release)
      return version ? { name, version, requires: [] } : { reason: "The index has no version of it that fits." };
    if (release.isBare) return { reason: "The index does not say what it depends on." };
    const isBuilt = !release.urls.some(({ filename }) => filename.endsWith(".whl"));
    return {
      ...{ name, version: release.info.version, requires: requirementsOf(release, extras) },
      ...(isBuilt && { runs_at_install: true }),
    };
  };
}
