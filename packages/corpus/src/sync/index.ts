export { readPackageList } from "../operator/package-list.ts";
export { IndicatorFileError, type ReadIndicators, readIndicators } from "../operator/read-file.ts";
export * from "../operator/store.ts";
export type { OperatorIndicator } from "../operator/values.ts";
export { SyncError } from "./errors.ts";
export type { FeedResult } from "./feed.ts";
export { keepSynced } from "./schedule.ts";
export * from "./sync-corpus.ts";
