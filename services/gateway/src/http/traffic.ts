import { Histogram } from "@cupel/runtime";

const WINDOW = 1024;

const requestSeconds = new Histogram({
  name: "cupel_request_seconds",
  help: "Time to answer an HTTP request.",
  labelNames: ["route", "status"],
  buckets: [0.005, 0.025, 0.1, 0.5, 2.5, 10, 60],
});

/** What this gateway has answered, and how quickly. */
export class Traffic {
  requests = 0;
  private readonly recent: number[] = [];

  /** Probes and discovery stay out of the percentiles, which they would flatter. */
  record(route: string, status: number, ms: number, probe: boolean): void {
    requestSeconds.observe({ route, status }, ms / 1000);
    if (!probe) this.recent[this.requests++ % WINDOW] = ms;
  }

  percentiles(): { p50: number; p95: number } {
    const sorted = this.recent.toSorted((a, b) => a - b);
    const at = (share: number): number => Math.round((sorted[Math.ceil(share * sorted.length) - 1] ?? 0) * 100) / 100;
    return { p50: at(0.5), p95: at(0.95) };
  }
}
