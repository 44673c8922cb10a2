// Whether an artifact uses an address or only mentions it. In doubt it is a mention, which is still a finding.
import { Blocklists } from "./blocklists.ts";
import { lineAfter, lineBefore, REACH } from "./context.ts";
import type { Purpose } from "./file-kinds.ts";
import type { Sighting } from "./find-addresses.ts";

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
const DESCRIPTION = /^["']?(description|summary|readme|comment|notes?)["']?\s?[:=]/i;
const COMPARISON = /([=!]=|\.(includes|endswith|startswith|indexof|has)\(|\bcase)\s?["'`]\.?$/i;
/** These endings are countries and brands too, but `install.sh` is far more often a file. */
const LIKE_A_FILE = /^[^.]+\.(sh|py|md|rs|pl|pm|so|cc|tf|zip|mov|map|java|target|name|id|data)$/;
/** What may stand between the items of a list, in code, YAML, a hosts file or an ad blocker's filter. */
const BETWEEN_ITEMS = /^[\s"'`,|^*.-]*$/;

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
  if (COMPARISON.test(before) || (sighting.bare && LIKE_A_FILE.test(sighting.address))) return false;
  if (purpose === "program") return !DESCRIPTION.test(before.trimStart());
  if (purpose === "reference") return COMMAND.test(before) && !WARNING.test(before);
  return isUsedInProse(before, lineAfter(text, sighting.end), sighting);
}

/** A hosts file sends the names that follow these to nowhere. */
const SINKHOLES = ["0.0.0.0", "127.0.0.1"];

/** Takes one file's sightings in order, and decides on them a run of adjacent addresses at a time. */
export class UsageJudge {
  private readonly blocklists: Blocklists;
  private run: Sighting[] = [];
  private runLength = 0;
  private runEnd = 0;
  private runIsBlocklist = false;

  constructor(
    private readonly text: string,
    private readonly purpose: Purpose,
    private readonly decided: (sighting: Sighting, used: boolean) => void,
  ) {
    this.blocklists = new Blocklists(text);
  }

  add(sighting: Sighting): void {
    const { start, end, address } = sighting;
    if (this.purpose === "docs") {
      this.decided(sighting, false);
      return;
    }
    if (start - this.runEnd > REACH || !BETWEEN_ITEMS.test(this.text.slice(this.runEnd, start))) this.finish();
    if (this.runLength === 0) {
      const isHostsLine = SINKHOLES.includes(address) && (start === 0 || this.text[start - 1] === "\n");
      this.runIsBlocklist = isHostsLine || this.blocklists.holds(start);
    }
    this.run.push(sighting);
    this.runEnd = end;
    if (++this.runLength > LONG_LIST) for (const item of this.run.splice(0)) this.decided(item, false);
  }

  finish(): void {
    const purpose = this.runIsBlocklist ? "reference" : this.purpose;
    for (const item of this.run) this.decided(item, item.region !== "comment" && isUsed(this.text, purpose, item));
    this.run = [];
    this.runLength = 0;
  }
}
