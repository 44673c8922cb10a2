// Managers copy a tarball's address into their lockfiles. Each gets the form that it fetches through whichever
// registry is configured, so a lockfile neither names the gate nor leads around it.
import type { IncomingHttpHeaders } from "node:http";
import { publicRegistryHost } from "@cupel/sources/registries";

export const ALIAS_HOST = publicRegistryHost();

export const tarballPath = (name: string, version: string): string =>
  `${name}/-/${name.slice(name.indexOf("/") + 1)}-${version}.tgz`;

/** What stands before a tarball's path. Undefined: the address is left out. */
export function tarballBase(
  headers: IncomingHttpHeaders,
  gateUrl: string,
  hasOwnRegistry: boolean,
): string | undefined {
  const agent = headers["user-agent"] ?? "";
  if (agent.startsWith("Bun/")) return undefined;
  if (agent.startsWith("yarn/1.")) return "";
  // Other tools may inherit npm's User-Agent, and would take the alias for a real address, so its library's header
  // must be there too. For a scope with a registry of its own, the alias would mean the wrong one.
  const isNpm = Number(/^npm\/(\d+)/.exec(agent)?.[1]) >= 9 && "pacote-version" in headers;
  if (isNpm && !hasOwnRegistry) return `https://${ALIAS_HOST}/`;
  // pnpm and Berry record no address that is where they would have looked anyway.
  return `${gateUrl}/npm/`;
}
