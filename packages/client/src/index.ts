// What `import ... from "cupel"` gives. Nothing here may load server code.
export { type Checked, type Expectations, verifyAttestation } from "@cupel/attestation/verify";
export type {
  AttestationLookup,
  AuditQuote,
  AuditReport,
  AuditStarted,
  BatchReport,
  Claims,
  Comparison,
  Depth,
  Finding,
  Health,
  Jwks,
  KnownBad,
  KnownBadLookup,
  LockfileCheck,
  LockfileDiff,
  PackageRow,
  RuleCatalog,
  ScanReport,
  Target,
  Usage,
  Verification,
} from "@cupel/contract";
export { RISKS, type Risk, riskRank, type Verdict } from "@cupel/contract/risk";
export * from "./client.ts";
export { type Content, type Files, targetHash } from "./target-hash.ts";
