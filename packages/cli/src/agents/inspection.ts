import type { Item, Pins } from "@cupel/agent-setup";
import { CupelApiError } from "@cupel/client/client";
import type { ScanReport } from "@cupel/contract";
import { type Attribution, gapIn, type Location, type Observations, type Subject } from "@cupel/policy";
import { concernsOneTarget, explain } from "../connection/connect.ts";

export type Kind = "server" | "hook" | "skill" | "instructions" | "command" | "subagent";

/** What has been learned of one thing that an agent loads. */
export interface Inspection extends Required<Observations>, Attribution {
  id: string;
  kind: Kind;
  name: string;
  subject: Subject;
  location: Location;
  isUsers?: boolean;
  /** For a server or a hook. */
  client?: string;
  pins: Pins;
  /** The labels of those pins that release 0.1.0 made too. */
  earlyPins: Set<string>;
  /** False when a scan failed, so that `pins` lacks what it would have given. */
  isComplete: boolean;
  reports: ScanReport[];
  /** What it runs, for the table: packages with their versions, addresses, scripts and images. */
  runs: string[];
  /** A server's tools with their digests, when they are known. */
  tools?: Map<string, string>;
  /** Not all of them could be worked out from its source. */
  lacksTools?: boolean;
  /** Problems of its dependencies, which are reported once for all that share them. */
  inherited: Observations[];
}

export function blankInspection(kind: Kind, name: string, { id, path, line, isUsers }: Item): Inspection {
  return {
    ...{ id, kind, name, isUsers, location: { file: path, line } },
    subject: { label: `${kind} ${name}`, names: [name, id], key: id },
    ...{ problems: [], gaps: [], conduct: [], inherited: [], reports: [], runs: [] },
    ...{ pins: new Map(), earlyPins: new Set(), isComplete: true },
  };
}

export function record(found: Inspection, { problems, gaps, conduct = [] }: Observations): void {
  found.problems.push(...problems);
  found.gaps.push(...gaps);
  found.conduct.push(...conduct);
}

/** Refusals that the next run would meet again, such as a server that wants a login. */
const isLasting = (error: unknown): boolean =>
  !(error instanceof CupelApiError) || [400, 413, 422].includes(error.status);

/** Marks the inspection as incomplete. A failure that every other scan would meet too is thrown. */
export function recordFailure(found: Inspection, error: unknown, what: string): void {
  if (!concernsOneTarget(error)) throw error;
  found.isComplete = false;
  found.gaps.push({
    ...gapIn(found, explain(error)),
    ...(isLasting(error) ? { mark: `all of ${what}` } : { outage: true }),
  });
}
