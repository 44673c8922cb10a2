export * from "./rate-limits.ts";
export * from "./source.ts";
