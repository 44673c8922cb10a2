import { type Change, excerpt, type Profile, type Risk } from "@cupel/contract";
import type { ComparedScan } from "./types.ts";
import { withoutVersions } from "./versions.ts";

/** Nearly every package comes to read a file or a variable, so these are listed without raising the risk. */
const EVERYDAY_CAPABILITIES = new Set(["filesystem", "environment"]);

/** What a release can do and does, findings or not. */
export interface Conduct {
  capabilities: string[];
  profile: Profile;
  publisher?: string;
}

interface Gains {
  capabilities: string[];
  hooks: string[];
  hosts: string[];
  secrets: string[];
  publisher?: string;
}

function added(before: string[], after: string[], keyOf = (item: string): string => item): string[] {
  const known = new Set(before.map(keyOf));
  return after.filter((item) => !known.has(keyOf(item)));
}

export function conductOf({ report, profile }: ComparedScan): Conduct {
  const { publisher } = report.reputation;
  return { capabilities: report.capabilities, profile, publisher: publisher === "unknown" ? undefined : publisher };
}

export function gainsOf(base: Conduct, head: Conduct): Gains {
  return {
    capabilities: added(base.capabilities, head.capabilities),
    hooks: added(base.profile.installHooks, head.profile.installHooks, withoutVersions),
    hosts: added(base.profile.hosts, head.profile.hosts),
    secrets: added(base.profile.secrets, head.profile.secrets),
    publisher: base.publisher && head.publisher && base.publisher !== head.publisher ? head.publisher : undefined,
  };
}

type Rating = [risk: Risk, detail: string];

function rateHook(gains: Gains): Rating {
  if (gains.capabilities.includes("network") || gains.hosts.length > 0) {
    return ["high", "New code runs at install, and the same release gains the network or a new host."];
  }
  if (gains.secrets.length > 0) return ["high", "New code runs at install, and the same release reads a new secret."];
  if (gains.publisher) return ["high", "New code runs at install, and the release has a new publisher."];
  return ["medium", "A new or changed command runs at install."];
}

function rateSecret(gains: Gains): Rating {
  if (gains.capabilities.includes("network")) return ["high", "It reads a new secret and gains the network."];
  if (gains.hosts.length > 0) return ["medium", "It reads a new secret and contacts a new host."];
  return ["low", "It reads a secret that it did not read before."];
}

function rateCapability(capability: string, gains: Gains, head: Conduct): Rating {
  if (capability === "install_script") return rateHook(gains);
  if (capability === "network" && head.profile.installHooks.length > 0) {
    return ["medium", "It gains the network, and has code that runs at install."];
  }
  return [EVERYDAY_CAPABILITIES.has(capability) ? "none" : "low", "It can do something that it could not do before."];
}

function ratePublisher(gains: Gains, base: Conduct): Rating {
  const was = `It was published by ${excerpt(base.publisher ?? "")} before`;
  const gainsPower = gains.capabilities.some((capability) => !EVERYDAY_CAPABILITIES.has(capability));
  return gainsPower ? ["medium", `${was}, and the same release gains a capability.`] : ["low", `${was}.`];
}

/** Each gain is rated in the light of the others: what is ordinary alone is how a hijack looks together. */
export function gainsBetween(base: Conduct, head: Conduct): Change[] {
  const gains = gainsOf(base, head);
  const change = (kind: Change["kind"], subject: string, [risk, detail]: Rating): Change => ({
    kind,
    subject: excerpt(subject, 200),
    risk,
    detail,
  });
  // A new hook already says as much.
  const capabilities = gains.capabilities.filter((name) => name !== "install_script" || gains.hooks.length === 0);
  return [
    ...gains.hooks.map((hook) => change("install_hook", hook, rateHook(gains))),
    ...capabilities.map((name) => change("capability", name, rateCapability(name, gains, head))),
    ...gains.secrets.map((secret) => change("secret", secret, rateSecret(gains))),
    ...gains.hosts.map((host) => change("host", host, ["low", "It contacts a host that it did not contact before."])),
    ...(gains.publisher ? [change("publisher", gains.publisher, ratePublisher(gains, base))] : []),
  ];
}
