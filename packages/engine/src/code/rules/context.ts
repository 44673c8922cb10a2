// Signals that several rules share: where something goes, how it is started, and what the artifact admits to.
import { type MaybeSignal, type Signal, signal } from "../../signals.ts";
import { Account } from "../knowledge/accounts.ts";
import { checksBefore } from "../knowledge/checks.ts";
import { hostOf, isAnonymous, isPrivateAddress, tenancyOf } from "../knowledge/hosts.ts";
import type { Facts, Occasion, Tool } from "../model/facts.ts";

const accounts = new WeakMap<Facts | Tool, Account>();

function accountOf(owner: Facts | Tool, text: () => string): Account {
  const account = accounts.get(owner) ?? new Account(text());
  accounts.set(owner, account);
  return account;
}

const textOfTool = ({ name, description }: Tool): string =>
  `${name.replace(/(?<=[a-z])(?=[A-Z])|_/g, " ")} ${description}`;

/** What the manifest, the README and all the tools say. */
export const packageAccount = (facts: Facts): Account =>
  accountOf(facts, () => [facts.about, ...facts.of("tool").map(textOfTool)].join("\n"));

export const toolAccount = (tool: Tool): Account => accountOf(tool, () => textOfTool(tool));

/** Whether the tool that does something has words for it in its name or description. */
export const admits = ({ tool }: Occasion, words: RegExp): boolean =>
  tool !== undefined && toolAccount(tool).says(words);

/** Why nobody would answer for what arrives at an address, if there is a reason. */
export function dropAt(url: string): string | undefined {
  if (isAnonymous(hostOf(url) ?? "")) return "goes to a bare IP address, a tunnel or a request catcher";
  return tenancyOf(url) === "inbox" ? "goes to a webhook, gist or bucket that anyone can own" : undefined;
}

export function toDrop(urls: string[], weight: number): Signal | undefined {
  const reason = urls.map(dropAt).find(Boolean);
  return reason ? signal(weight, reason) : undefined;
}

export const unencrypted = (urls: string[], weight: number): MaybeSignal =>
  urls.some((url) => /^(?:http|ftp):/i.test(url) && !isPrivateAddress(hostOf(url) ?? "")) &&
  signal(weight, "goes over plain http");

/** Honest code skips work in CI and in containers too, so those checks weigh less than the others. */
export const behindChecks = ({ conditions }: Occasion): Signal[] =>
  checksBefore(conditions).map((what) =>
    signal(what === "CI" || what === "a container" ? 0.5 : 1, `waits on a check for ${what}`),
  );

export const inBackground = ({ manner }: Occasion, weight: number): MaybeSignal[] => [
  manner?.isDetached && signal(weight, "is left running in the background"),
  manner?.isUnseen && signal(weight, "its window or output is hidden"),
];
