import type { Waiver } from "@cupel/contract/policy";
import type { Gap, Problem } from "./observations.ts";
import { waiverSpellings } from "./subjects.ts";

export const waives = (waiver: Waiver, id: string): boolean =>
  !waiver.unchecked && waiver.id.toLowerCase() === id.toLowerCase();

/** A policy's waivers on one day. It remembers which of them were of use. */
export class Waivers {
  readonly expired: Waiver[];
  private readonly live: { waiver: Waiver; spellings: string[] }[];
  private readonly used = new Set<Waiver>();

  constructor(waivers: Waiver[], now: Date) {
    const today = now.toISOString().slice(0, 10);
    this.expired = waivers.filter(({ expires }) => expires < today);
    this.live = waivers
      .filter(({ expires }) => expires >= today)
      .map((waiver) => ({ waiver, spellings: waiverSpellings(waiver.package) }));
  }

  get unused(): Waiver[] {
    return this.live.map(({ waiver }) => waiver).filter((waiver) => !this.used.has(waiver));
  }

  ofProblem({ subject, ids }: Problem): Waiver[] {
    return this.take(subject.names, (waiver) => ids.some((id) => waives(waiver, id)));
  }

  ofGap({ subject, about, outage }: Gap): Waiver[] {
    const found = this.take(about?.names ?? [subject], ({ unchecked }) => unchecked === true);
    return outage ? [] : found;
  }

  private take(names: string[], fits: (waiver: Waiver) => boolean): Waiver[] {
    const found = this.live
      .filter(({ waiver, spellings }) => fits(waiver) && spellings.some((name) => names.includes(name)))
      .map(({ waiver }) => waiver);
    for (const waiver of found) this.used.add(waiver);
    return found;
  }
}
