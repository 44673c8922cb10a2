// var _0x3f2a = …; while (!![]) { try { … parseInt … } catch { table.push(table.shift()) } }
// require(atob("Y2hpbGRfcHJvY2Vzcw=="))
import { signal } from "../../signals.ts";
import { isPowerfulName } from "../knowledge/literals.ts";
import type { Facts } from "../model/facts.ts";
import { type Claim, type CodeRule, plain, timeless } from "./rule.ts";

function concealedNames(facts: Facts): Claim[] {
  const all = facts.of("concealed-name");
  const byFile = new Map<string, Set<string>>();
  for (const { site, name } of all) byFile.set(site.source.file, (byFile.get(site.source.file) ?? new Set()).add(name));
  return all.map((at) => ({
    at: timeless(at),
    what: `Hides the name of a module or function in ${at.label.detail}`,
    from: at.label.site,
    signals: [
      signal(2, "a sensitive name is encoded"),
      isPowerfulName(at.name) && signal(1, "it is one that runs code or makes requests"),
      (byFile.get(at.site.source.file)?.size ?? 0) > 1 && signal(1, "the file hides several"),
    ],
  }));
}

export const obfuscatedCode: CodeRule = {
  entry: {
    id: "obfuscated-code",
    category: "obfuscation",
    severity: "high",
    description:
      "The code has been through an obfuscator, as opposed to a minifier: high. A sensitive module or function " +
      "is reached by an encoded name: medium, or high if it runs code or makes requests.",
    advice: "Ask the publisher for readable source, and do not run it without.",
  },
  sign: signal(1, "the same file is obfuscated"),
  check: (facts) => [
    ...facts
      .of("obfuscation")
      .map((at) => plain(timeless(at), 3, `The code is obfuscated: ${at.technique}`, "has the marks of an obfuscator")),
    ...concealedNames(facts),
  ],
};
