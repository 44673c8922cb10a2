import { setImmediate } from "node:timers/promises";
import { CupelError, type Layout } from "@cupel/contract";
import { Parser } from "tar";
import { type Artifact, openArtifact, sha256 } from "../../src/index.ts";

/** A file as another extractor sees it: its name in the archive and its digest. */
export type Seen = [name: string, sha256: string];

/** The artifact with every text decoded, or null if it is refused with a 4xx. Any other failure is a fault. */
export async function openOrRefuse(layout: Layout, bytes: Buffer): Promise<Artifact | null> {
  try {
    const artifact = await openArtifact([{ name: "sample", layout, bytes }]);
    for (const member of artifact.members) member.text;
    return artifact;
  } catch (error) {
    if (error instanceof CupelError && error.status < 500) return null;
    throw error;
  }
}

/** The files that npm's own tar parser finds. */
export async function seenByNpm(tar: Buffer): Promise<Seen[]> {
  const seen: Seen[] = [];
  const parser = new Parser({
    onReadEntry(entry) {
      const chunks: Buffer[] = [];
      entry.on("data", (chunk: Buffer) => chunks.push(chunk));
      entry.on("end", () => entry.type.endsWith("File") && seen.push([entry.path, sha256(Buffer.concat(chunks))]));
    },
  });
  // It works synchronously, but on some damaged archives it throws or never ends. What came before still counts.
  parser.on("error", () => {});
  try {
    parser.end(tar);
  } catch {}
  await setImmediate();
  return seen;
}

/** Those of `seen` that have content and are not among the members under the same path. */
export function hiddenFrom(artifact: Artifact, seen: Seen[], { losesFirstSegment }: { losesFirstSegment: boolean }) {
  return seen.filter(([name, digest]) => {
    const segments = (losesFirstSegment ? name.slice(name.indexOf("/") + 1) : name.replaceAll("\\", "/")).split("/");
    const path = segments.filter((segment) => segment !== "" && segment !== ".").join("/") || ".";
    return (
      digest !== sha256("") && !artifact.members.some((member) => member.path === path && member.sha256 === digest)
    );
  });
}
