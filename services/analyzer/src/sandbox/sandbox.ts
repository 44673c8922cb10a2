import { type ChildProcess, fork } from "node:child_process";
import { getPriority, setPriority } from "node:os";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import type { Analysis } from "@cupel/engine";
import type { Failure } from "@cupel/pipeline";
import { entryPath } from "@cupel/runtime";
import { type Assignment, type ChildMessage, type Inspection, PROGRESS_FD, SANDBOX_FLAGS } from "./protocol.ts";

/** The rules stop themselves at the deadline, but only between pieces of work. */
const OVERTIME_MS = 2000;
/** One file may not use up the time of all the others. */
const FILE_MS = 30_000;
/** A tenth of a contended core. At the lowest priority, any other load on the machine would starve a batch. */
const BACKGROUND_NICENESS = 10;
/** A child that has been silent for this long is frozen. One at a low priority may take long over its first sign. */
const SILENT_SECONDS = { running: 10, ready: 20, starting: 45 };
/** Otherwise V8 compiles each large pattern twice, and optimizes the shell's lexer for a second after its first use. */
const QUICK_START_FLAGS = ["--no-regexp-tier-up", "--wasm-tiering-budget=100000000"];

export type Ending =
  | { type: "finished"; analysis?: Analysis }
  | { type: "refused"; failure: Failure }
  | { type: "died"; file?: string; stuck: boolean };

export interface SandboxOptions {
  /** Yields the CPU to single scans. */
  background: boolean;
  entry?: string;
}

/** One child process that takes one assignment at a time. */
export class Sandbox {
  alive = true;
  readonly isBackground: boolean;
  private readonly child: ChildProcess;
  private readonly ready: Promise<void>;
  private run?: {
    onOpened(inspection: Inspection): void;
    end(ending: Ending): void;
    since: number;
    file?: string;
    stuck: boolean;
  };

  constructor({ background, entry = entryPath("sandbox") }: SandboxOptions) {
    this.isBackground = background;
    this.child = fork(entry, {
      env: {},
      execArgv: [...SANDBOX_FLAGS, ...QUICK_START_FLAGS],
      serialization: "advanced",
      // A crash report may quote the artifact, so the child's output is not ours to log.
      stdio: ["ignore", "ignore", "ignore", "ipc", "pipe"],
    });
    if (background && this.child.pid) setPriority(this.child.pid, Math.max(getPriority(), BACKGROUND_NICENESS));
    this.ready = new Promise((resolve) => this.child.once("message", resolve).once("close", resolve)).then(() => {});
    this.child.on("error", () => this.kill());
    this.child.on("message", (message: ChildMessage) => {
      if (message.type === "opened") this.run?.onOpened(message.inspection);
      else if (message.type !== "ready") this.run?.end(message);
    });
    let patience = SILENT_SECONDS.starting;
    void this.ready.then(() => (patience = Math.min(patience, SILENT_SECONDS.ready)));
    const pulse = setInterval(() => {
      if (--patience > 0) return;
      // The file that it was reading is not to blame.
      if (this.run) this.run.file = undefined;
      this.kill();
    }, 1000).unref();
    this.child.once("close", () => {
      clearInterval(pulse);
      this.alive = false;
      this.run?.end({ type: "died", file: this.run.file, stuck: this.run.stuck });
    });
    createInterface({ input: this.child.stdio[PROGRESS_FD] as Readable }).on("line", (line) => {
      if (line === "") patience = SILENT_SECONDS.running;
      else if (this.run) Object.assign(this.run, { file: JSON.parse(line), since: Date.now() });
    });
  }

  async examine(assignment: Assignment, onOpened: (inspection: Inspection) => void): Promise<Ending> {
    await this.ready;
    if (!this.alive) return { type: "died", stuck: false };
    return new Promise((resolve) => {
      const clock = setInterval(() => {
        const overdue = Date.now() > assignment.deadline + OVERTIME_MS;
        run.stuck = overdue || (run.file !== undefined && Date.now() > run.since + FILE_MS);
        if (run.stuck) this.kill();
      }, 250);
      const end = (ending: Ending): void => {
        clearInterval(clock);
        this.run = undefined;
        resolve(ending);
      };
      const run: NonNullable<Sandbox["run"]> = { onOpened, end, since: Date.now(), stuck: false };
      this.run = run;
      this.child.send(assignment);
    });
  }

  kill(): void {
    this.alive = false;
    this.child.kill("SIGKILL");
  }
}
