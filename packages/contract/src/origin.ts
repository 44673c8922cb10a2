import { z } from "zod";
import { Anomaly, RegistryManifest } from "./artifact.ts";
import { Dependencies } from "./dependencies.ts";
import { ECOSYSTEMS } from "./identity.ts";
import { Unread } from "./report.ts";
import { ResolvedTarget } from "./target.ts";

/** The package behind a target, as far as it is known. */
export const PackageIdentity = z.object({
  ecosystem: z.enum(ECOSYSTEMS),
  name: z.string(),
  /** Missing when an unpinned name could not be resolved. */
  version: z.string().optional(),
  /** Whether the caller named the exact version. */
  pinned: z.boolean(),
});
export type PackageIdentity = z.infer<typeof PackageIdentity>;

/** Everything known about a target but its bytes. */
export const Origin = z.object({
  /** With the version or commit resolved; never credentials or a query string. */
  target: ResolvedTarget,
  identity: PackageIdentity.optional(),
  /** For people; empty when unknown. */
  publisher: z.string(),
  /** For matching: `npm:NAME`, `pypi:NAME`, `github:OWNER` or `clawhub:OWNER`. */
  publisherIds: z.array(z.string()),
  notes: z.array(z.string()),
  /** The popular package that the name is one slip from, when the project is also new. */
  imitates: z.string().optional(),
  publishedAt: z.string().optional(),
  /** npm's `dist.integrity`. */
  integrity: z.string().optional(),
  registryManifest: RegistryManifest.optional(),
  dependencies: Dependencies.optional(),
  /** The files of a PyPI release that were taken. */
  files: z.array(z.string()).optional(),
  /** The SHA-256 of each of those files, or of an npm tarball that has no strong `integrity`, in hex. */
  fileHashes: z.array(z.string()).optional(),
  /** Readable only with an upstream token. */
  private: z.boolean(),
  unread: z.array(Unread),
  anomalies: z.array(Anomaly),
});
export type Origin = z.infer<typeof Origin>;
