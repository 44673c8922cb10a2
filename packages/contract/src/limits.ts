export const MiB = 1024 * 1024;

export const LIMITS = {
  lockfileBytes: 32 * MiB,
  packagesPerCheck: 50_000,
  packagesPerBatch: 25,
  contentBytes: 4 * MiB,
  downloadBytes: 128 * MiB,
  unpackedBytes: 512 * MiB,
  members: 100_000,
  ruleFileBytes: 16 * MiB,
  nesting: 200,
  scanMs: 60_000,
  trialWindowDays: 30,
  trialDailyCredits: 10,
  storedEntriesPerKey: 1_000_000,
  storedEntriesPerTrialKey: 50_000,
  storedBytesPerKey: 2048 * MiB,
  storedBytesPerTrialKey: 16 * MiB,
} as const;
