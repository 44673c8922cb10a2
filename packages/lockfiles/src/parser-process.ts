import { type ChildProcess, fork } from "node:child_process";
import { type CupelError, invalidRequest, unavailable } from "@cupel/contract";
import { entryPath } from "@cupel/runtime";
import type { ParseReply, ParseRequest } from "./worker.ts";

const tooCostly = (resource: string): CupelError =>
  invalidRequest(
    `Reading the lockfile took too much ${resource}. Send it as its package manager wrote it, or split it by workspace.`,
  );

const stopped = (): CupelError =>
  unavailable("parser_stopped", "The process that read the lockfile stopped. Try again.");

/**
 * A child process that parses one body at a time; a thread that runs out of memory can take its whole process down.
 * The body goes down a pipe as it is. A pool library would copy it several times on the server's own thread.
 */
export class ParserProcess {
  private readonly child: ChildProcess;
  readonly ended: Promise<void>;
  private onEnd: ((error: CupelError) => void) | undefined;
  alive = true;

  constructor(heapMiB: number) {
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
      this.child.on("exit", (_code, signal) => end(/ABRT|TRAP/.test(signal ?? "") ? tooCostly("memory") : stopped()));
    });
  }

  async run(request: ParseRequest, body: Uint8Array, timeoutMs: number): Promise<ParseReply> {
    let timer: NodeJS.Timeout | undefined;
    try {
      return await new Promise<ParseReply>((resolve, reject) => {
        this.onEnd = reject;
        timer = setTimeout(() => {
          this.kill();
          reject(tooCostly("time"));
        }, timeoutMs);
        this.child.once("message", (answer) => resolve(answer as ParseReply));
        this.child.send({ ...request, size: body.length });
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
