// module.exports = config;[hundreds of spaces]require("child_process")…
import { signal } from "../../signals.ts";
import { type CodeRule, plain, timeless } from "./rule.ts";

const DESCRIPTIONS = {
  "off-screen": "Code is pushed off the screen by white space",
  bidi: "Bidirectional controls make the code look other than it runs",
  invisible: "The code holds data or a name made of invisible characters",
};

export const hiddenCode: CodeRule = {
  entry: {
    id: "hidden-code",
    category: "obfuscation",
    severity: "high",
    description:
      "Code is pushed off the screen, reordered by bidirectional controls, or written in invisible characters. High.",
    advice: "Read the line in a viewer that wraps text and shows control characters before you run it.",
  },
  sign: signal(1, "the same file hides code from a reader"),
  check: (facts) =>
    facts
      .of("concealment")
      .map((at) => plain(timeless(at), 3, DESCRIPTIONS[at.technique], "code is hidden from a reader")),
};
