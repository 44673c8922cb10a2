export type { Traces } from "@cupel/engine/traces";
export * from "./corpus.ts";
export { INDICATOR_RULES } from "./findings.ts";
export type { Listing } from "./listings.ts";
export type { CorpusState } from "./state.ts";
export { wayOut } from "./way-out.ts";
