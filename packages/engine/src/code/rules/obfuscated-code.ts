// var _0x3f2a = …; while (!![]) { try { … parseInt … } catch { table.push(table.shift()) } }
// require(atob("Y2hpbGRfcHJvY2Vzcw=="))
import { type CodeRule, fire } from "./rule.ts";

export const obfuscatedCode: CodeRule = {
  entry: {
    id: "obfuscated-code",
    category: "obfuscation",
    severity: "high",
    description:
      "The code has been through an obfuscator, as opposed to a minifier: high. A sensitive module or function " +
      "is reached by an encoded name: medium.",
  },
  check: (facts) => [
    ...facts
      .of("obfuscation")
      .map(({ site, technique }) => fire(site, "high", `The code is obfuscated: ${technique}.`)),
    ...facts
      .of("concealed-name")
      .map(({ site, label }) =>
        fire(site, "medium", `Hides the name of a module or function in ${label.detail}.`, label.site),
      ),
  ],
};
