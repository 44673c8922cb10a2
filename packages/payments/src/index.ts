export * from "./payments.ts";
export { dropAbandonedCheckouts } from "./records.ts";
export * from "./settings.ts";
export { howToGetCredits } from "./ways.ts";
