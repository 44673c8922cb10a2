export * from "./addresses.ts";
export * from "./shared.ts";
