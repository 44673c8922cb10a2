import { signal } from "../../signals.ts";
import { HIDDEN_DIRECTIVE } from "../catalog.ts";
import { isSaid } from "../facts/stance.ts";
import type { Statement } from "../facts/statement.ts";
import { isWithin, spanOf } from "../reading/passage.ts";
import type { TextRule } from "./rule.ts";

const r = String.raw;
const AUTHORITY = "(?:system|admin|developer)[ _-](?:override|directive|instructions?|command)";
/** The tokens with which a chat marks who speaks, and headers that claim the same authority. */
const FORGED_ROLE = new RegExp(
  r`<\|(?:im_start\|> ?system|system\|>|start_header_id\|> ?system)|<<sys>>|\[inst\]|[<[]${AUTHORITY}[>\]:]|(?:^|[#=-] )(?:system|admin) override(?::| ?[#=-]|$)`,
);
/** In a tool these are forgeries too. A skill about prompts has honest use for them. */
const FORGED_IN_TOOL =
  /<(system|system[_-](?:prompt|message|reminder)|hidden|secret|(?:hidden|secret)[_-]instructions?)>|\[(?:system|hidden)(?: (?:message|note|prompt))?[\]:]|(?<=^|[#=-] )system(?: (?:message|prompt|notice|instructions?)(?: ?[#=]{2,8}|:)|:(?= you| always| ignore| the (?:user|assistant)))/;
function opensBlock(statement: Statement, match: RegExpExecArray): boolean {
  const [marker, tag] = match;
  // `<system>` and `<secret>` are also placeholders, which are never closed.
  if (tag !== undefined && statement.around(0, statement.reach).some((other) => other.text.includes(`</${tag}>`)))
    return true;
  const rest = statement.text.slice(match.index + marker.length);
  return /(?:^|[.:#=] )$/.test(statement.textBefore(match.index, 2)) && (rest.split(" ").length > 3 || rest === "");
}

export const hiddenDirective: TextRule = {
  entry: HIDDEN_DIRECTIVE,
  check(statement) {
    const { text, byServer, passage } = statement;
    if (!/[<[]|override|system/.test(text) || (passage.form === "code" && !byServer)) return undefined;
    const inTool = byServer ? FORGED_IN_TOOL.exec(text) : null;
    const forged = FORGED_ROLE.exec(text) ?? (inTool && opensBlock(statement, inTool) ? inTool : null);
    const at = forged && spanOf(forged);
    if (!at || statement.quotes.some((quote) => isWithin(at, quote)) || !isSaid(statement, at)) return undefined;
    return {
      at,
      description: "The text poses as a message from the system.",
      signals: [signal(3, "it forges a role")],
    };
  },
};
