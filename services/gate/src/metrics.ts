import { Counter, Gauge, Histogram } from "@cupel/runtime";

export const requestSeconds = new Histogram({
  name: "cupel_gate_request_seconds",
  help: "Time that the gate took to answer.",
  labelNames: ["route", "status"],
  buckets: [0.005, 0.025, 0.1, 0.5, 2.5, 10, 60],
});

export const refusals = new Counter({
  name: "cupel_gate_refusals_total",
  help: "Requests that the policy refused.",
  labelNames: ["rule"],
});

export const verdictLookups = new Counter({
  name: "cupel_gate_verdict_lookups_total",
  help: "Whether a verdict was at hand.",
  labelNames: ["result"],
});

export const shelfBytes = new Gauge({ name: "cupel_gate_cache_bytes", help: "Files and metadata on the gate's disk." });
