export { LockfileReader } from "./reader.ts";
export { parseLockfile } from "./requests.ts";
export type { LockedPackage, Lockfile, LockfileComparison, Via } from "./types.ts";
