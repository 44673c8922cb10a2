import type { Origin } from "@cupel/contract";
import { excerpt } from "@cupel/contract";
import { ageNotes } from "../reputation/age.ts";
import { imitatedBy, lookalikeNotes } from "../reputation/lookalike.ts";
import { firstUpload, type Project, type Release } from "./api.ts";

/** PyPI does not say who uploaded a release, only who may. `author` is free text, so it is never used. */
export function publisherOf({ ownership }: Release): Pick<Origin, "publisher" | "publisherIds"> {
  const roles = ownership?.roles ?? [];
  const owners = roles.filter(({ role }) => role === "Owner").map(({ user }) => user);
  const everyone = [ownership?.organization, ...roles.map(({ user }) => user)].flatMap((name) => name ?? []);
  return {
    publisher: excerpt(ownership?.organization ?? (owners.length > 0 ? owners : everyone).join(", ")),
    publisherIds: everyone.map((name) => `pypi:${excerpt(name)}`),
  };
}

function projectNotes(release: Release, project: Project): string[] {
  const notes: string[] = [];
  const status = project["project-status"]?.status;
  if (status && status !== "active") notes.push(`The project is marked as ${excerpt(status)}.`);

  const ownNames = new Set(release.urls.map(({ filename }) => filename));
  const own = project.files?.filter(({ filename }) => ownNames.has(filename)) ?? [];
  const published = Date.parse(firstUpload(release) ?? "");
  const uploaded = (file: { "upload-time"?: string }): number => Date.parse(file["upload-time"] ?? "");
  const earlier = project.files?.filter((file) => uploaded(file) < published) ?? [];
  const last = earlier.sort((a, b) => uploaded(a) - uploaded(b)).at(-1);
  if (last?.provenance && own.some(({ provenance }) => !provenance)) {
    notes.push(
      `Provenance was lost: ${excerpt(last.filename)} has an attestation, and a file of this release has none.`,
    );
  }
  return notes;
}

export function pypiReputation(
  name: string,
  release: Release,
  project: Project | undefined,
): Pick<Origin, "notes" | "imitates"> {
  const createdAt = project?.files?.flatMap((file) => file["upload-time"] ?? []).sort()[0];
  const notes = ageNotes({ publishedAt: firstUpload(release), createdAt });
  notes.push(...(project ? projectNotes(release, project) : []), ...lookalikeNotes("PyPI", name));
  const yanked = release.urls.find((file) => file.yanked);
  if (yanked) {
    notes.push(`This release is yanked${yanked.yanked_reason ? `: "${excerpt(yanked.yanked_reason, 200)}"` : "."}`);
  }
  return { notes, imitates: imitatedBy("PyPI", name, createdAt) };
}
