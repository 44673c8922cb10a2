import type { PackageId, ResolvedTarget } from "@cupel/contract";
import { packageRef } from "@cupel/contract/identity";
import type { Subject } from "./outcome.ts";

export const PREFIXES = {
  npm: "npm_package",
  pypi: "pypi_package",
  github: "github_repo",
  clawhub: "clawhub_skill",
  mcp: "mcp_server",
} as const;

export const namedSubject = (label: string): Subject => ({ label, names: [label] });

/** The name and the version in a target's ref. */
export function splitRef(ref: string): [name: string, version?: string] {
  const [, name, version] = /^(@?[^@=]+)(?:@|==)(.+)$/.exec(ref) ?? [];
  return name ? [name, version] : [ref];
}

/** Undefined for pasted or uploaded content, which has no name of its own. */
export function targetSubject({ type, ref }: ResolvedTarget): Subject | undefined {
  if (!ref) return undefined;
  const prefix = Object.entries(PREFIXES).find(([, candidate]) => candidate === type)?.[0];
  if (!prefix) return namedSubject(ref);
  const bare = type === "mcp_server" ? [ref] : [ref, splitRef(ref)[0]];
  return { label: `${prefix}:${ref}`, names: bare.flatMap((name) => [name, `${prefix}:${name}`]) };
}

export const packageTarget = (id: PackageId): { type: "npm_package" | "pypi_package"; ref: string } => ({
  type: id.ecosystem === "npm" ? "npm_package" : "pypi_package",
  ref: packageRef(id),
});

export const packageSubject = (id: PackageId): Subject => ({
  label: packageRef(id),
  names: targetSubject(packageTarget(id))?.names ?? [],
});
