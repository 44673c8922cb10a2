// npm resolves a whole tree before its first download, and the analyzers would stand idle meanwhile. So the gate
// works out which versions npm will choose, and scans those. The other managers download as they go.
import { type ApiKey, balanceOf } from "@cupel/billing";
import type { PackageId } from "@cupel/contract";
import { isRecord } from "@cupel/contract/record";
import { LRUCache } from "lru-cache";
import semver from "semver";
import type { Gate } from "../gate.ts";
import type { Call } from "../http/route.ts";
import type { View } from "./metadata.ts";
import { manifestOf, tagsWithout } from "./packument.ts";
import type { NpmRegistries } from "./registries.ts";

const INSTALLS = ["install", "update", "exec"];
const AT_ONCE = 4;
const MOST_NAMES = 5000;

/** One key's install in progress. */
interface Plan {
  /** By name: the range that the first package to depend on it asks for. */
  ranges: Map<string, string>;
  waiting: PackageId[];
  running: number;
  /** A guess is free, so a key gets no more of them than it could pay for. */
  allowance: number;
}

function choice({ packument: { value }, edition: { without } }: View, range: string): string | undefined {
  const latest = tagsWithout(value, without).get("latest");
  if (latest && semver.satisfies(latest, range)) return latest;
  const left = [...value.versions.keys()].filter((version) => !without.has(version));
  return semver.maxSatisfying(left, range) ?? undefined;
}

export class HeadStart {
  private readonly plans = new LRUCache<string, Plan>({ max: 100, ttl: 60_000, updateAgeOnGet: true });

  constructor(private readonly npm: NpmRegistries) {}

  /** Notes what the package depends on before npm learns it, and leaves the scans to the background. */
  async expect({ gate, caller: { key }, request }: Call, view: View): Promise<void> {
    if (!INSTALLS.includes(request.get("npm-command") ?? "")) return;
    const plan = this.plans.get(key.id) ?? (await this.start(gate, key));
    const { name } = view.edition;
    const range = plan.ranges.get(name);
    const version = choice(view, range ?? "*");
    const manifest = version && (await manifestOf(gate.shelf, view.packument, version));
    if (!manifest || plan.ranges.size > MOST_NAMES) return;
    for (const list of [manifest.dependencies, manifest.optionalDependencies]) {
      for (const [child, wanted] of Object.entries(isRecord(list) ? list : {})) {
        if (!plan.ranges.has(child) && typeof wanted === "string") plan.ranges.set(child, wanted);
      }
    }
    // The project's own ranges are unknown here, and so is its platform.
    if (range === undefined || manifest.os || manifest.cpu || plan.allowance-- <= 0) return;
    plan.waiting.push({ ecosystem: "npm", name, version });
    if (plan.running < AT_ONCE) void this.work(gate, key, plan);
  }

  /** Once downloads begin, what is really needed is known. */
  stop(key: ApiKey): void {
    this.plans.get(key.id)?.waiting.splice(0);
    this.plans.delete(key.id);
  }

  private async start({ db }: Gate, key: ApiKey): Promise<Plan> {
    const credits = key.unmetered ? null : (await balanceOf(db, key.id)).credits;
    const plan = this.plans.get(key.id) ?? {
      ranges: new Map(),
      waiting: [],
      running: 0,
      allowance: credits ?? MOST_NAMES,
    };
    this.plans.set(key.id, plan);
    return plan;
  }

  private async work(gate: Gate, key: ApiKey, plan: Plan): Promise<void> {
    plan.running++;
    try {
      for (let id = plan.waiting.shift(); id; id = plan.waiting.shift()) {
        const [offer, { revision }] = await Promise.all([this.npm.offer(id, key), gate.corpus.state()]);
        if (offer) await gate.verdicts.of(offer, key, revision);
      }
    } catch {
      // The download will meet the same trouble, and report it.
    }
    plan.running--;
  }
}
