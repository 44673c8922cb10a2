export * from "./compare.ts";
export * from "./dispatcher.ts";
export * from "./lookups.ts";
export * from "./scan.ts";
export * from "./subject.ts";
