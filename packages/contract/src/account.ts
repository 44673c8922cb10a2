import { z } from "zod";

export const Usage = z.object({
  credits: z.int().nullable().describe("What can be spent now; null when the key is unmetered."),
  kind: z.enum(["trial", "paid", "operator"]),
  paid_credits: z.int().describe("The part that never expires."),
  daily_credits: z.int().describe("The part that refills at 00:00 UTC, and is spent first."),
});
export type Usage = z.infer<typeof Usage>;

export const Trial = z.object({
  api_key: z.string().describe("Shown this once."),
  credits: z.int(),
  setup: z.array(z.string()).describe("Commands to paste."),
});
export type Trial = z.infer<typeof Trial>;
