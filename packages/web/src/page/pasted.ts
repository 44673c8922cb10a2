// What people mean by what they paste.
import type { TargetType } from "@cupel/contract";
import { isScanned, packageTarget, readPurl, TARGET_PREFIXES } from "@cupel/ecosystems";
import { placeOfRoute } from "./links.ts";

export const unquoted = (text: string): string => text.trim().replace(/^["'`“‘<]+|["'`”’>,;]+$/g, "");

/** Mail and terminals break a long word, and put marks at the breaks. */
const unwrapped = (text: string): string => text.replace(/[\s>\\]/g, "");

export const attestationIn = (text: string): string =>
  /eyJ[\w-]+\.[\w-]+\.[\w-]+/.exec(unwrapped(text))?.[0] ?? unquoted(text);

export const keyIn = (text: string): string => /cupel_[0-9a-f]{64}/.exec(unwrapped(text))?.[0] ?? unquoted(text);

/** The place on this page that a share link, or a link to the page itself, leads to. */
export function placeIn(text: string): string | undefined {
  const link = unquoted(text).replace(/\s/g, "");
  if (!/^https?:/.test(link)) return undefined;
  return /#\/(?:report|audit|attestation|shared-\w+)\/.+/.exec(link)?.[0] ?? placeOfRoute(link);
}

const SPELLINGS: [RegExp, TargetType][] = [
  [/^(?:npm|pnpm|yarn|bun) (?:i|install|add) (?:-\S+ )*(\S+)$/, "npm_package"],
  [/^(?:pip3? install|uv pip install|uv add) (?:-\S+ )*(\S+)$/, "pypi_package"],
  [/^https:\/\/github\.com\/([^/]+\/[^/?#]+?)(?:\.git)?\/?$/, "github_repo"],
];

/** A text that says its own kind, such as `npm:name@version`, overrules the kind that was chosen. */
export function namedTargetIn(text: string, chosen: TargetType): { type: TargetType; ref: string } {
  const ref = unquoted(text);
  const { ecosystem, name = "", version } = readPurl(ref) ?? {};
  if (ecosystem && isScanned(ecosystem.name)) return packageTarget({ ecosystem: ecosystem.name, name, version });
  const [, prefix = "", rest = ""] = /^(\w+):(.+)$/.exec(ref) ?? [];
  const prefixed = TARGET_PREFIXES.get(prefix.toLowerCase());
  if (prefixed) return { type: prefixed, ref: rest };
  for (const [pattern, type] of SPELLINGS) {
    const found = pattern.exec(ref)?.[1];
    if (found) return { type, ref: found };
  }
  return { type: chosen, ref };
}
