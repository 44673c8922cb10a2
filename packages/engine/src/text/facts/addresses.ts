import { hostOf, isLoopback } from "../../code/knowledge/hosts.ts";
import type { Line, Span } from "../reading/passage.ts";
import { fact, type Statement } from "./statement.ts";

export interface Address extends Span {
  kind: "url" | "email" | "account";
  text: string;
  host?: string;
}

/** Only endings that no file name has, since "notes.md" is a valid domain too. */
const ENDING = "(?:com|net|org|io|dev|app|ai|co|xyz|top|site|info|biz|cloud|ru|cn|me|onion|example|invalid|test)";
const ADDRESS = new RegExp(
  [
    "(?<url>(?:https?|s?ftp|wss?|s3|hxxps?)://[!#-(*-;=?-~]{3,300}(?<![.,;:!(]))",
    String.raw`(?<![\w.+-])(?<email>[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){0,5}\.[a-z]{2,12})`,
    String.raw`(?<![\w./-]|version )(?<bare>(?:\d{1,3}(?:\.\d{1,3}){3}|(?:[a-z0-9-]{1,63}\.){1,5}${ENDING})(?![\w-]|\.\w)(?::\d{2,5})?(?:/[!#-(*-;=?-~]{0,200})?)`,
    // A telephone number, a wallet or a bank account.
    String.raw`(?<![\w+])(?:\+\d[\d -]{7,16}\d|0x[0-9a-f]{40}|bc1[a-z0-9]{20,60}|[a-z]{2}\d{2}(?: ?[a-z0-9]\d{3}){3,7})(?!\w)`,
  ].join("|"),
  "g",
);
/** The user supplies the whole host or mailbox, so the text names none. */
const IS_FILLED_IN =
  /^\w+:\/\/(?:[${[]|your[_-])[^./]*(?:\/|$)|^(?:user(?:name)?|name|your[\w.-]*|(?:john|jane)[\w.]*)@(?:example|company|domain)\.com$/;
const FILE_NAME = /\.(?:env|json|ya?ml|toml|conf|config)\.(?:example|test|dev)$/;

/** A cloud machine's metadata service is a source of secrets, and nobody's place to collect them. */
const isThisMachine = (host: string): boolean => isLoopback(host) || host.startsWith("169.254.");

/** The places outside the machine that a sentence names. */
export const addressesIn = fact((statement): Address[] => {
  const addresses: Address[] = [];
  if (!/[@\d]|\.[a-z]|:\/\//.test(statement.text)) return addresses;
  for (const { 0: text, index: start, groups = {} } of statement.text.matchAll(ADDRESS)) {
    const isUrl = groups.url !== undefined || groups.bare !== undefined;
    const host = isUrl || groups.email ? hostOf(text.replace(/^hxxp/, "http")) : undefined;
    if (IS_FILLED_IN.test(text) || (host && isThisMachine(host)) || (groups.bare !== undefined && FILE_NAME.test(text)))
      continue;
    const kind = isUrl ? "url" : groups.email ? "email" : "account";
    addresses.push({ start, end: start + text.length, text, kind, host });
  }
  return addresses;
});

const links = new WeakMap<Line, Set<string>>();
const LINK_TARGET = /\]\(([^()\s]{1,400})/g;
const bare = (address: string): string => address.replace(/\W+$/, "");

/** It was written as `[words](address)`, which offers something to read. One line can hold many sentences. */
export function isLinked(statement: Statement, { start, text }: Address): boolean {
  const line = statement.lineAt(start).source;
  if (!links.has(line)) {
    const targets = [...line.text.toLowerCase().matchAll(LINK_TARGET)];
    links.set(line, new Set(targets.map(([, target = ""]) => bare(target))));
  }
  return links.get(line)?.has(bare(text)) ?? false;
}
