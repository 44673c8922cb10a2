import { mkdirSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { dirname } from "node:path";
import { type Judgement, judge, onlyGap, type Policy, type Review } from "@cupel/policy";
import { Connection, explain } from "./connection/connect.ts";
import { type LoadedPolicy, loadPolicy, type PolicyScope } from "./load-policy.ts";
import type { CommonOptions, Format } from "./options.ts";
import { renderJson } from "./report/json.ts";
import { renderMarkdown } from "./report/markdown.ts";
import { renderText, type TextStyle } from "./report/text.ts";
import { clearProgress, say, wantsColour } from "./terminal.ts";

export interface Context {
  connection: Connection;
  policy: LoadedPolicy;
}

const NO_POLICY: Policy = { failOn: "high", strict: false, waivers: [], notes: [] };

async function render(judgement: Judgement, format: Format, style: TextStyle): Promise<string> {
  if (format === "sarif") return (await import("./report/sarif.ts")).renderSarif(judgement);
  if (format === "markdown") return renderMarkdown(judgement, style.verbose);
  return format === "json" ? renderJson(judgement) : renderText(judgement, style);
}

/** A reader that has left, such as `head`, must not change the exit status. */
function print(text: string): Promise<void> {
  process.stdout.on("error", () => {});
  return new Promise((resolve) => process.stdout.write(text, () => resolve()));
}

/** Returns whether the command has been told to stop. Node's own exit status for a crash, 1, would read as "found". */
function stopCleanly(connection: Connection): () => boolean {
  let stopping = false;
  const stop = (status: number): void => {
    if (stopping) process.exit(status);
    stopping = true;
    clearProgress();
    // An instance that is still starting, or is shared, ends by itself once this process has.
    setTimeout(() => process.exit(status), 5000);
    void connection.close().finally(() => process.exit(status));
  };
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const)
    process.on(signal, () => stop(128 + constants.signals[signal]));
  process.on("uncaughtException", (error) => {
    say(`cupel: ${explain(error)}`);
    stop(2);
  });
  return () => stopping;
}

/** Runs a client command: loads the policy, does the work, writes the reports and ends with the right status. */
export async function runCommand(
  command: string,
  options: CommonOptions & PolicyScope,
  work: (context: Context) => Promise<Review>,
): Promise<void> {
  const connection = new Connection();
  const isStopping = stopCleanly(connection);
  let judgement: Judgement;
  let failed = false;
  try {
    const policy = await loadPolicy(options, options);
    const review = await work({ connection, policy });
    const { accepts } = options;
    const isAccepting = options.accept && accepts && !review.dryRun;
    judgement = judge(
      command,
      review,
      isAccepting ? await (await import("./accept.ts")).accept(review, policy, accepts) : policy,
    );
  } catch (error) {
    if (isStopping()) return;
    say(`cupel: ${explain(error)}`);
    failed = true;
    // Whoever reads a report gets one that says so, never an empty or a stale file.
    judgement = judge(
      command,
      { summary: [], ...onlyGap({ subject: "everything", reason: explain(error) }) },
      NO_POLICY,
    );
  }
  if (isStopping()) return;
  // A whole tree has much that fails nothing. One artifact is shown in full.
  const style = { verbose: options.verbose === true || !options.accepts };
  try {
    clearProgress();
    if (!failed || options.format !== "text")
      await print(await render(judgement, options.format, { ...style, colour: wantsColour() }));
    for (const { format, path } of options.report ?? []) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, await render(judgement, format, style));
    }
  } finally {
    await connection.close();
  }
  process.exit(judgement.exitCode);
}
