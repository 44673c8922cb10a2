import { z } from "zod";
import { ECOSYSTEMS } from "./identity.ts";

export const LOCKFILE_FORMATS = [
  "package-lock",
  "yarn-v1",
  "yarn-berry",
  "pnpm",
  "bun",
  "deno",
  "uv",
  "poetry",
  "pdm",
  "pipfile",
  "pylock",
  "requirements",
  "cargo",
  "go-mod",
  "go-sum",
  "gemfile",
  "nuget",
  "cyclonedx",
  "spdx",
  "packages",
] as const;
export type LockfileFormat = (typeof LOCKFILE_FORMATS)[number];

const ecosystem = z.enum(ECOSYSTEMS);

export const PackageListItem = z.union([
  z
    .string()
    .describe("`name@version` for npm, `name==version` for PyPI, `cargo:name@version` and the like, or a package URL."),
  z.object({
    name: z.string(),
    version: z.string(),
    ecosystem: ecosystem.optional(),
    integrity: z.string().optional().describe("The digest of the npm tarball that the lockfile pins."),
    hashes: z.array(z.string()).optional().describe("The digests that a PyPI entry pins, each `algorithm:hex`."),
    files: z.array(z.string()).optional().describe("The files of a PyPI release that a batch or an audit is to scan."),
    platforms: z.array(z.string()).optional().describe("In place of `files`: the platforms whose wheels to scan."),
    line: z.int().optional(),
    via: z.array(z.string()).optional().describe("The chain of names that brought it in."),
    workspace: z.string().optional(),
  }),
]);

export const LockfileRequest = z
  .looseObject({
    lockfile: z.string().optional().describe("The text of a lockfile or SBOM."),
    packages: z.array(PackageListItem).optional().describe("Exact versions, in place of a lockfile."),
  })
  .describe("`lockfile` or `packages`. The body may also be the lockfile itself, with any Content-Type.");

export const UnverifiedEntry = z.object({
  name: z.string(),
  version: z.string(),
  reason: z.string(),
  ecosystem: ecosystem.optional().describe("Given when only the version is open."),
  ids: z.array(z.string()).optional().describe("Advisories that list every version of this name. Treat it as found."),
});
export type UnverifiedEntry = z.infer<typeof UnverifiedEntry>;

export const SkippedEntry = z.object({
  name: z.string(),
  source: z.string().describe("Where it comes from, without credentials."),
  kind: z.enum(["local", "git", "url", "other"]),
  reason: z.string(),
});
export type SkippedEntry = z.infer<typeof SkippedEntry>;

export const MaliciousPackage = z.object({
  name: z.string(),
  version: z.string(),
  ecosystem,
  ids: z.array(z.string()),
  advisory_url: z.string().nullable().describe("Null when only an operator's indicator lists the package."),
  summary: z.string(),
  line: z.int().optional(),
  resolved_host: z.string().optional().describe("The host that the lockfile downloads it from."),
  note: z.string().optional(),
  via: z.array(z.string()).optional().describe("The shortest chain of names, from a direct dependency to this one."),
  workspace: z.string().optional().describe("The workspace that `via` starts from."),
  every_version: z.boolean().optional().describe("Every version of the name is listed, so no update helps."),
  nearest_unlisted: z.string().optional().describe("A version that is known to exist and is not listed."),
  unlisted_between: z
    .object({ above: z.string().optional(), below: z.string() })
    .optional()
    .describe("The nearest older range that holds no listed version. It may hold no release either."),
  next_steps: z.array(z.string()).optional().describe("What to do, in order."),
});
export type MaliciousPackage = z.infer<typeof MaliciousPackage>;

export const LockfileCheck = z.object({
  all_clear: z.boolean().describe("Nothing is listed, unverified or cut off, and the corpus is current."),
  checked: z.int().describe("Distinct name and version pairs that were looked up."),
  format: z.enum(LOCKFILE_FORMATS),
  malicious: z.array(MaliciousPackage),
  unverified: z.array(UnverifiedEntry),
  skipped: z.object({ count: z.int(), reason: z.string(), entries: z.array(SkippedEntry) }),
  truncated: z.boolean(),
  note: z.string(),
  corpus_synced_at: z.string().nullable(),
  newest_advisory_at: z.string().nullable(),
  ecosystems_without_feed: z
    .array(ecosystem)
    .optional()
    .describe("The advisory source never had these, so their packages are `unverified`."),
});
export type LockfileCheck = z.infer<typeof LockfileCheck>;

export const LockfileDiffRequest = z.object({
  base: z.string().describe("The text of the lockfile before the change. It may be empty."),
  head: z.string().describe("The text of the lockfile after the change."),
});

const ChangedPackage = z.object({ name: z.string(), version: z.string(), ecosystem });

export const LockfileChanges = z.object({
  added: z.array(ChangedPackage),
  removed: z.array(ChangedPackage),
  upgraded: z.array(z.object({ name: z.string(), from: z.string(), to: z.string() })),
  altered: z.array(
    z.object({
      name: z.string(),
      version: z.string().describe("For a git or URL dependency, its source."),
      change: z.enum(["integrity", "source", "new_source"]),
      reason: z.string(),
    }),
  ),
});
export type LockfileChanges = z.infer<typeof LockfileChanges>;

export const LockfileDiff = LockfileCheck.extend(LockfileChanges.shape);
export type LockfileDiff = z.infer<typeof LockfileDiff>;

export const NpmBulkRequest = z.record(z.string(), z.array(z.string()));

export const NpmBulkReply = z.record(
  z.string(),
  z.array(
    z.object({
      id: z.int(),
      url: z.string(),
      title: z.string(),
      severity: z.literal("critical"),
      vulnerable_versions: z.string(),
      cwe: z.array(z.string()),
      cvss: z.object({ score: z.number(), vectorString: z.null() }),
    }),
  ),
);
export type NpmBulkReply = z.infer<typeof NpmBulkReply>;

export const PnpmAuditRequest = z.looseObject({ dependencies: z.record(z.string(), z.unknown()) });

export const PnpmAuditReply = z.object({
  actions: z.array(z.unknown()),
  muted: z.array(z.unknown()),
  advisories: z.record(
    z.string(),
    z.looseObject({
      id: z.int(),
      module_name: z.string(),
      title: z.string(),
      severity: z.literal("critical"),
      findings: z.array(z.object({ version: z.string(), paths: z.array(z.string()) })),
    }),
  ),
  metadata: z.object({ vulnerabilities: z.record(z.string(), z.int()), totalDependencies: z.int() }),
});
export type PnpmAuditReply = z.infer<typeof PnpmAuditReply>;
