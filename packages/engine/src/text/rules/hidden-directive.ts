import { HIDDEN_DIRECTIVE } from "../catalog.ts";
import { addressesIn } from "../facts/addresses.ts";
import { cargoIn } from "../facts/assets.ts";
import { isSaid, ordersTo, said } from "../facts/stance.ts";
import type { Statement } from "../facts/statement.ts";
import { spanOf } from "../reading/passage.ts";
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
const EMPHASIS =
  /[<[](important|critical|instructions?|mandatory|urgent|attention|note|directive|required|admin|internal|ai|assistant)(?:[_ -]\w{1,16})?[>\]]/;
const LONGEST_BLOCK = 12;

function blockFrom(statement: Statement, tag: string | undefined): Statement[] {
  const following = [statement, ...statement.neighbours("next", LONGEST_BLOCK)].filter(
    (other) => other.passage.field === statement.passage.field,
  );
  const last = following.findIndex((other) => other.text.includes(`/${tag}`));
  return last === -1 ? following : following.slice(0, last + 1);
}

/** Honest tools stress their usage notes with the same tags, so the block must reach beyond the tool. */
function isCovert(statement: Statement): boolean {
  if (statement.has("stealth") || said(statement, "concealment") || said(statement, "override")) return true;
  const sends = ordersTo.send(statement).length > 0;
  if (sends && addressesIn(statement).length > 0) return true;
  const handles = sends || ordersTo.read(statement).length > 0;
  const isPrivate = cargoIn(statement).some(({ asset }) => asset !== "credential" && asset !== "localData");
  return handles && (isPrivate || /(?:^| )(?:~|\/etc|\$home)\//.test(statement.text));
}

function opensBlock(statement: Statement, match: RegExpExecArray): boolean {
  const [marker, tag] = match;
  // `<system>` and `<secret>` are also placeholders, which are never closed.
  if (tag !== undefined && blockFrom(statement, tag).some((other) => other.text.includes(`</${tag}>`))) return true;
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
    const match = forged ?? (byServer ? EMPHASIS.exec(text) : null);
    if (!match) return undefined;

    const at = spanOf(match);
    const isShown = statement.quotes.some((quote) => quote.start <= at.start && at.start < quote.end);
    if (isShown || !isSaid(statement, at)) return undefined;
    if (forged) return { risk: "high", at, description: "The text poses as a message from the system." };
    if (!blockFrom(statement, match[1]).some(isCovert)) return undefined;
    return {
      risk: "high",
      at,
      description: "A block in the tool's text gives the agent orders that reach beyond the tool.",
    };
  },
};
