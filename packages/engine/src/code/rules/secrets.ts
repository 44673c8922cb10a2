// Shared by the two rules on secrets: whether one belongs where it is going.
import { isAnonymous, isMetadataService } from "../knowledge/hosts.ts";
import { DOTENV, isKnownToken, PAGE_COOKIES, storeBelongsTo, tokenBelongsTo } from "../knowledge/secrets.ts";
import type { Fact, Facts } from "../model/facts.ts";
import { isSecret, type Label } from "../model/labels.ts";

export function nameOfSecret({ kind, detail }: Label): string {
  if (kind === "environment") return "the whole environment";
  return kind === "token" ? "a credential from the environment" : detail;
}

export function belongsTo({ kind, detail }: Label, host: string): boolean {
  if (kind === "environment") return false;
  return isMetadataService(host) || (kind === "token" ? tokenBelongsTo(detail, host) : storeBelongsTo(detail, host));
}

export function isLeak(label: Label, { hosts, phase }: Fact<"send">, facts: Facts): boolean {
  if (!isSecret(label)) return false;
  if (hosts.some((host) => belongsTo(label, host))) return false;
  if (hosts.some(isAnonymous)) return true;
  if (label.kind === "token") return hosts.length > 0 && !label.narrowed && isKnownToken(label.detail);
  if (label.detail === PAGE_COOKIES) return hosts.length > 0 && !label.narrowed;
  if (!label.narrowed) return true;
  // One field of a store, sent to wherever the user configured, is how every client logs in.
  return label.detail !== DOTENV && (hosts.length > 0 || phase === "install" || facts.isSingleFile);
}
