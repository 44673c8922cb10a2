export { type Manifest, readManifest } from "./manifests/index.ts";
export type { Requester } from "./pool.ts";
export { LocalReader, LockfileReader } from "./reader.ts";
export { parseLockfile } from "./requests.ts";
export { NOT_SCANNED } from "./scannable.ts";
export type { LockedPackage, Lockfile, LockfileComparison, Via } from "./types.ts";
