// Whether a secret is at home at an address.
import { getDomainWithoutSuffix } from "tldts";
import { type Issuer, isOwnedBy, tenancyAt } from "../../hosts/issuers.ts";
import { siteOf } from "../knowledge/accounts.ts";
import { hostOf, isAnonymous, isMetadataService, pathOf } from "../knowledge/hosts.ts";
import { isKnownToken, issuersOfStore, issuersOfToken, wordsOfToken } from "../knowledge/secrets.ts";
import type { Fact } from "./facts.ts";
import type { Label } from "./labels.ts";

type Send = Fact<"send">;

export function issuersOf({ kind, detail }: Label): Issuer[] {
  if (kind === "environment") return [];
  return kind === "token" ? issuersOfToken(detail) : issuersOfStore(detail);
}

const isInBody = (label: Label, { body }: Send): boolean =>
  !!body?.some(
    ({ kind, detail, narrowed }) => kind === label.kind && detail === label.detail && (label.narrowed || !narrowed),
  );

/** It is presented to prove who is asking, as opposed to being the message. */
export const isLogin = (label: Label, send: Send): boolean =>
  (label.kind === "token" || !!label.isToken || !!label.narrowed) && send.channel !== "dns" && !isInBody(label, send);

function isNamedAfter({ kind, detail }: Label, host: string): boolean {
  if (kind !== "token" || isKnownToken(detail) || isAnonymous(host)) return false;
  const sites = [siteOf(host), getDomainWithoutSuffix(host, { allowPrivateDomains: true }) ?? ""];
  return sites
    .map((site) => site.replaceAll("-", ""))
    .some((site) =>
      wordsOfToken(detail).some((word) => site.includes(word) || (site.length > 3 && word.includes(site))),
    );
}

/** Whether only the secret's own service can see it at an address. */
export function belongsAt(label: Label, url: string, send: Send): boolean {
  const host = hostOf(url) ?? "";
  if (label.kind === "environment") return false;
  if (isMetadataService(host) || isNamedAfter(label, host)) return true;
  return issuersOf(label).some((issuer) => {
    const tenancy = tenancyAt(host, pathOf(url), issuer);
    return isOwnedBy(host, issuer) && (!tenancy || (tenancy === "inbox" && isLogin(label, send)));
  });
}
