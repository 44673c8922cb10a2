export { analyzeJob } from "./analyzer.ts";
export { AnalysisCache } from "./cache.ts";
export { SandboxPool } from "./sandbox/pool.ts";
