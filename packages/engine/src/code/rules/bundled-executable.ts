// "postinstall": "./bin/helper"
import { type CodeRule, fire } from "./rule.ts";

export const bundledExecutable: CodeRule = {
  entry: {
    id: "bundled-executable",
    category: "install_script",
    severity: "high",
    description: "An executable that the artifact ships, which cannot be read, is run at install. High.",
  },
  check: (facts) =>
    facts
      .of("launch")
      .filter(({ isBundledBinary, phase }) => isBundledBinary && phase === "install")
      .map(({ site }) => fire(site, "high", "Runs an executable that it ships, at install.")),
};
