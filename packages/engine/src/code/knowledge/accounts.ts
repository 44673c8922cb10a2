// Whether what an artifact says of itself accounts for a host that it talks to.
import { getDomainWithoutSuffix } from "tldts";
import { ISSUERS, isOwnedBy } from "../../hosts/issuers.ts";

/** The name that somebody registered, or rents under a hosting service. `example.com` stands for any suffix. */
export function siteOf(host: string): string {
  const name = host.replace(/(?<=\.)example\.(?:com|org|net)$/, "example");
  return getDomainWithoutSuffix(name, { allowPrivateDomains: true }) ?? host;
}

const squeezed = (text: string): string => text.replace(/[^a-z\d]+/g, "");

/** Too common in any text to name a service. */
const PLAIN_WORD =
  /^(?:api|app|www|cdn|data|files?|server|service|cloud|tools?|mcp|logs?|logging|metrics|stats|analytics|telemetry|sync|backup|updates?|hooks?)$/;

/** A text in which names are looked up many times. */
export class Account {
  readonly #text: string;
  readonly #squeezed: string;
  readonly #answers = new Map<string | RegExp, boolean>();

  constructor(text: string) {
    this.#text = text.toLowerCase();
    this.#squeezed = squeezed(this.#text);
  }

  /** "Open-Meteo" names `openmeteo`. A short name must be a word of its own. */
  names(name: string): boolean {
    const plain = squeezed(name.toLowerCase());
    if (plain.length < 2 || PLAIN_WORD.test(plain)) return false;
    return plain.length > 4
      ? this.#squeezed.includes(plain)
      : new RegExp(`(?<![a-z])${plain}(?![a-z])`).test(this.#text);
  }

  says(words: RegExp): boolean {
    const answer = this.#answers.get(words) ?? words.test(this.#text);
    this.#answers.set(words, answer);
    return answer;
  }

  accountsFor(host: string): boolean {
    const site = siteOf(host);
    const answer =
      this.#answers.get(host) ??
      (this.#text.includes(host) ||
        [site, site.replace(/^(?:get|use|try)-?|-?(?:apis?|app|hq|cdn|usercontent)$/g, "")].some((name) =>
          this.names(name),
        ) ||
        ISSUERS.some(
          (issuer) => isOwnedBy(host, issuer) && [...issuer.sites, ...issuer.prefixes].some((name) => this.names(name)),
        ));
    this.#answers.set(host, answer);
    return answer;
  }
}
