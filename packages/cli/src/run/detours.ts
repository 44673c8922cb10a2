// The entries of a lockfile that a manager would download from somewhere other than the gate.
import { readFileSync } from "node:fs";
import { packageRef } from "@cupel/ecosystems";
import { type Download, downloadsIn } from "@cupel/lockfiles/downloads";
import { explain } from "../connection/connect.ts";
import { shownPath } from "../files/paths.ts";
import { inParallel } from "../in-parallel.ts";
import { PYPI } from "./addresses.ts";
import type { Command } from "./command.ts";
import type { Session } from "./session.ts";

const AT_ONCE = 16;

/** Berry's checksums are of its own zip files, and do not fit this. */
const TARBALL_DIGEST = /\bsha(?:1|256|384|512)-[A-Za-z0-9+/]{27,86}={0,2}(?!\S)/g;

export interface Survey {
  /** As `name@version` or `name==version`. */
  pinned: Set<string>;
  /** Registry packages, which can be judged before the manager fetches them. */
  detours: Download[];
  /** What cannot be, a line each. */
  unseen: string[];
}

export function survey({ url, run }: Session, command: Command): Survey {
  const found: Survey = { pinned: new Set(), detours: [], unseen: [] };
  for (const file of command.lockfiles()) {
    try {
      const { format, downloads, others } = downloadsIn(readFileSync(file));
      // Bun takes npm's lockfile too, but not its alias.
      const hasAlias = format === "package-lock" && command.manager !== "bun";
      const throughGate = [undefined, new URL(url).host, ...(hasAlias ? [run.npm_alias_host] : [])];
      // These entries are pointed at the gate for the run.
      const indexes = [PYPI, run.pypi_index].map((index) => new URL(index).host);
      for (const download of downloads) {
        found.pinned.add(packageRef(download));
        if (throughGate.includes(download.host)) continue;
        if (download.ecosystem === "npm") found.detours.push(download);
        else if (!indexes.includes(download.host ?? ""))
          found.unseen.push(`${packageRef(download)}, from ${download.host}`);
      }
      found.unseen.push(...others.map(({ name, source }) => `${name}, from ${source}`));
    } catch (error) {
      found.unseen.push(`whatever ${shownPath(file)} pins, since it cannot be read. ${explain(error)}`);
    }
  }
  return found;
}

/** Has the gate judge them. It keeps the reasons for the run's end. */
export async function judgeDetours(
  session: Session,
  detours: Download[],
): Promise<{ passed: boolean; unseen: string[] }> {
  const outcome = { passed: true, unseen: [] as string[] };
  async function judge(download: Download): Promise<void> {
    const what = `${packageRef(download)}, from ${download.host}`;
    const digests = download.digests?.match(TARBALL_DIGEST) ?? [];
    try {
      await session.judge(download.name, download.version, digests);
      if (digests.length === 0) outcome.unseen.push(`${what}: its release passed, but no digest pins these bytes`);
    } catch (error) {
      const { status } = error as { status?: number };
      if (status === 403) outcome.passed = false;
      else if (status === 404) outcome.unseen.push(`${what}: the gate's registry does not have it`);
      else throw new Error(`${packageRef(download)} could not be judged, so nothing was run. ${explain(error)}`);
    }
  }
  await inParallel(detours, "lockfile entries judged", judge, AT_ONCE);
  return outcome;
}
