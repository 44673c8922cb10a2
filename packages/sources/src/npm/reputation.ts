import type { Origin } from "@cupel/contract";
import { excerpt } from "@cupel/contract";
import { ageNotes } from "../reputation/age.ts";
import { imitatedBy, lookalikeNotes } from "../reputation/lookalike.ts";
import type { Manifest, Release } from "./packument.ts";

/** Every package that uses trusted publishing shows the same few names, so they identify nobody. */
const isTrustedPublishing = ({ _npmUser: user }: Manifest): boolean =>
  Boolean(user?.trustedPublisher) || /\s/.test(user?.name ?? "");

export function publisherOf(manifest: Manifest): Pick<Origin, "publisher" | "publisherIds"> {
  // A mirror may strip the publisher, who is then one of the maintainers.
  const names = manifest._npmUser?.name
    ? [manifest._npmUser.name]
    : (manifest.maintainers ?? []).map(({ name }) => name);
  const publisher = excerpt(names.join(", "));
  const identifiable = names.length === 1 && !isTrustedPublishing(manifest);
  return { publisher, publisherIds: identifiable ? [`npm:${publisher}`] : [] };
}

function historyNotes({ manifest, previous }: Release): string[] {
  if (!previous) return [];
  const notes: string[] = [];
  const version = excerpt(previous.version);
  const [publisher, earlier] = [manifest, previous.manifest].map(({ _npmUser: user }) => excerpt(user?.name ?? ""));
  if (publisher && earlier && publisher !== earlier) {
    notes.push(`The publisher changed: ${version} was published by ${earlier}, this version by ${publisher}.`);
  }
  if (previous.manifest.dist.attestations && !manifest.dist.attestations) {
    notes.push(`Provenance was lost: ${version} has a provenance attestation, and this version has none.`);
  }
  return notes;
}

export function npmReputation(name: string, release: Release): Pick<Origin, "notes" | "imitates"> {
  const { deprecated } = release.manifest;
  const notes = [...ageNotes(release), ...historyNotes(release), ...lookalikeNotes("npm", name)];
  if (deprecated) {
    notes.push(`This version is deprecated${deprecated === true ? "." : `: "${excerpt(deprecated, 200)}"`}`);
  }
  if (/^0\.0\.\d+-security(?:\.\d+)?$/.test(release.version)) {
    notes.push("This version is named like npm's empty placeholder for a removed or reserved name.");
  }
  return { notes, imitates: imitatedBy("npm", name, release.createdAt) };
}
