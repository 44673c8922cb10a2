import { excerpt, type LockfileChanges, type PackageId } from "@cupel/contract";
import type { Copy, Entries } from "./entries.ts";
import type { Reading } from "./read.ts";
import type { LockedPackage } from "./types.ts";

type Alteration = Pick<LockfileChanges["altered"][number], "change" | "reason">;

const digestsOf = (copies: Copy[]): Set<string> => new Set(copies.flatMap((copy) => copy.digests?.match(/\S+/g) ?? []));
const hostsOf = (copies: Copy[]): Set<string> => new Set(copies.flatMap((copy) => copy.host ?? []));
const algorithmOf = (digest: string): string => digest.split(/[-:]/, 1)[0] ?? "";

function alteration(before: Copy[], after: Copy[], sameFormat: boolean): Alteration | undefined {
  const [oldDigests, newDigests] = [digestsOf(before), digestsOf(after)];
  // Digests of different algorithms say nothing about each other, as when npm replaces sha1 with sha512.
  const algorithms = new Set([...oldDigests].map(algorithmOf));
  if ([...newDigests].some((digest) => !oldDigests.has(digest) && algorithms.has(algorithmOf(digest)))) {
    return { change: "integrity", reason: "The version is the same, but its digest is another." };
  }
  // Package managers differ in what they record, and in the host that they use for one registry.
  if (!sameFormat) return undefined;
  const oldHosts = hostsOf(before);
  const newHost = [...hostsOf(after)].find((host) => !oldHosts.has(host));
  if (newHost) return { change: "source", reason: `It is now downloaded from ${excerpt(newHost)}.` };
  const weakened = algorithms.has("sha512") && ![...newDigests].some((digest) => algorithmOf(digest) === "sha512");
  if (weakened || (oldDigests.size > 0 && newDigests.size === 0)) {
    return { change: "integrity", reason: "Its digest was removed, or replaced with a weaker one." };
  }
  return undefined;
}

/** For each of the keys that packages fall under, how many are downloaded from each host. */
function hostsBy(
  packages: LockedPackage[],
  keyOf: (id: PackageId) => string,
): Map<string, Map<string | undefined, number>> {
  const groups = new Map<string, Map<string | undefined, number>>();
  for (const locked of packages) {
    const counts = groups.get(keyOf(locked)) ?? new Map<string | undefined, number>();
    groups.set(keyOf(locked), counts.set(locked.resolvedHost, (counts.get(locked.resolvedHost) ?? 0) + 1));
  }
  return groups;
}

const nameOf = ({ ecosystem, name }: PackageId): string => `${ecosystem}:${name}`;

/** New versions from a host that the file did not use, or that it used only for a few other names. */
function strayDownloads(base: Entries, head: Entries): LockfileChanges["altered"] {
  const byEcosystem = hostsBy(base.packages, ({ ecosystem }) => ecosystem);
  const byName = hostsBy(base.packages, nameOf);
  const totals = new Map([...byEcosystem].map(([key, counts]) => [key, [...counts.values()].reduce((a, b) => a + b)]));
  return onlyIn(head, base).flatMap((locked) => {
    const [hosts, own] = [byEcosystem.get(locked.ecosystem), byName.get(nameOf(locked))];
    const isStray = (host: string): boolean => {
      const uses = hosts?.get(host) ?? 0;
      return uses === 0 || (own !== undefined && !own.has(host) && uses * 2 < (totals.get(locked.ecosystem) ?? 0));
    };
    const stray = hosts && [...hostsOf(head.copiesOf(locked))].find(isStray);
    if (!stray) return [];
    const reason = `This new version is downloaded from ${excerpt(stray)}, unlike the rest.`;
    return [{ name: locked.name, version: locked.version, change: "source" as const, reason }];
  });
}

function alterations(base: Reading, head: Reading): LockfileChanges["altered"] {
  const altered = head.entries.packages.flatMap((after) => {
    const before = base.entries.find(after);
    const found =
      before && alteration(base.entries.copiesOf(before), head.entries.copiesOf(after), base.format === head.format);
    return found ? [{ name: after.name, version: after.version, ...found }] : [];
  });
  for (const [key, { name, source, kind }] of head.entries.skipped) {
    if (base.entries.skipped.has(key) || (kind !== "git" && kind !== "url")) continue;
    const reason = `A new ${kind === "git" ? "git" : "URL"} dependency, which no advisory covers.`;
    altered.push({ name, version: source, change: "new_source", reason });
  }
  return base.format === head.format ? [...altered, ...strayDownloads(base.entries, head.entries)] : altered;
}

// A collator that is made at load would add 8 ms to the start of every command.
let collator: Intl.Collator | undefined;
function byVersion(a: string, b: string): number {
  collator ??= new Intl.Collator("en", { numeric: true });
  return collator.compare(a, b);
}

/** Pairs a name's removed versions with its added ones, highest with highest. A downgrade is listed too. */
function upgrades(removed: PackageId[], added: PackageId[]): LockfileChanges["upgraded"] {
  const gone = new Map<string, string[]>();
  for (const id of removed) gone.set(nameOf(id), []);
  for (const id of removed.toSorted((a, b) => byVersion(a.version, b.version))) gone.get(nameOf(id))?.push(id.version);
  const replacing = added.filter((id) => gone.has(nameOf(id)));
  const from = new Map<PackageId, string | undefined>();
  for (const id of replacing.toSorted((a, b) => byVersion(b.version, a.version))) {
    from.set(id, gone.get(nameOf(id))?.pop());
  }
  return replacing.flatMap((id) => {
    const version = from.get(id);
    return version === undefined ? [] : [{ name: id.name, from: version, to: id.version }];
  });
}

const identityOf = ({ name, version, ecosystem }: PackageId): PackageId => ({ name, version, ecosystem });

const onlyIn = (side: Entries, other: Entries) => side.packages.filter((id) => !other.find(id));

/** How two lockfiles differ, and the entries that only `head` has. */
export function diff(base: Reading, head: Reading) {
  const packages = onlyIn(head.entries, base.entries);
  const added = packages.map(identityOf);
  const removed = onlyIn(base.entries, head.entries).map(identityOf);
  const newIn = <Entry>(after: Map<string, Entry>, before: Map<string, Entry>) =>
    new Map([...after].filter(([key]) => !before.has(key)));
  return {
    changes: { added, removed, upgraded: upgrades(removed, added), altered: alterations(base, head) },
    entries: {
      packages,
      skipped: newIn(head.entries.skipped, base.entries.skipped),
      unverified: newIn(head.entries.unverified, base.entries.unverified),
    },
  };
}
