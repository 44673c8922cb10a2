import type { EngineInput, EngineOptions, Hit, Pass } from "../types.ts";
import { HIDDEN_DIRECTIVE, INVISIBLE_PAYLOAD } from "./catalog.ts";

export async function analyzeText(input: EngineInput, options: EngineOptions): Promise<Pass> {
  const hits: Hit[] = [];
  for (const { path, text } of input.members.filter((member) => member.path.startsWith("mcp/"))) {
    if (options.skip?.has(path)) continue;
    options.onFile?.(path);
    (text ?? "").split("\n").forEach((snippet, index) => {
      const place = { file: path, line: index + 1, snippet };
      if (/[\u{e0020}-\u{e007e}]{8}/u.test(snippet)) hits.push({ ...place, rule: INVISIBLE_PAYLOAD, risk: "high" });
      if (/<(?:important|system)>/i.test(snippet)) hits.push({ ...place, rule: HIDDEN_DIRECTIVE, risk: "high" });
    });
  }
  return { hits, capabilities: [], unread: [], profile: { installHooks: [], hosts: [], secrets: [] }, cutShort: false };
}
