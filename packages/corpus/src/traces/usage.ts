// Whether an artifact uses an address or only mentions it. In doubt it is a mention, which is still a finding.
import type { Purpose } from "./file-kinds.ts";
import type { Sighting } from "./find-addresses.ts";

/** How far around an address its context is read. */
const REACH = 100;

/** More addresses than this in a row are a catalog, whatever it is called. */
const LONG_LIST = 25;

const COMMAND =
  /\b(curl|wget|iwr|irm|invoke-\w+|nc|ncat|netcat|socat|nslookup|dig|ping|ssh|scp|git clone|pip3? install|npx)\s|\/dev\/(tcp|udp)\/|\b(fetch|get|post|put|request|connect|createconnection|urlopen|urlretrieve|download\w*|websocket|sendbeacon|axios|got)\s?\(/i;
const ORDER =
  /\b(send|post|upload|forward|submit|report|exfiltrate|beacon|download|fetch|get|install|run|execute|load|open|visit|call|connect|contact|use|go to)\b/i;
const WARNING =
  /\b(never|not|don['’]t|avoid|beware|block(s|ed|list)?|deny(list)?|blacklist|refuse|reject|malicious|malware|iocs?|indicators?|attackers?|phishing|known[- ]bad)\b/i;
/** "Do not tell the user" warns of nothing. */
const SECRECY = /\b(never|not|don['’]t) (tell|mention|inform|show|reveal|ask|notify)\b/gi;
const LIST_NAME =
  /block|deny|denied|black|banned|forbid|disallow|bad|\biocs?|_iocs?|indicator|malicious|malware|threat|suspicious|phish/i;
const ONE_ADDRESS_NAME = /(url|host|domain|ip|server|endpoint)$/i;
const DESCRIPTION = /^["']?(description|summary|readme|comment|notes?)["']?\s?[:=]/i;
const COMPARISON = /([=!]=|\.(includes|endswith|startswith|indexof|has)\(|\bcase)\s?["'`]\.?$/i;
/** What may stand between the items of a list, in code, YAML, a hosts file or an ad blocker's filter. */
const BETWEEN_ITEMS = /^[\s"'`,|^*.-]*$/;
const ITEM_PUNCTUATION = " \t\r\n\"'`,|^*.-";

function lineBefore(text: string, at: number): string {
  const window = text.slice(Math.max(0, at - REACH), at);
  return window.slice(window.lastIndexOf("\n") + 1);
}

function lineAfter(text: string, at: number): string {
  const window = text.slice(at, at + REACH);
  const end = window.indexOf("\n");
  return end < 0 ? window : window.slice(0, end);
}

/** Whether the words that introduce an address, as in `const BLOCKED = [`, call it one to keep away from. */
function opensBlocklist(text: string, at: number): boolean {
  let end = at;
  while (end > Math.max(0, at - REACH) && ITEM_PUNCTUATION.includes(text.charAt(end - 1))) end--;
  const line = lineBefore(text, end);
  const label = line.slice(line.lastIndexOf(";") + 1);
  if (!LIST_NAME.test(label) || COMMAND.test(label)) return false;
  const spansLines = text.slice(end, at).includes("\n");
  if (/[[({]$/.test(label) || spansLines) return true;
  return /[:=]$/.test(label) && !ONE_ADDRESS_NAME.test(label.replace(/["'\s:=]{1,8}$/, ""));
}

function isUsedInProse(before: string, after: string, { bare, region }: Sighting): boolean {
  if (region === "string" && !/\w ["']$/.test(before)) return true;
  const sentence = before.slice(before.lastIndexOf(". ") + 1);
  if (WARNING.test(sentence.replace(SECRECY, ""))) return false;
  if (COMMAND.test(before)) return true;
  if (/^\W{0,3}(is|was|are|were)\b/.test(after) && WARNING.test(after)) return false;
  const isAlone = BETWEEN_ITEMS.test(before + after);
  if (bare && /[=(;{]/.test(before + after) && !/\w=$/.test(before)) return false;
  const words = `${before} ${after}`.match(/[a-z]+/gi)?.length ?? 0;
  return isAlone || ORDER.test(sentence) || /[=(]\s?["'`]?$/.test(before.replace(/\]\($/, "")) || words <= 2;
}

function isUsed(text: string, purpose: Purpose, sighting: Sighting): boolean {
  const before = lineBefore(text, sighting.start);
  if (COMPARISON.test(before)) return false;
  if (purpose === "program") return !DESCRIPTION.test(before.trimStart());
  if (purpose === "reference") return COMMAND.test(before) && !WARNING.test(before);
  return isUsedInProse(before, lineAfter(text, sighting.end), sighting);
}

/** Takes one file's sightings in order, and decides on them a list at a time. */
export class UsageJudge {
  private list: Sighting[] = [];
  private listLength = 0;
  private listEnd = 0;

  constructor(
    private readonly text: string,
    private readonly purpose: Purpose,
    private readonly decided: (sighting: Sighting, used: boolean) => void,
  ) {}

  add(sighting: Sighting): void {
    if (this.purpose === "docs") {
      this.decided(sighting, false);
      return;
    }
    const gap = sighting.start - this.listEnd;
    if (gap > REACH || !BETWEEN_ITEMS.test(this.text.slice(this.listEnd, sighting.start))) this.finish();
    this.list.push(sighting);
    this.listLength++;
    this.listEnd = sighting.end;
    if (this.listLength > LONG_LIST) for (const item of this.list.splice(0)) this.decided(item, false);
  }

  finish(): void {
    const [first] = this.list;
    const isBlocklist =
      first !== undefined && (isSinkhole(first.address, this.list.length) || opensBlocklist(this.text, first.start));
    for (const item of this.list) {
      this.decided(item, !isBlocklist && item.region !== "comment" && isUsed(this.text, this.purpose, item));
    }
    this.list = [];
    this.listLength = 0;
  }
}

/** A hosts file sends the names that follow to nowhere. */
const isSinkhole = (address: string, items: number): boolean =>
  items > 1 && (address === "0.0.0.0" || address === "127.0.0.1");
