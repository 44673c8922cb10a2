import type { Entries } from "../../entries.ts";
import type { LockedPackage } from "../../types.ts";

/** What each key of `packages` is checked as. Most files never need the map, which is costly to fill. */
export class PackageIndex {
  private readonly keys: string[] = [];
  private readonly values: LockedPackage[][] = [];
  private readonly map = new Map<string, LockedPackage[]>();

  constructor(private readonly entries: Entries) {}

  set(key: string, packages: LockedPackage[]): void {
    this.keys.push(key);
    this.values.push(packages);
  }

  get(key: string): LockedPackage[] | undefined {
    for (let next = this.keys.pop(); next !== undefined; next = this.keys.pop()) {
      this.map.set(next, this.values.pop() ?? []);
    }
    return this.map.get(key);
  }

  /** Since version 9 a registry package's key is its `name@version`, which `entries` already knows. */
  has(key: string): boolean {
    return this.entries.hasNpm(key) || this.get(key) !== undefined;
  }
}
