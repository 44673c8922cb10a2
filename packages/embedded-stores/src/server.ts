import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { SetupError } from "@cupel/runtime";
import type { Store } from "./kinds.ts";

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
const TETHER = `exec 4<&0; eval "exec $SERVER" & pid=$!; (read -r _ <&4; kill -INT $pid) >/dev/null 2>&1 & wait $pid`;

const quote = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`;

const START_LIMIT_MS = 120_000;
const FAILED_STARTS = 20;

/** A store as a private child process that is restarted when it dies and never outlives this process. */
export class Server implements Store {
  readonly url: string;
  private child: ChildProcess | undefined;
  private wanted = false;
  private output = "";

  constructor(private readonly plan: ServerPlan) {
    this.url = plan.url;
  }

  async start(): Promise<void> {
    this.wanted = true;
    const limit = Date.now() + START_LIMIT_MS;
    // A server left by a killed supervisor may still be letting go of the folder, so a failed start is retried.
    for (let starts = 0; this.wanted; await sleep(30)) {
      if (Date.now() > limit || (!this.child && starts === FAILED_STARTS)) {
        await this.stop();
        throw new SetupError(`${this.plan.name} did not start. It said:\n${this.output.trim()}`);
      }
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
      return;
    }
  }

  stop(): Promise<void> {
    return this.end((child) => child.stdin?.destroy());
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

  private restart(): void {
    if (!this.wanted) return;
    this.plan.say(`${this.plan.name} stopped; restarting it`);
    this.start().catch((error: Error) => this.plan.say(error.message));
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
        this.output = (this.output + chunk.toString()).slice(-1500);
      });
    }
    child.once("exit", () => {
      this.child = undefined;
    });
    this.child = child;
  }
}
