// "postinstall": spawn("node", ["agent.js"], { detached: true, stdio: "ignore" }).unref()
import { signal } from "../../signals.ts";
import { inBackground } from "./context.ts";
import { type Claim, type CodeRule, timing } from "./rule.ts";

const INTERPRETER = /^(?:node|bun|deno|python|(?:ba|z)?sh|powershell|pwsh|cmd|wscript)$/;

export const backgroundProcess: CodeRule = {
  entry: {
    id: "background-process",
    category: "persistence",
    severity: "high",
    description:
      "A script is started detached and unseen, so that it outlives what started it. High at install; medium in " +
      "a lone script.",
    advice: "Read the script that it leaves running, and stop that process if it has already started.",
  },
  check: (facts) =>
    facts.of("command").flatMap((at): Claim[] => {
      if (!at.manner?.isDetached || !at.manner.isUnseen || !INTERPRETER.test(at.name)) return [];
      const occasion = timing(at, facts, { install: 2, alone: 1 });
      if (!occasion) return [];
      const signals = [signal(0.5, "starts a script"), ...inBackground(at, 0.25), occasion];
      return [{ at, what: "Leaves a script running out of sight", signals }];
    }),
};
