import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { messageOf, unavailable } from "@cupel/contract";
import { ACCEPTED_FILE } from "@cupel/contract/policy";
import type { Policy } from "@cupel/policy";
import { parseAccepted, parsePolicy } from "@cupel/policy/parse";
import { type Logger, SetupError } from "@cupel/runtime";
import type { GateSettings } from "./settings.ts";

function stampOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false, bigint: true });
  return `${stats?.ino} ${stats?.size} ${stats?.ctimeNs}`;
}

/** The operator's cupel.yaml and cupel.accepted.yaml, read again whenever either has changed. */
export class PolicyFile {
  private readonly acceptedFile: string;
  private last: { stamp: string; policy?: Policy; fault?: string };

  constructor(
    private readonly place: GateSettings["policy"],
    private readonly log: Logger,
  ) {
    this.acceptedFile = join(dirname(place.file), ACCEPTED_FILE);
    this.last = this.load(this.stamp());
    if (this.last.fault) throw new SetupError(`CUPEL_GATE_POLICY is not valid: ${this.last.fault}`);
  }

  /** A policy that cannot be read stops installs: the one before it may allow what this one was meant to refuse. */
  current(): Policy {
    const stamp = this.stamp();
    if (stamp !== this.last.stamp) {
      this.last = this.load(stamp);
      if (this.last.fault) this.log.error({ fault: this.last.fault }, "the policy cannot be read");
      else this.log.info("the policy has changed");
    }
    const { policy, fault } = this.last;
    if (policy) return policy;
    throw unavailable("policy_invalid", `The gate's policy cannot be read, so nothing is served. ${fault}`);
  }

  private stamp(): string {
    return `${stampOf(this.place.file)} ${stampOf(this.acceptedFile)}`;
  }

  private load(stamp: string): PolicyFile["last"] {
    const { file, required } = this.place;
    const read = (path: string): Buffer => (existsSync(path) ? readFileSync(path) : Buffer.alloc(0));
    if (required && !existsSync(file)) return { stamp, fault: "It takes the path of a cupel.yaml that exists." };
    try {
      const stated = parsePolicy(read(file), basename(file));
      const accepted = parseAccepted(read(this.acceptedFile), ACCEPTED_FILE).packages;
      return { stamp, policy: { ...stated, failOn: stated.failOn ?? "high", strict: false, accepted, notes: [] } };
    } catch (error) {
      return { stamp, fault: messageOf(error) };
    }
  }
}
