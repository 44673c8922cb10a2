export * from "./acceptance.ts";
export * from "./age.ts";
export * from "./from-scan.ts";
export * from "./judge.ts";
export * from "./observations.ts";
export * from "./subjects.ts";
