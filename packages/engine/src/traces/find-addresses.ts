import { isIPv4, isIPv6 } from "node:net";
import { parse } from "tldts";
import { canonicalHost, canonicalUrl, LONGEST_ADDRESS } from "../hosts/addresses.ts";
import type { Syntax } from "./file-kinds.ts";
import { forEachRegion, type Region } from "./regions.ts";

export interface Sighting {
  address: string;
  start: number;
  end: number;
  region: Region;
  /** Written with no scheme, so it may be a dotted name and no address at all. */
  bare: boolean;
}

const URL_CHAR = String.raw`[^\x00-\x20\x7f-\xa0"'\x60<>\\^{}|()[\];$\u2018-\u201f\u3000-\u303f\uff00-\uffff]`;
const URL_REST = new RegExp(
  String.raw`(?:\[[0-9a-fA-F:.]{2,45}\])?(?:${URL_CHAR}|\\/|\(${URL_CHAR}{0,40}\)){0,${LONGEST_ADDRESS}}`,
  "y",
);
/** `://`, also as JSON may escape it, or the Base64 of `http:` and `https:`. */
const URL_MARK = /:\/\/|:\\\/\\\/|aHR0c[DH]/g;
const BASE64 = new RegExp(`[A-Za-z0-9+/]{12,${LONGEST_ADDRESS}}`, "y");
/** A dot inside a name, or the double colon or third group of an IPv6 address. */
const HOST_MARK = /\.[A-Za-z0-9]|:[0-9a-fA-F]{0,4}:/g;
const LONGEST_HOST = 253;

const PRIVATE_ENDINGS = ["test", "invalid", "example", "localhost", "local", "internal", "onion", "corp", "lan"];
const endings = new Map<string, boolean>();

function isTopLevelDomain(label: string): boolean {
  let known = endings.get(label);
  if (known === undefined) {
    known = PRIVATE_ENDINGS.includes(label) || parse(`a.${label}`).isIcann === true;
    if (endings.size < 50_000) endings.set(label, known);
  }
  return known;
}

const charset = (pattern: RegExp): Uint8Array =>
  Uint8Array.from({ length: 128 }, (_, code) => Number(pattern.test(String.fromCharCode(code))));

const NAME_CHARS = charset(/[\w.-]/);
const IPV6_CHARS = charset(/[\w:]/);

function trimEnd(text: string, chars: string): string {
  let end = text.length;
  while (end > 0 && chars.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

const urlOf = (raw: string): string | undefined => canonicalUrl(trimEnd(raw.replaceAll("\\/", "/"), ".,:!?*&"));

function readSticky(pattern: RegExp, text: string, from: number): string {
  pattern.lastIndex = from;
  return pattern.exec(text)?.[0] ?? "";
}

/** The next match of a pattern, remembered so that many small regions do not each search the rest of the text. */
class Marks {
  private at = -1;

  constructor(
    private readonly pattern: RegExp,
    private readonly text: string,
  ) {}

  next(from: number): number {
    if (this.at < from) {
      this.pattern.lastIndex = from;
      this.at = this.pattern.exec(this.text)?.index ?? this.text.length;
    }
    return this.at;
  }
}

class Finder {
  private readonly urls: Marks;
  private readonly hosts: Marks;
  /** Where the last URL ended, so that each character is read as part of one long URL at most. */
  private urlEnd = 0;

  constructor(
    private readonly text: string,
    private readonly found: (sighting: Sighting) => void,
  ) {
    this.urls = new Marks(URL_MARK, text);
    this.hosts = new Marks(HOST_MARK, text);
  }

  search(start: number, end: number, region: Region): void {
    for (let at = start; at < end; ) {
      const url = this.urls.next(at);
      const host = region === "code" ? end : this.hosts.next(at);
      if (url >= end && host >= end) return;
      if (url <= host) at = this.text[url] === ":" ? this.readUrl(url, region) : this.readBase64(url, region);
      else at = this.text[host] === "." ? this.readName(host, at, region) : this.readIpv6(host, at, region);
    }
  }

  private report(address: string | undefined, start: number, end: number, region: Region, bare: boolean): void {
    if (address) this.found({ address, start, end, region, bare });
  }

  /** Each reader returns where the search goes on. */
  private readUrl(mark: number, region: Region): number {
    const { text } = this;
    const from = mark + (text[mark + 1] === "/" ? 3 : 5);
    let start = mark;
    while (start > mark - 12 && NAME_CHARS[text.charCodeAt(start - 1)]) start--;
    const isInner = mark < this.urlEnd;
    if (!isInner) this.urlEnd = from + readSticky(URL_REST, text, from).length;
    const next = this.urls.next(from);
    if (next >= this.urlEnd || !isInner) {
      this.report(urlOf(text.slice(from, this.urlEnd)), start, this.urlEnd, region, false);
    }
    if (next >= this.urlEnd) return Math.max(from, this.urlEnd);
    // Another URL starts inside this one: a list without spaces, or a proxy's argument.
    this.report(urlOf(text.slice(from, next).replace(/,?(https?)?$/, "")), start, next, region, false);
    return next;
  }

  private readBase64(start: number, region: Region): number {
    const encoded = readSticky(BASE64, this.text, start);
    const decoded = Buffer.from(encoded, "base64").toString("latin1");
    const scheme = /^https?:\/\//.exec(decoded)?.[0];
    const end = start + Math.max(encoded.length, 1);
    if (scheme) this.report(urlOf(readSticky(URL_REST, decoded, scheme.length)), start, end, region, false);
    return end;
  }

  private widen(chars: Uint8Array, mark: number, floor: number): [start: number, end: number] {
    let start = mark;
    let end = mark + 1;
    while (start > floor && chars[this.text.charCodeAt(start - 1)]) start--;
    while (chars[this.text.charCodeAt(end)]) end++;
    return [start, end];
  }

  private readIpv6(mark: number, floor: number, region: Region): number {
    const [start, end] = this.widen(IPV6_CHARS, mark, floor);
    const name = this.text.slice(start, end);
    // Public addresses start with a full group, which also rules out `a::b` in code.
    if (/^[0-9a-f]{4}:/i.test(name) && isIPv6(name)) this.report(canonicalHost(name), start, end, region, true);
    // `key::host.example` and `user:1234:host.example` go on as a name.
    return this.text[end] === "." || this.text[end] === "-" ? start + name.lastIndexOf(":") + 1 : end;
  }

  private readName(mark: number, floor: number, region: Region): number {
    const { text } = this;
    const [start, end] = this.widen(NAME_CHARS, mark, floor);
    if (end - start > LONGEST_HOST || (text[end] === "(" && region !== "string")) return end;
    // A placeholder, as in Python's f"{user.name}".
    if (text[start - 1] === "{") return end;
    // The letter of an escape, as in "\nhost.example", is no part of the name.
    const escaped = text[start - 1] === "\\" && "nrt".includes(text.charAt(start));
    const name = trimEnd(text.slice(escaped ? start + 1 : start, end), ".-")
      .replace(/^[.-]+/, "")
      .toLowerCase();
    const dot = name.lastIndexOf(".");
    if (dot < 0 || !(isTopLevelDomain(name.slice(dot + 1)) || isIPv4(name))) return end;
    // `./run.sh` and `lib/setup.py` are files.
    if (text[start - 1] === "/" && !/[/ ]\/$|tcp\/$|udp\/$/.test(text.slice(Math.max(0, start - 4), start))) return end;

    const hasPath = end >= this.urlEnd && /^(:\d{1,5})?\\?\//.test(text.slice(end, end + 8));
    if (!hasPath) {
      this.report(name.includes("..") ? undefined : name, start, end, region, true);
      return end;
    }
    this.urlEnd = end + readSticky(URL_REST, text, end).length;
    this.report(urlOf(name + text.slice(end, this.urlEnd)), start, this.urlEnd, region, true);
    return Math.min(this.urlEnd, this.urls.next(end));
  }
}

/** Reports the URLs, domains and IP addresses of a text in order, in time linear in its length. */
export function findAddresses(text: string, syntax: Syntax, found: (sighting: Sighting) => void): void {
  const finder = new Finder(text, found);
  forEachRegion(text, syntax, (start, end, region) => finder.search(start, end, region));
}

/** Only whole URLs: in compiled code, much looks like a domain. */
export function findUrls(text: string, found: (sighting: Sighting) => void): void {
  new Finder(text, found).search(0, text.length, "code");
}
