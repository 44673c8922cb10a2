// "postinstall": "./bin/helper"
import { type CodeRule, plain } from "./rule.ts";

export const bundledExecutable: CodeRule = {
  entry: {
    id: "bundled-executable",
    category: "install_script",
    severity: "high",
    description: "An executable that the artifact ships, which cannot be read, is run at install. High.",
    advice: "Install with scripts turned off unless you trust the publisher's binary, which could not be read.",
  },
  check: (facts) =>
    facts
      .of("launch")
      .filter(({ isBundledBinary, phase }) => isBundledBinary && phase === "install")
      .map((at) => plain(at, 3, "Runs an executable that it ships", "code that cannot be read runs at install")),
};
