import { excerpt } from "@cupel/contract";
import { splitRef } from "@cupel/ecosystems";
import { ageNotes } from "../reputation/age.ts";
import { originOf, type SourceFactory } from "../source.ts";
import { GitHub, type Repository } from "./api.ts";

export const ownerOf = (name: string): string => name.slice(0, name.indexOf("/"));

function githubNotes({ name, details }: Repository): string[] {
  if (!details) return [];
  const notes = ageNotes({ createdAt: details.created_at }, "repository");
  if (details.full_name && details.full_name.toLowerCase() !== name.toLowerCase()) {
    notes.push(`The repository has moved to ${excerpt(details.full_name)}.`);
  }
  if (details.parent) notes.push(`The repository is a fork of ${excerpt(details.parent.full_name)}.`);
  if (details.archived) notes.push("The repository is archived.");
  return notes;
}

export const githubSource: SourceFactory = (settings, network) => {
  const github = new GitHub(settings, network);

  return async (ref, { allowPrivate, reputation }, timeLimit) => {
    const [name, revision] = splitRef(ref, "@");
    const repository = await github.open(name, allowPrivate, timeLimit);
    // Everything else is asked for by commit, so a push in the meantime cannot mix two states.
    const pinned = (await github.commitOf(repository, revision, timeLimit)) ?? revision;
    const publisher = ownerOf(repository.details?.full_name ?? name);

    return {
      origin: originOf({
        target: { type: "github_repo", ref: pinned ? `${name}@${pinned}` : name },
        publisher,
        publisherIds: [`github:${publisher}`],
        notes: reputation ? githubNotes(repository) : [],
        private: repository.private,
      }),
      async fetch(download, allowance) {
        const { part, unread } = await github.snapshot(repository, pinned, { timeLimit: download, allowance });
        return { parts: [part], revealed: { unread } };
      },
    };
  };
};
