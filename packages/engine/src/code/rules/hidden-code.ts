// module.exports = config;[hundreds of spaces]require("child_process")…
import { type CodeRule, fire } from "./rule.ts";

const DESCRIPTIONS = {
  "off-screen": "Code is pushed off the screen by white space.",
  bidi: "Bidirectional controls make the code look other than it runs.",
  invisible: "The code holds data or a name made of invisible characters.",
};

export const hiddenCode: CodeRule = {
  entry: {
    id: "hidden-code",
    category: "obfuscation",
    severity: "high",
    description:
      "Code is pushed off the screen, reordered by bidirectional controls, or written in invisible characters. High.",
  },
  check: (facts) => facts.of("concealment").map(({ site, technique }) => fire(site, "high", DESCRIPTIONS[technique])),
};
