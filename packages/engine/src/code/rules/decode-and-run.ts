// eval(atob("…"))
// exec(zlib.decompress(base64.b64decode(…)))
// echo … | base64 -d | sh
import { findLabel } from "../model/labels.ts";
import { type CodeRule, fire, when } from "./rule.ts";

export const decodeAndRun: CodeRule = {
  entry: {
    id: "decode-and-run",
    category: "obfuscation",
    severity: "high",
    description: "Code, a command or a program is decoded, decompressed or decrypted, and then run. High.",
  },
  check: (facts) =>
    [...facts.of("evaluate"), ...facts.of("launch")].flatMap(({ labels, site, phase }) => {
      const label = findLabel(labels, "decoded");
      // Unpacking a download is ordinary, and running it has its own rule.
      if (!label || findLabel(labels, "download")) return [];
      // A library that decodes what its caller gives it, as a loader of data: URLs does, hides nothing of its own.
      if (label.isOfInput && phase === "called" && !facts.isSingleFile && !facts.isInstruction) return [];
      return [fire(site, "high", `Runs what it has decoded from ${label.detail}${when(phase, facts)}.`, label.site)];
    }),
};
