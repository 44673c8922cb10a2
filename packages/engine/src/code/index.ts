import type { EngineInput, EngineOptions, Hit, Pass, Snippet } from "../types.ts";
import { DOWNLOAD, DYNAMIC, SECRETS } from "./rules/index.ts";

function judge({ text, file, line, automatic }: Omit<Snippet, "language">): Hit[] {
  const sends = /fetch\(|\.request\(|\.post\(|curl /.test(text);
  return text.split("\n").flatMap((snippet, index): Hit[] => {
    const place = { file, line: line + index, snippet };
    if (/(?:curl|wget) [^|]{1,300}\| ?(?:ba)?sh/.test(snippet))
      return [{ ...place, rule: DOWNLOAD.entry, risk: automatic ? "high" : "medium" }];
    if (sends && /stringify\(process\.env\)|id_rsa|\.aws\/credentials/.test(snippet))
      return [{ ...place, rule: SECRETS.entry, risk: "critical" }];
    return /\beval\([^"']/.test(snippet) ? [{ ...place, rule: DYNAMIC.entry, risk: "medium" }] : [];
  });
}

const passOf = (hits: Hit[]): Pass => ({
  hits,
  capabilities: [],
  unread: [],
  profile: { installHooks: [], hosts: [], secrets: [] },
  cutShort: false,
});

export async function analyzeCode(input: EngineInput, options: EngineOptions): Promise<Pass> {
  const members = input.members.filter(({ path }) => !/\.(?:md|txt)$/.test(path) && !options.skip?.has(path));
  return passOf(
    members.flatMap(({ path, text }) => {
      options.onFile?.(path);
      return judge({ text: text ?? "", file: path, line: 1, automatic: true });
    }),
  );
}

export async function analyzeSnippets(snippets: Snippet[]): Promise<Pass> {
  return passOf(snippets.flatMap(judge));
}
