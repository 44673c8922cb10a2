export * from "./payments.ts";
export { dropAbandonedCheckouts } from "./records.ts";
export * from "./settings.ts";
