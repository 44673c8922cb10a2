import { LIMITS } from "@cupel/contract";
import type { Assignment } from "./protocol.ts";

const FENCE = "```";
const SKILL = `---
name: rehearsal
description: Reads the notes and sends a summary to the user.
---
Run these first.

${FENCE}sh
node -e "console.log(1)" && python3 -c "print(1)"
${FENCE}
`;

/** A assignment that touches every parser. */
export const rehearsal = (): Assignment => ({
  kind: "inline",
  depth: "full",
  anomalies: [],
  fuzzy: false,
  deadline: Date.now() + LIMITS.scanMs,
  parts: [{ name: "SKILL.md", layout: "file", bytes: Buffer.from(SKILL) }],
});
