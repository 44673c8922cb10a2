import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { SetupError } from "@cupel/runtime";
import type { Store } from "./kinds.ts";
import { signalTree } from "./machine.ts";

export interface ServerPlan {
  name: string;
  url: string;
  command: string[];
  env: Record<string, string | undefined>;
  account?: { uid: number; gid: number };
  /** Handed to the server as descriptor 3. */
  descriptor?: number;
  /** Resolves once it answers. */
  probe(): Promise<unknown>;
  say(line: string): void;
}

// The shell stops the server when its stdin closes, which the kernel does for us even after `kill -9`.
// The command comes through the environment so that only the server itself shows under its name in `ps`.
const TETHER = `exec 4<&0; eval "exec $SERVER" & pid=$!; (read -r _ <&4; kill -INT $pid; kill -CONT $pid) >/dev/null 2>&1 & wait $pid`;

const quote = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`;

const START_LIMIT_MS = 120_000;
const FAILED_STARTS = 20;
const RETRY_MS = 2000;
/** A frozen server never ends by itself. Postgres loses nothing by a kill, and only takes longer to start. */
const STOP_LIMIT_MS = 10_000;

/** A store as a private child process that is restarted when it dies and never outlives this process. */
export class Server implements Store {
  readonly url: string;
  private child: ChildProcess | undefined;
  private wanted = false;
  private output = "";

  constructor(private readonly plan: ServerPlan) {
    this.url = plan.url;
  }

  get pid(): number | undefined {
    return this.child?.pid;
  }

  async start(): Promise<void> {
    this.wanted = true;
    if (await this.launch(FAILED_STARTS)) return;
    await this.stop();
    throw new SetupError(`${this.plan.name} did not start. It said:\n${this.output.trim()}`);
  }

  /** False when it would not start. */
  private async launch(mostStarts: number): Promise<boolean> {
    const limit = Date.now() + START_LIMIT_MS;
    // A server left by a killed supervisor may still be letting go of the folder, so a failed start is retried.
    for (let starts = 0; this.wanted; await sleep(30)) {
      if (Date.now() > limit || (!this.child && starts === mostStarts)) return false;
      if (!this.child) {
        if (starts++ > 0) await sleep(400);
        if (this.wanted) this.spawn();
      }
      try {
        await this.plan.probe();
      } catch {
        continue;
      }
      if (!this.child) continue;
      this.child.once("exit", () => this.restart());
      break;
    }
    return true;
  }

  stop(): Promise<void> {
    return this.end((child) => {
      child.stdin?.destroy();
      const killer = setTimeout(() => signalTree(child.pid, "SIGKILL"), STOP_LIMIT_MS);
      child.once("close", () => clearTimeout(killer));
      // Its helpers too must be awake to end.
      signalTree(child.pid, "SIGCONT");
    });
  }

  crash(): Promise<void> {
    return this.end(({ pid }) => pid && process.kill(-pid, "SIGKILL"));
  }

  private async end(signal: (child: ChildProcess) => void): Promise<void> {
    this.wanted = false;
    if (!this.child) return;
    const closed = once(this.child, "close");
    signal(this.child);
    await closed;
  }

  /** Never gives up: the cause, such as a full disk, may end at any time. */
  private async restart(): Promise<void> {
    const { name, say } = this.plan;
    if (!this.wanted) return;
    let told = this.complaint();
    say(`${name} stopped${told}; restarting it`);
    while (this.wanted && !(await this.launch(1))) {
      const complaint = this.complaint();
      if (complaint !== told) say(`${name} does not start${complaint}; trying again every ${RETRY_MS / 1000} s`);
      told = complaint;
      await sleep(RETRY_MS);
    }
    if (this.wanted) say(`${name} runs again`);
  }

  /** The server's last fatal message, without its time and the numbers that differ from one try to the next. */
  private complaint(): string {
    const lines = this.output.match(/(?:PANIC|FATAL): .*/g)?.filter((line) => !line.includes("database system is"));
    return lines?.length ? ` (${lines.at(-1)?.replace(/\.\d+/g, "").replace(/ +/g, " ")})` : "";
  }

  private spawn(): void {
    const { command, env, account, descriptor } = this.plan;
    const child = spawn("/bin/sh", ["-c", TETHER], {
      ...account,
      cwd: "/",
      // Its own group keeps Ctrl-C away, so that the services can drain first.
      detached: true,
      env: { ...env, SERVER: command.map(quote).join(" ") },
      stdio: ["pipe", "pipe", "pipe", descriptor ?? "ignore"],
    });
    for (const stream of [child.stdout, child.stderr]) {
      stream?.on("data", (chunk: Buffer) => {
        this.output = (this.output + chunk.toString()).slice(-4000);
      });
    }
    child.once("exit", () => {
      this.child = undefined;
    });
    this.child = child;
  }
}
