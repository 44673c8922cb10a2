import type { Step, Ticket } from "@cupel/contract/jobs";

export const STAGES = ["fetcher", "analyzer", "signer"] as const;
export type Stage = (typeof STAGES)[number];

/** Priority cannot pre-empt a running job, so the slow steps give bulk work a queue, and workers, of its own. */
export const QUEUES = ["fetch", "fetch-bulk", "analyze", "analyze-bulk", "sign", "results"] as const;
export type QueueName = (typeof QUEUES)[number];

export type Lane = "single" | "bulk";

export const laneOf = ({ urgency }: Ticket): Lane => (urgency === "single" ? "single" : "bulk");

export const queueOf = (step: Step, lane: Lane): QueueName =>
  lane === "bulk" && (step === "fetch" || step === "analyze") ? `${step}-bulk` : step;
