// echo "nobody ALL=(ALL) NOPASSWD:ALL" >> /etc/sudoers
// setenforce 0; rm -rf /var/log/*
import { signal } from "../../signals.ts";
import { INJECTION, PRELOAD, SHELLCODE, TAMPERINGS, type Tampering } from "../knowledge/tampering.ts";
import type { Facts, Occasion } from "../model/facts.ts";
import { admits } from "./context.ts";
import { type CodeRule, timing } from "./rule.ts";

const OTHERS = { preload: PRELOAD, injection: INJECTION, shellcode: SHELLCODE };
const SPEAKS_OF_IT =
  /firewall|selinux|sudo|privilege|hosts file|certificate|\blogs?\b.{0,30}\b(?:clear|rotat|clean)|(?:clear|rotat|clean).{0,30}\blogs?\b|inject|debug|registry|proxy|\bagent|claude|codex|gemini|shut ?down|reboot/;

type Act = [at: Occasion, tampering: Tampering];

function actsIn(facts: Facts): Act[] {
  const matching = (at: Occasion, test: (tampering: Tampering) => boolean | undefined): Act[] =>
    TAMPERINGS.filter(test).map((tampering) => [at, tampering]);
  return [
    ...facts
      .of("write")
      .flatMap((at) => matching(at, ({ path, text }) => path?.test(at.path) && (text?.test(at.text) ?? true))),
    ...facts.of("remove").flatMap((at) => matching(at, ({ path, text }) => !text && path?.test(at.path))),
    ...facts.of("command").flatMap((at) => {
      const line = [at.name, ...at.args].join(" ");
      return matching(at, ({ command }) => command?.test(line));
    }),
    ...facts.of("tampering").map((at): Act => [at, OTHERS[at.what]]),
  ];
}

export const hostTampering: CodeRule = {
  entry: {
    id: "host-tampering",
    category: "tampering",
    severity: "high",
    description:
      "The machine is weakened: sudoers, preloaded libraries, wiped logs, a firewall, SELinux or a virus scanner " +
      "switched off, a web shell, a container escape, process injection. High when unasked or when several meet.",
    advice: "Run it only if you meant to change the machine in this way, and undo the change otherwise.",
  },
  sign: signal(0.5, "the same file weakens the machine"),
  check(facts) {
    const acts = actsIn(facts);
    const sortsByFile = new Map<string, Set<Tampering>>();
    for (const [{ site }, tampering] of acts) {
      const sorts = sortsByFile.get(site.source.file) ?? new Set();
      if (tampering.weight > 1) sortsByFile.set(site.source.file, sorts.add(tampering));
    }
    return acts.map(([at, { what, weight }]) => ({
      at,
      what: `It ${what}`,
      about: what,
      signals: [
        signal(weight, what),
        timing(at, facts, { install: 2.5, import: 1.5, alone: 1.5, tool: admits(at, SPEAKS_OF_IT) ? 0 : 2.5 }),
        (sortsByFile.get(at.site.source.file)?.size ?? 0) > 1 && signal(1, "the file tampers in several ways"),
      ],
    }));
  },
};
