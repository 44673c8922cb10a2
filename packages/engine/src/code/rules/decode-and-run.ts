// eval(atob("…"))
// exec(zlib.decompress(base64.b64decode(…)))
// echo … | base64 -d | sh
import { signal } from "../../signals.ts";
import { isMedia } from "../knowledge/paths.ts";
import type { Fact, Facts } from "../model/facts.ts";
import { findLabel } from "../model/labels.ts";
import { type Claim, type CodeRule, plain, timing } from "./rule.ts";

function run(at: Fact<"evaluate"> | Fact<"launch">, facts: Facts): Claim[] {
  const label = findLabel(at.labels, "decoded");
  // Unpacking a download is ordinary, and running it has its own rule. A picture is opened, not run.
  if (!label || findLabel(at.labels, "download") || ("path" in at && isMedia(at.path))) return [];
  // A library that decodes what its caller gives it, as a loader of data: URLs does, hides nothing of its own.
  if (label.isOfInput && at.phase === "called" && !facts.isSingleFile && !facts.isInstruction) return [];
  return [
    plain(at, 3, `Runs what it has decoded from ${label.detail}`, "what runs is hidden from a reader", label.site),
  ];
}

function dropped(at: Fact<"make-executable">, facts: Facts): Claim[] {
  const label = findLabel(at.labels, "decoded");
  if (!label || label.isOfInput || findLabel(at.labels, "download")) return [];
  // A cipher is made before it is given anything, so in a library nothing says that its input is the code's own.
  if (label.detail === "a cipher" && at.phase === "called" && !at.tool && !facts.isSingleFile) return [];
  const signals = [
    signal(2, "a program is hidden in the code"),
    timing(at, facts, { install: 1, import: 1, tool: 1, alone: 1 }),
  ];
  return [{ at, what: `Makes a program of what it has decoded from ${label.detail}`, signals, from: label.site }];
}

export const decodeAndRun: CodeRule = {
  entry: {
    id: "decode-and-run",
    category: "obfuscation",
    severity: "high",
    description: "Code, a command or a program is decoded, decompressed or decrypted, and then run. High.",
    advice: "Do not run it until you have read what it decodes.",
  },
  sign: signal(1, "the same file runs hidden code"),
  check: (facts) => [
    ...[...facts.of("evaluate"), ...facts.of("launch")].flatMap((at) => run(at, facts)),
    ...facts.of("make-executable").flatMap((at) => dropped(at, facts)),
  ],
};
