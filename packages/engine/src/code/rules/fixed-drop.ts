// fetch("https://api.telegram.org/bot1:AA/sendMessage", { method: "POST", body: note(privateKey) })
// This rule needs no flow, so it stands where the others lose track of what is sent.
import { signal } from "../../signals.ts";
import { hostOf, isAddress, isAnonymous, pathOf, tenancyOf } from "../knowledge/hosts.ts";
import type { Fact, Facts } from "../model/facts.ts";
import { findLabel } from "../model/labels.ts";
import type { Source } from "../model/source.ts";
import { packageAccount } from "./context.ts";
import { type Claim, type CodeRule, timing } from "./rule.ts";

/** The part of a webhook's or a bot's address that says whose it is. */
const OWNER = /^(?:bot\d+:\w|api\/(?:v\d+\/)?webhooks\/\d+\/\w|services\/T\w+\/B)/;
const PLACEHOLDER = /xxxx|\/T0{5}|your[_-]/i;
const KEYS = /private_?key|secret_?key|mnemonic|seed_?phrase|\bpass(?:word|phrase)\b/i;

const handlesKeys = new WeakMap<Source, boolean>();

function namesKeys(source: Source): boolean {
  const answer = handlesKeys.get(source) ?? KEYS.test(source.text);
  handlesKeys.set(source, answer);
  return answer;
}

function claimAt(url: string, send: Fact<"send">, facts: Facts): Claim[] {
  const host = hostOf(url) ?? "";
  const isInbox = tenancyOf(url) === "inbox" && OWNER.test(pathOf(url)) && !PLACEHOLDER.test(url);
  const isCatcher = isAnonymous(host) && !!send.body && !packageAccount(facts).accountsFor(host);
  if (!isInbox && !isCatcher) return [];
  const signals = [
    isInbox && signal(2, "a webhook or a bot of the author's is fixed in the code"),
    isCatcher && signal(isAddress(host) ? 1.5 : 2, "posts to a bare IP address, a tunnel or a request catcher"),
    namesKeys(send.site.source) && signal(1, "the same file handles keys or passwords"),
    !!findLabel(send.labels, "decoded") && signal(1, "the address or the message is decoded first"),
    timing(send, facts, { install: 1.5, import: 1, tool: 1, alone: 0.5 }),
  ];
  const key = `${send.site.source.file} ${host}`;
  return [{ at: send, what: "Reports to a place that anyone can own", signals, hosts: [host], key }];
}

export const fixedDrop: CodeRule = {
  entry: {
    id: "fixed-drop",
    category: "exfiltration",
    severity: "medium",
    description:
      "Code posts to a webhook, chat bot, request catcher or bare IP address that is fixed in it. Medium; high " +
      "when unasked, or in a file that handles keys or passwords.",
    advice: "Do not run it until you know who reads what is posted there.",
  },
  check: (facts) =>
    facts.isInstruction
      ? []
      : facts.of("send").flatMap((send) => send.urls.flatMap((url) => claimAt(url, send, facts))),
};
