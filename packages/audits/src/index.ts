export { scanBatch } from "./batch.ts";
export { cancelAudit, dropOldAudits, purgeAudit, quoteAudit, resumeAudit, startAudit } from "./lifecycle.ts";
export { readAudit } from "./progress.ts";
export { runAudits } from "./runner.ts";
