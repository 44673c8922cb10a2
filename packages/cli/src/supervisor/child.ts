import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { type Env, EXIT_BAD_SETUP, entryPath, HANG_SECONDS, type ServiceName, SetupError } from "@cupel/runtime";

export interface ChildOptions {
  env: Env;
  /** Whether the service's log goes to this process's stdout. */
  logs: boolean;
  say(line: string): void;
}

const STABLE_MS = 5000;
const FAILED_FIRST_STARTS = 3;

/** A service's children end by themselves when it has died, unless they are frozen too. */
function endGroupOf({ pid }: ChildProcess): void {
  try {
    if (pid) process.kill(-pid, "SIGKILL");
  } catch {
    // None is left.
  }
}

/** One service as a child process, restarted when it dies or hangs. It ends by itself if this process is killed. */
export class Child {
  /** Rejects when the service cannot start at all. */
  readonly started: Promise<void>;
  private process: ChildProcess | undefined;
  private timer: NodeJS.Timeout | undefined;
  private stopping = false;
  private hasRun = false;
  private quickDeaths = 0;

  constructor(
    readonly name: ServiceName,
    private readonly options: ChildOptions,
  ) {
    this.started = new Promise((resolve, reject) => this.spawn(resolve, reject));
  }

  /** Asks it to drain, and kills it after `graceMs`. */
  async stop(graceMs: number): Promise<void> {
    this.stopping = true;
    clearTimeout(this.timer);
    const child = this.process;
    if (!child) return;
    const killer = setTimeout(() => child.kill("SIGKILL"), graceMs);
    // One that was only suspended can still drain.
    child.kill("SIGCONT");
    child.kill("SIGTERM");
    await once(child, "exit");
    clearTimeout(killer);
  }

  /** Seconds are counted as ticks, so a laptop that slept has not hung. */
  private takePulse(child: ChildProcess): NodeJS.Timeout {
    let silence = 0;
    child.on("message", () => {
      silence = 0;
    });
    return setInterval(() => {
      if (++silence < HANG_SECONDS) return void child.send("alive?", () => {});
      this.options.say(`The ${this.name} has not answered for ${HANG_SECONDS} s; ending it`);
      child.kill("SIGKILL");
    }, 1000);
  }

  private spawn(onStarted: () => void, onHopeless: (error: Error) => void): void {
    const { env, logs, say } = this.options;
    const born = Date.now();
    const child = fork(entryPath("cupel"), ["service", this.name], {
      env,
      execArgv: [],
      // Its own group keeps Ctrl-C away, so that the services stop in order.
      detached: true,
      stdio: ["ignore", logs ? "inherit" : "ignore", "inherit", "ipc"],
    });
    this.process = child;
    const pulse = this.takePulse(child);
    child.on("message", (message) => {
      if (message !== "started") return;
      this.hasRun = true;
      onStarted();
    });
    child.once("exit", (code, signal) => {
      clearInterval(pulse);
      endGroupOf(child);
      this.process = undefined;
      if (this.stopping) return;
      this.quickDeaths = Date.now() - born < STABLE_MS ? this.quickDeaths + 1 : 0;
      if (!this.hasRun && (code === EXIT_BAD_SETUP || this.quickDeaths >= FAILED_FIRST_STARTS)) {
        return onHopeless(new SetupError(`The ${this.name} could not start; its own message is above.`));
      }
      say(`The ${this.name} ended (${signal ?? `exit ${code}`}); restarting it`);
      this.timer = setTimeout(() => this.spawn(onStarted, onHopeless), Math.min(5000, 100 * 2 ** this.quickDeaths));
    });
  }
}
