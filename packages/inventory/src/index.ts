export { checkDiff, checkLockfile, type PackageMatcher } from "./check.ts";
export { npmBulkAudit, pnpmAudit } from "./npm-audit.ts";
export { checkAsText, refusalAsText } from "./text.ts";
export { createWatch } from "./watches/create.ts";
export { deleteWatch, readWatch, type WatchAccess } from "./watches/read.ts";
export { listWatches } from "./watches/store.ts";
