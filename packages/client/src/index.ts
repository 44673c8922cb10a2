// What `import ... from "cupel"` gives. Nothing here may load server code.
export { packageSetHash, type SetMember } from "@cupel/attestation/package-set";
export { type Checked, type Expectations, verifyAttestation } from "@cupel/attestation/verify";
export type {
  AttestationLookup,
  AuditList,
  AuditQuote,
  AuditReport,
  AuditRow,
  AuditStarted,
  BatchReport,
  Claims,
  Comparison,
  Depth,
  Exposure,
  ExposureReport,
  Finding,
  Health,
  Jwks,
  KnownBad,
  KnownBadLookup,
  LockfileCheck,
  LockfileDiff,
  PackageRow,
  RuleCatalog,
  ScanList,
  ScanReport,
  ShareLink,
  StoredReport,
  Target,
  Usage,
  Verification,
  WatchCreated,
  WatchDeleted,
  WatchList,
  WatchReport,
} from "@cupel/contract";
export { RISKS, type Risk, riskRank, type Verdict } from "@cupel/contract/risk";
export * from "./client.ts";
export { type Content, type Files, targetHash } from "./target-hash.ts";
