export * from "./adjustments.ts";
export * from "./keys.ts";
export * from "./ledger.ts";
export * from "./quota.ts";
export * from "./secrets.ts";
export { type Goods, outOfCredits } from "./settlement.ts";
export * from "./stored-replies.ts";
export * from "./till.ts";
export * from "./trials.ts";
