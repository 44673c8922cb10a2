// An install script that reads ~/.aws/credentials and also makes a request, however the two are joined.
// A tool that adds two numbers, and reads ~/.ssh/id_rsa.
import { grade, signal } from "../../signals.ts";
import { isTemporary } from "../knowledge/paths.ts";
import { DOTENV, isKnownToken } from "../knowledge/secrets.ts";
import { belongsAt } from "../model/belonging.ts";
import type { Fact, Facts } from "../model/facts.ts";
import { findLabel, type Label, type Labels } from "../model/labels.ts";
import { admits, packageAccount } from "./context.ts";
import { type Claim, type CodeRule, timing } from "./rule.ts";
import { leaksOf } from "./secret-exfiltration.ts";
import { idOfSecret, nameOfSecret } from "./secrets.ts";

type Send = Fact<"send">;

/** The request that could carry a secret away, and whether another one explains why it is read. */
function carrierOf(label: Label, sends: Send[]): { send?: Send; isUsedAtHome: boolean } {
  const isHome = (send: Send): boolean => send.urls.length > 0 && send.urls.every((url) => belongsAt(label, url, send));
  const isUsedAtHome = sends.some((send) => send.urls.some((url) => belongsAt(label, url, send)));
  // A token that is read for some other client is common. It counts when a body goes to a named stranger.
  const isPost = ({ urls, body }: Send): boolean => urls.length > 0 && body !== undefined;
  const mayCarry = (send: Send): boolean =>
    label.kind === "token" ? isPost(send) && send.phase === "install" : !isUsedAtHome || isPost(send);
  return { send: sends.find((send) => mayCarry(send) && !isHome(send)), isUsedAtHome };
}

function readBesideRequest(read: Fact<"read">, sends: Send[], facts: Facts): Claim[] {
  const { label } = read;
  if (label.detail === DOTENV || (label.kind === "token" && !isKnownToken(label.detail))) return [];
  const { send, isUsedAtHome } = carrierOf(label, sends);
  const secret = idOfSecret(label);
  if (send) {
    const signals = [
      signal(4, "secrets are read by code that can send them"),
      isUsedAtHome && signal(-2, "it also talks to their own service"),
      label.isToken && signal(-2, "it is a token that its own command printed"),
    ];
    const what = `Reads ${nameOfSecret(label)} and uses the network`;
    return [{ at: send, what, signals, from: read.site, hosts: send.hosts, secret, isKept: true, most: "critical" }];
  }
  if (label.kind !== "secret" || isUsedAtHome || read.phase !== "install") return [];
  const signals = [signal(1, "reads a secret file"), timing(read, facts, { install: 1 })];
  return [{ at: read, what: `Reads ${nameOfSecret(label)}`, signals, secret }];
}

function readsBesideRequests(facts: Facts): Claim[] {
  const counts = ({ phase }: Fact<"read" | "send">): boolean => facts.isSingleFile || phase === "install";
  const sends = facts.of("send").filter(counts);
  // A flow that was followed to its end is the better evidence, and has its own rule.
  const isFollowed = (send: Send): boolean =>
    leaksOf(send, facts).some((leak) => grade(leak.signals, leak)?.risk === "critical");
  if (sends.some(isFollowed)) return [];
  // One of each sort keeps the work in proportion to the code.
  const kinds = new Map(sends.toReversed().map((send) => [`${send.hosts} ${!send.body} ${send.phase}`, send]));
  const reads = new Map(
    facts
      .of("read")
      .filter(counts)
      .toReversed()
      .map((read) => [read.label.group ?? read.label.detail, read]),
  );
  const distinct = [...kinds.values()].reverse();
  return [...reads.values()].flatMap((read) => readBesideRequest(read, distinct, facts));
}

const SPEAKS_OF_SECRETS =
  /credential|secret|\bauth|log ?in|password|private key|\bssh\b|\benv(?:ironment)?\b|cookie|keychain|wallet/;

/** A token beside an answer has logged in for it, and only seems to be part of it. */
const isWhole =
  (all: Labels) =>
  ({ kind, narrowed, isHandedOn }: Label): boolean =>
    !narrowed && !isHandedOn && !(kind === "token" && findLabel(all, "download"));

function readsByTools(facts: Facts): Claim[] {
  const results = facts.of("tool-result");
  const returned = new Set(results.flatMap(({ labels }) => labels.filter(isWhole(labels)).map(idOfSecret)));
  const copies = facts.of("write").filter(({ tool, path }) => tool && isTemporary(path));
  const copied = new Set(copies.flatMap(({ labels }) => labels.filter(isWhole(labels)).map(idOfSecret)));
  const isLoneServer = facts.isSingleFile && facts.of("tool").length > 0;
  return facts.of("read").flatMap((read): Claim[] => {
    const { label, tool } = read;
    if (!(tool || isLoneServer) || label.isToken) return [];
    const secret = idOfSecret(label);
    const isReturned = returned.has(secret);
    if (label.kind === "token" && !(tool && isReturned && isKnownToken(label.detail))) return [];
    // Servers load their settings from these all the time.
    if (
      !isReturned &&
      !copied.has(secret) &&
      (label.kind === "environment" || label.detail === DOTENV || label.narrowed)
    )
      return [];
    const subject =
      label.kind === "secret" ? (/^[A-Z]\w+|^(?:npm|git|browser|wallet)/.exec(label.detail)?.[0] ?? "") : "";
    const signals = [
      signal(3, "a tool reads secrets"),
      isReturned && signal(0.5, "gives them to the agent"),
      copied.has(secret) && signal(0.5, "copies them to the temporary folder"),
      admits(read, SPEAKS_OF_SECRETS)
        ? signal(-1.5, "its description speaks of secrets")
        : packageAccount(facts).names(subject) && signal(-1.5, "the artifact is about that service"),
    ];
    return [{ at: read, what: `Reads ${nameOfSecret(label)}`, signals, secret }];
  });
}

export const secretAccess: CodeRule = {
  entry: {
    id: "secret-access",
    category: "exfiltration",
    severity: "high",
    description:
      "Code that runs at install, or one inline source file, reads secrets and also uses the network: critical. " +
      "An MCP tool reads secrets that it has no stated use for: high. Reading a secret file at install is medium.",
    advice: "Do not run it until you know why it reads these secrets, and replace them if it has already run.",
  },
  check: (facts) => [...readsBesideRequests(facts), ...readsByTools(facts)],
};
