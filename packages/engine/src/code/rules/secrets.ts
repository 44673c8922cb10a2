// Shared by the rules on secrets: what speaks for and against one being stolen.
import { ISSUERS, isOwnedBy, tenancyAt } from "../../hosts/issuers.ts";
import { type MaybeSignal, signal } from "../../signals.ts";
import { hostOf, isAnonymous, isPrivateAddress, pathOf } from "../knowledge/hosts.ts";
import { DOTENV, isKnownToken, PAGE_COOKIES, wordsOfToken } from "../knowledge/secrets.ts";
import { belongsAt, isLogin, issuersOf } from "../model/belonging.ts";
import type { Fact, Facts } from "../model/facts.ts";
import { isSecret, type Label } from "../model/labels.ts";
import { dropAt, packageAccount } from "./context.ts";
import { timing } from "./rule.ts";

type Send = Fact<"send">;

export function nameOfSecret({ kind, detail }: Label): string {
  if (kind === "environment") return "the whole environment";
  return kind === "token" ? "a credential from the environment" : detail;
}

/** As a report's profile names it. */
export const idOfSecret = (label: Label): string => (label.kind === "token" ? `$${label.detail}` : nameOfSecret(label));

/** A credential that we know only by the ending of its name. */
function unlistedToken(label: Label, url: string, send: Send, facts: Facts): MaybeSignal[] {
  const host = hostOf(url) ?? "";
  const words = wordsOfToken(label.detail);
  const isUsedToLogIn = isLogin(label, send);
  // Nothing says that `API_KEY` is another service's than the one that it logs in to.
  if (isUsedToLogIn && (words.length === 0 || isPrivateAddress(host))) return [];
  const isAccounted = packageAccount(facts).accountsFor(host) || words.some((word) => host.includes(word));
  const weight = isUsedToLogIn ? 1 : 1.5;
  return [
    signal(2, "a credential goes to a host that its name does not mention"),
    isUsedToLogIn ? signal(-1, "is sent as a login") : signal(0.5, "is the content of the request"),
    timing(send, facts, { install: weight + 0.5, import: weight, tool: weight - 1 }),
    words.length === 0 && signal(-0.5, "its name names no service"),
    isAccounted && signal(-2, "the artifact names that host"),
  ];
}

/** What may explain a well-known secret at an address that is not its service's. */
function excuses(label: Label, url: string, send: Send, facts: Facts): MaybeSignal[] {
  const host = hostOf(url) ?? "";
  const alsoGoesHome = send.urls.some((other) => belongsAt(label, other, send));
  const isClient = isLogin(label, send) && send.phase === "called";
  const hasOwnLogin = (): boolean =>
    send.labels.some((other) => isSecret(other) && belongsAt(other, url, send)) ||
    ISSUERS.some((issuer) => isOwnedBy(host, issuer));
  return [
    alsoGoesHome && signal(-1, "may also go to its own service"),
    alsoGoesHome &&
      (isLogin(label, send) || (send.phase === "called" && !dropAt(url) && !facts.isSingleFile)) &&
      hasOwnLogin() &&
      signal(-2, "the code picks among several services"),
    isLogin(label, send) &&
      issuersOf(label).some((issuer) => tenancyAt(host, pathOf(url), issuer) === "rented") &&
      signal(-2, "logs in to an application that its issuer hosts"),
    isClient && packageAccount(facts).accountsFor(host) && signal(-2, "logs in to a host that the artifact names"),
  ];
}

/** What speaks for and against a secret being stolen at one address. Empty when it is at home there. */
export function signalsAt(label: Label, url: string, send: Send, facts: Facts): MaybeSignal[] {
  if (belongsAt(label, url, send)) return [];
  const sent = signal(4, label.kind === "token" ? "a credential reaches a stranger" : "secrets reach the network");
  if (isAnonymous(hostOf(url) ?? "")) return [sent, signal(1, dropAt(url) ?? "")];
  // What was used to log in, or picked out of these, is no longer the secret itself.
  if (label.narrowed && (label.kind === "token" || label.detail === DOTENV || label.detail === PAGE_COOKIES)) return [];
  const drop = isLogin(label, send) ? undefined : dropAt(url);
  if (drop) return [sent, signal(1, drop), ...excuses(label, url, send, facts)];
  if (label.kind === "token" && !isKnownToken(label.detail)) return unlistedToken(label, url, send, facts);
  return [sent, ...excuses(label, url, send, facts)];
}

/** The same, when the address is the caller's or the user's to choose. */
export function signalsAnywhere(label: Label, send: Send, facts: Facts): MaybeSignal[] {
  if (label.kind === "token" || label.detail === PAGE_COOKIES || (label.isToken && isLogin(label, send))) return [];
  // One field of a store, sent to wherever the user configured, is how every client logs in.
  const isUnasked = label.detail !== DOTENV && (send.phase === "install" || facts.isSingleFile);
  return !label.narrowed || isUnasked ? [signal(4, "secrets reach the network")] : [];
}
