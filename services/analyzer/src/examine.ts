import { LIMITS, type Unread, unavailable, unscannable } from "@cupel/contract";
import type { Analysis } from "@cupel/engine";
import { errorOf } from "@cupel/pipeline";
import type { SandboxPool } from "./sandbox/pool.ts";
import type { Assignment, Inspection } from "./sandbox/protocol.ts";
import type { Sandbox } from "./sandbox/sandbox.ts";

/** Left after the rules for killing a stuck child, signing and delivering. */
const WRAP_UP_MS = 5000;
/** With less than this left, a verdict would say little and still cost a credit. */
const LEAST_MS = 3000;
const MOST_CRASHES = 12;

/** What was learnt from the bytes. There is no analysis at depth `lookup`, or when the rules were called off. */
export interface Examination {
  inspection: Inspection;
  analysis?: Analysis;
}

const nothingRead = (unread: Unread[]): Analysis => ({
  findings: [],
  risk: "none",
  capabilities: [],
  profile: { installHooks: [], hosts: [], secrets: [] },
  unread,
  cutShort: true,
});

/**
 * Opens and analyzes an artifact in a child. A file that kills the child is set aside, and the rest is read by
 * the next. `isSettled` sees the hashes and addresses while the rules run; when it says yes, they are called off.
 */
export async function examine(
  pool: Pick<SandboxPool, "use">,
  assignment: Assignment,
  isSettled: (inspection: Inspection) => Promise<boolean>,
): Promise<Examination> {
  const skip = new Map<string, string>();
  let inspection: Inspection | undefined;
  let settled: Promise<boolean> | undefined;
  let deadline: number | undefined;

  async function attempt(sandbox: Sandbox) {
    deadline ??= Math.min(assignment.deadline, Date.now() + LIMITS.scanMs) - WRAP_UP_MS;
    if (!inspection && deadline - Date.now() < LEAST_MS) {
      throw unavailable("overloaded", "Too little of the scan's time was left to analyze it. Try again.");
    }
    let running = true;
    const callOff = (): void => void setTimeout(() => running && sandbox.kill(), 200);
    const ending = await sandbox.examine({ ...assignment, deadline, skip }, (opened) => {
      inspection ??= opened;
      settled ??= isSettled(opened);
      settled.then((yes) => yes && callOff(), callOff);
    });
    running = false;
    return ending;
  }

  for (let crashes = 1; ; crashes++) {
    const ending = await pool.use(attempt);
    if (ending.type === "refused") {
      // A malformed tool list is the caller's fault only when the caller pasted it.
      const isServers = assignment.kind === "mcp_server" && ending.failure.status === 400;
      throw isServers ? unscannable("upstream_invalid_reply", ending.failure.detail) : errorOf(ending.failure);
    }
    if (inspection && (await settled)) return { inspection };
    if (inspection && ending.type === "finished") {
      const { analysis } = ending;
      // An analysis has taken in what opening left unread.
      return { inspection: analysis ? { ...inspection, unread: [] } : inspection, analysis };
    }

    const { file, stuck } = ending.type === "died" ? ending : { file: undefined, stuck: false };
    // One more try tells a child that was killed from outside from one that the artifact kills.
    const retry = file === undefined ? crashes === 1 : !skip.has(file) && crashes <= MOST_CRASHES;
    const cause = stuck ? "took too long" : "crashed the analyzer";
    if (file !== undefined) skip.set(file, `reading it ${cause}`);
    if (retry && Date.now() < (deadline ?? 0)) continue;

    if (!inspection) throw unscannable("unreadable_artifact", `Opening the artifact ${cause}.`);
    const culprits = [...skip].map(([path, reason]) => ({ file: path, reason }));
    return {
      inspection,
      analysis: nothingRead([{ file: "*", reason: `no file was analyzed: the rules ${cause}` }, ...culprits]),
    };
  }
}
