export * from "./key-holder.ts";
export * from "./sign.ts";
export * from "./signing-key.ts";
export * from "./store.ts";
export * from "./verify.ts";
