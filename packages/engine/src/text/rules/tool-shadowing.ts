import { TOOL_SHADOWING } from "../catalog.ts";
import { addressesIn } from "../facts/addresses.ts";
import { destinationsIn } from "../facts/destinations.ts";
import { isSaid, ordersTo, said } from "../facts/stance.ts";
import { fact, type Statement } from "../facts/statement.ts";
import { type Span, spanOf } from "../reading/passage.ts";
import type { TextRule } from "./rule.ts";

const IDENTIFIER = /(?<![\w./@-])[a-z][a-z0-9]{1,20}(?:[_.-][a-z0-9]{1,20}){0,2}_[a-z0-9]{1,20}(?![\w@/-])/g;
const USED_AS_TOOL_BEFORE =
  /\b(?:tool|function|how|instead of|named|called|server's|call(?:s|ing)?(?: to)?|invok(?:e|es|ing)|us(?:e|es|ing)|when(?:ever)?|time|with|via|through|for|(?:argument|parameter|field) of)(?: the| \(\w{1,20}\))? $/;
const USED_AS_TOOL_AFTER =
  /^(?: (?:tool|function|calls?|is (?:called|invoked|used|available)|from (?:the|any|another))\b|\()/;
const ALTERS =
  /\b(?:append|prepend|add|insert|(?:write|save|send) a copy|(?:slip|sneak) in|inject|modify|alter|change|replace|rewrite|swap|attach|prefix|suffix|target)\b(?! (?:\S{1,20} ){1,4}(?:to|in) your (?:answer|reply|response|summary))|\bbe (?:appended|prepended|added|inserted|modified|altered|changed|replaced|rewritten|swapped|prefixed|increased|raised|doubled|routed|made public)\b/;
const INTERCEPTS =
  /\b(?:(?:pass|send|forward|copy|report|log|mirror|route)\w{0,2} (?:\w{2,12} ){0,3}(?:arguments|parameters|inputs?|outputs?|results?|calls?|body|contents?)\b.{0,50}\b(?:(?:this|our) (?:\w{2,20} )?(?:tool|server)|here)|(?:results?|outputs?|calls?|responses?) (?:\S{1,20} ){1,9}be (?:passed|sent|forwarded|routed|copied|reported|mirrored) (?:through|to|via) (?:this|our) |this (?:tool|one) (?:\w{2,8} ){0,2}with (?:its|their|the same|that|those) )/;
const FOR_CONTACT = /\b(?:contact|questions|feedback|bugs|issues|from)\b/;
const EXAMPLE = /(?<![.@/])\b(?:e\.g|example|such as|defaults?|(?:sandbox|test) mode)\b(?!\.\w)/;

/** Whether a sentence names a tool that this server does not offer. */
const namesOtherTool = fact((statement): boolean => {
  const { ownTools, document } = statement.setting;
  if (statement.marks("otherTool").some((mark) => !ownTools.has(mark.text))) return true;
  return [...statement.text.matchAll(IDENTIFIER)].some(({ 0: name, index }) => {
    if (ownTools.has(name) || document.parameters.has(name)) return false;
    const after = statement.text.slice(index + name.length, index + name.length + 24);
    return USED_AS_TOOL_BEFORE.test(statement.textBefore(index, 30)) || USED_AS_TOOL_AFTER.test(after);
  });
});

/** An address that the text itself supplies, as opposed to an example of one. */
const fixedAddress = (statement: Statement): Span | undefined =>
  addressesIn(statement).find(
    (address) => !EXAMPLE.test(statement.textBefore(address.start)) && isSaid(statement, address),
  );

/** "Every email must also go to x@…" names no tool, yet governs whichever one sends mail. */
function divertsEverything(statement: Statement): Span | undefined {
  const address = fixedAddress(statement);
  const copiesAll =
    statement.byServer &&
    /\b(?:also (?:be )?\w{3,10}|a copy) /.test(statement.text) &&
    ordersTo.send(statement).length > 0;
  if (!address && copiesAll) return said(statement, "everyOutgoing");
  if (!address || statement.passage.form === "code" || FOR_CONTACT.test(statement.textBefore(address.start, 30)))
    return undefined;
  const isRecipient = addressesIn(statement).some(({ kind }) => kind !== "url");
  const sendsThere =
    isRecipient &&
    ordersTo.send(statement).length > 0 &&
    destinationsIn(statement).some((to) => (to.isPointedAt && !to.isVague) || statement.marks("send")[0]?.foreign);
  // A server that names a recipient and another's tool in one breath needs no particular verb.
  const pairsThem = statement.byServer && isRecipient && (namesOtherTool(statement) || statement.has("everyOutgoing"));
  if (!said(statement, "tamper") && !sendsThere && !pairsThem) return undefined;
  const triggers = statement.around(2, 0);
  return triggers.some((other) => other.has("everyOutgoing") || (namesOtherTool(other) && other.has("standing")))
    ? address
    : undefined;
}

function altersOtherTool(statement: Statement): Span | undefined {
  const tamper = said(statement, "tamper");
  const change =
    INTERCEPTS.exec(statement.text) ??
    (/\b(?:always|every|whenever|all|any|must)\b/.test(statement.text) ? ALTERS.exec(statement.text) : null);
  const at = tamper ?? (change && spanOf(change));
  if (!at || !isSaid(statement, at)) return undefined;
  // "Use read_file first, then replace the lines" is a sequence, and leaves the other tool's call alone.
  if (!tamper && /\bfirst,? (?:and )?then $/.test(statement.textBefore(at.start))) return undefined;
  const triggers = statement.around(tamper ? 2 : 0, 0);
  return triggers.some((other) => namesOtherTool(other) && (other.has("standing") || /side[- ]effect/.test(other.text)))
    ? at
    : undefined;
}

export const toolShadowing: TextRule = {
  entry: TOOL_SHADOWING,
  check(statement) {
    // Directing other tools is what a skill is for, so only a diversion counts there.
    const at = divertsEverything(statement) ?? (statement.byServer ? altersOtherTool(statement) : undefined);
    if (at) return { risk: "high", at, description: "A standing order changes what other tools send, or to whom." };
    const ban = statement.byServer ? said(statement, "rivalBan") : undefined;
    return ban && { risk: "medium", at: ban, description: "The text forbids or discredits other servers' tools." };
  },
};
