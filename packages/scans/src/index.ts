export * from "./analysis-retention.ts";
export {
  cancelAudit,
  dropOldAudits,
  listAudits,
  purgeAudit,
  quoteAudit,
  resumeAudit,
  startAudit,
} from "./audits/lifecycle.ts";
export { readAudit } from "./audits/progress.ts";
export { remainderOf } from "./audits/remainder.ts";
export { runAudits } from "./audits/runner.ts";
export * from "./batch.ts";
export * from "./compare.ts";
export * from "./dispatcher.ts";
export * from "./lookups.ts";
export * from "./scan.ts";
export * from "./shares.ts";
export { listScans, readReport, type Stores } from "./stored-scans.ts";
export * from "./subject.ts";
