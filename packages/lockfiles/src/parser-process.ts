import { type ChildProcess, fork } from "node:child_process";
import { type CupelError, invalidRequest, unavailable } from "@cupel/contract";
import { entryPath } from "@cupel/runtime/entries";
import { OUT_OF_TIME } from "./cpu-limit.ts";
import type { ParseReply, ParseRequest } from "./worker.ts";

export interface ProcessLimits {
  /** Processor time for one body. Past it, the body is at fault. */
  cpuMs: number;
  /** Time on the clock for one body. Past it, the machine is. */
  timeoutMs: number;
  heapMiB: number;
}

const tooCostly = (resource: string): CupelError =>
  invalidRequest(
    `Reading the lockfile took too much ${resource}. Send it as its package manager wrote it, or split it by workspace.`,
  );

const stopped = (): CupelError =>
  unavailable("parser_stopped", "The process that read the lockfile stopped. Try again.");

function causeOf(signal: string | null): CupelError {
  if (signal === OUT_OF_TIME) return tooCostly("time");
  return /ABRT|TRAP/.test(signal ?? "") ? tooCostly("memory") : stopped();
}

/**
 * A child process that parses one body at a time; a thread that runs out of memory can take its whole process down.
 * The body goes down a pipe as it is. A pool library would copy it several times on the server's own thread.
 */
export class ParserProcess {
  private readonly child: ChildProcess;
  readonly ended: Promise<void>;
  private onEnd: ((error: CupelError) => void) | undefined;
  alive = true;

  constructor(private readonly limits: ProcessLimits) {
    const { heapMiB } = limits;
    const youngMiB = Math.ceil(heapMiB / 16);
    this.child = fork(entryPath("lockfile-worker"), {
      // Most of what a parse allocates lives until it ends, so collecting early is wasted work.
      execArgv: [
        `--max-old-space-size=${heapMiB}`,
        `--min-semi-space-size=${youngMiB}`,
        `--max-semi-space-size=${youngMiB}`,
      ],
      env: {},
      serialization: "advanced",
      stdio: ["pipe", "ignore", "ignore", "ipc"],
    });
    // A broken pipe only repeats what the exit says.
    this.child.stdin?.on("error", () => {});
    this.ended = new Promise((resolve) => {
      const end = (error: CupelError): void => {
        this.kill();
        this.onEnd?.(error);
        resolve();
      };
      this.child.on("error", () => end(stopped()));
      this.child.on("exit", (_code, signal) => end(causeOf(signal)));
    });
  }

  async run(request: ParseRequest, body: Uint8Array): Promise<ParseReply> {
    let timer: NodeJS.Timeout | undefined;
    try {
      return await new Promise<ParseReply>((resolve, reject) => {
        this.onEnd = reject;
        timer = setTimeout(() => {
          this.kill();
          reject(
            unavailable("overloaded", "The machine was too busy to read the lockfile in time. Try again shortly."),
          );
        }, this.limits.timeoutMs);
        this.child.once("message", (answer) => resolve(answer as ParseReply));
        this.child.send({ ...request, size: body.length, cpuMs: this.limits.cpuMs });
        this.child.stdin?.write(body);
      });
    } finally {
      clearTimeout(timer);
      this.onEnd = undefined;
    }
  }

  kill(): void {
    this.alive = false;
    this.child.kill("SIGKILL");
  }
}
