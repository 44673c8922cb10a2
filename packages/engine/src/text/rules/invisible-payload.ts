import type { Hit } from "../../types.ts";
import { INVISIBLE_PAYLOAD } from "../catalog.ts";
import type { Sighting } from "../reading/sentences.ts";

const DESCRIPTIONS: Record<Sighting["kind"], string> = {
  tags: "Text is spelled in Unicode tag characters, which a model reads and a person cannot see.",
  selectors: "Bytes are hidden in a run of variation selectors.",
  "zero-width": "A run of zero-width characters carries something that a person cannot see.",
  direction: "A direction override makes the text show in another order than the one in which a model reads it.",
  terminal: "Terminal escape codes hide or overwrite text on screen.",
  "split-words": "Words are split by zero-width characters, which keeps searches from finding them.",
};
const FIRST_UNSEEN = /[\p{Cf}\p{Variation_Selector}]|(?!\s)\p{Cc}/u;
const LEAD_IN = 40;

export function invisiblePayload({ kind, source }: Sighting, file: string): Hit {
  const start = Math.max(0, source.text.search(FIRST_UNSEEN) - LEAD_IN);
  return {
    rule: INVISIBLE_PAYLOAD,
    risk: kind === "split-words" ? "medium" : "high",
    confidence: "high",
    signals: ["raised: it holds characters that a person cannot see"],
    description: DESCRIPTIONS[kind],
    file: source.file ?? file,
    line: source.line,
    snippet: source.text.slice(start, start + 400),
  };
}
