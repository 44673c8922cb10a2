export * from "./payments.ts";
export * from "./settings.ts";
