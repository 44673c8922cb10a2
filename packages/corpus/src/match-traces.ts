// Which indicators may make an artifact known-bad, and which are only findings.
import { setImmediate as breathe } from "node:timers/promises";
import { excerpt, type KnownBad } from "@cupel/contract";
import { maskAddress } from "@cupel/engine/hosts";
import { distance, NEAR, parseDigest } from "@cupel/engine/tlsh";
import type { Traces } from "@cupel/engine/traces";
import { ADDRESS_MENTIONED, ADDRESS_USED, CITED_FILE, type Sign } from "./findings.ts";
import { addressKeys, indicatorKey, publisherKey } from "./keys.ts";
import type { FuzzyIndicator, Indicator } from "./revision.ts";

export type Found = Map<string, Indicator[]>;

const COMPARISONS_PER_TURN = 20_000;

export const hexOf = (hash: string): string => hash.replace(/^sha256:/, "");

export function matchOf(type: KnownBad["match_type"], indicators: Indicator[], reason: string): KnownBad {
  return {
    matched: true,
    match_type: type,
    sources: [...new Set(indicators.map(({ source }) => source))],
    first_seen: indicators.map(({ firstSeen }) => firstSeen).sort()[0],
    reason,
  };
}

export function* keysOf(publisherIds: string[], traces: Traces | undefined): Generator<string> {
  yield* publisherIds.map(publisherKey);
  if (!traces) return;
  yield indicatorKey("sha256", hexOf(traces.targetHash));
  for (const [, sha256] of traces.files) {
    yield indicatorKey("sha256", sha256);
    yield indicatorKey("evidence", sha256);
  }
  for (const [address] of traces.addresses) yield* addressKeys(address);
}

export function matchHashes(found: Found, { targetHash, files }: Traces): KnownBad | undefined {
  const whole = found.get(indicatorKey("sha256", hexOf(targetHash)));
  if (whole) return matchOf("exact_hash", whole, "The artifact's hash is listed.");
  for (const [path, sha256] of files) {
    const member = found.get(indicatorKey("sha256", sha256));
    if (member) return matchOf("exact_hash", member, `The hash of ${excerpt(path)} is listed.`);
  }
  return undefined;
}

export function matchPublisher(found: Found, publisherIds: string[]): KnownBad | undefined {
  for (const id of publisherIds) {
    const listed = found.get(publisherKey(id));
    if (listed) return matchOf("known_publisher", listed, `The publisher ${excerpt(id)} is listed.`);
  }
  return undefined;
}

/** A host can change hands or serve others too, so an advisory's bare domain or IP is not proof. */
const isConclusive = ({ byOperator, key }: Indicator): boolean => byOperator || key.startsWith("url:");

export function matchAddresses(found: Found, { addresses, files }: Traces): { match?: KnownBad; signs: Sign[] } {
  const signs: Sign[] = [];
  if (found.size === 0) return { signs };
  for (const [address, index, line, used] of addresses) {
    const indicators = addressKeys(address).flatMap((key) => found.get(key) ?? []);
    if (indicators.length === 0) continue;
    const file = files[index]?.[0] ?? "";
    const snippet = maskAddress(address);
    const conclusive = indicators.filter(isConclusive);
    if (used && conclusive.length > 0) {
      const reason = `Line ${line} of ${excerpt(file)} uses the listed address ${excerpt(snippet)}.`;
      return { match: matchOf("embedded_ioc", conclusive, reason), signs: [] };
    }
    signs.push({ rule: used ? ADDRESS_USED : ADDRESS_MENTIONED, file, line, snippet, indicators });
  }
  return { signs };
}

export function citedFiles(found: Found, { files }: Traces): Sign[] {
  return files.flatMap(([file, sha256]) => {
    const indicators = found.get(indicatorKey("evidence", sha256));
    return indicators ? [{ rule: CITED_FILE, file, line: 1, snippet: `sha256:${sha256}`, indicators }] : [];
  });
}

export async function matchFuzzy(known: FuzzyIndicator[], { files }: Traces): Promise<KnownBad | undefined> {
  let comparisons = 0;
  for (const [path, , text] of files) {
    if (!text) continue;
    const digest = parseDigest(text);
    const near = known.filter((indicator) => distance(digest, indicator.digest) < NEAR);
    if (near.length > 0) return matchOf("fuzzy_hash", near, `${excerpt(path)} is nearly identical to a listed file.`);
    comparisons += known.length;
    if (comparisons >= COMPARISONS_PER_TURN) {
      comparisons = 0;
      await breathe();
    }
  }
  return undefined;
}
