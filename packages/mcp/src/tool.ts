import type { z } from "zod";

/** The HTTP request that a tool call stands for. */
export interface RouteRequest {
  /** The id of the route. */
  route: string;
  params?: Record<string, string>;
  body?: unknown;
}

export interface Tool<Input = unknown, Output = unknown> {
  name: string;
  title: string;
  description: string;
  metered: boolean;
  /** What a call does besides answer. A metered call also spends a credit and stores an attestation. */
  effect: "none" | "writes" | "writes-and-fetches";
  input: z.ZodType<Input>;
  output: z.ZodType<Output>;
  request(input: Input): RouteRequest;
  /** The result in our own words, verdict first. Text from an artifact never goes here. */
  summarize(output: Output): string[];
}

/** Checks a tool's parts against each other, and lets it stand in a list with the others. */
export const defineTool = <Input, Output>(tool: Tool<Input, Output>): Tool => tool;
