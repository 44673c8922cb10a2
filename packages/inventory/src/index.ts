export { checkDiff, checkLockfile, type PackageMatcher } from "./check.ts";
export { findExposure } from "./exposure/report.ts";
export { npmBulkAudit, pnpmAudit } from "./npm-audit.ts";
export { checkAsText, refusalAsText } from "./text.ts";
export { createWatch } from "./watches/create.ts";
export { deleteWatch, readWatch } from "./watches/read.ts";
export { listWatches, type WatchAccess } from "./watches/store.ts";
