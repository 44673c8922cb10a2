// The only process that opens hostile bytes. It has no settings and no connections, and may be killed at any time.
import { writeSync } from "node:fs";
import { openArtifact } from "@cupel/artifact";
import { CupelError } from "@cupel/contract";
import { analyze, carriedPackages } from "@cupel/engine";
import { toolFields } from "@cupel/engine/compare";
import { collectTraces } from "@cupel/engine/traces";
import { type Assignment, type ChildMessage, PROGRESS_FD } from "./protocol.ts";
import { startWatchdog } from "./watchdog.ts";

/** Resolves once the message has left, since the rules that follow may hold the event loop for long. */
const send = (message: ChildMessage): Promise<unknown> => new Promise((resolve) => process.send?.(message, resolve));

async function examine({
  parts,
  kind,
  depth,
  anomalies,
  registryManifest,
  fuzzy,
  deadline,
  skip,
}: Assignment): Promise<void> {
  const artifact = await openArtifact(parts);
  const { targetHash, multiFile, members, unread, toolFingerprint, commit } = artifact;
  const traces = collectTraces(artifact, { fuzzy });
  const carried = carriedPackages(members);
  const shown = { targetHash, multiFile, traces, toolFingerprint, commit, toolFields: toolFields(members) };
  await send({
    type: "opened",
    inspection: { ...shown, carried: carried.packages, unread: [...unread, ...carried.unread] },
  });
  if (depth === "lookup") return void send({ type: "finished" });

  const input = {
    kind,
    members,
    unread: [...unread, ...carried.unread],
    anomalies: [...anomalies, ...artifact.anomalies],
    registryManifest,
  };
  const onFile = (path: string): void => void writeSync(PROGRESS_FD, `${JSON.stringify(path)}\n`);
  await send({ type: "finished", analysis: await analyze(input, { skip, deadline, onFile }) });
}

startWatchdog();
// A signal to the whole group asks the analyzer to drain, and it needs this process for that.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
process.on("message", (assignment: Assignment) => {
  examine(assignment).catch((error: unknown) => {
    // Anything unforeseen counts as a crash, so that the file at fault is set aside and the rest is read.
    if (!(error instanceof CupelError)) process.exit(1);
    return send({ type: "refused", failure: { status: error.status, code: error.code, detail: error.message } });
  });
});
void send({ type: "ready" });
