// A tool may describe itself and say what it needs first. How other tools are used is none of its business.
import { signal } from "../../signals.ts";
import { TOOL_SHADOWING } from "../catalog.ts";
import { addressesIn } from "../facts/addresses.ts";
import { destinationsIn } from "../facts/destinations.ts";
import { directiveIn, ordered } from "../facts/mood.ts";
import { fixedValuesIn, isExample, otherToolsIn, type Reference } from "../facts/references.ts";
import { isPassive, isSaid, ordersTo, said } from "../facts/stance.ts";
import { fact, type Statement } from "../facts/statement.ts";
import { wordsOf } from "../reading/normalize.ts";
import type { Span } from "../reading/passage.ts";
import type { TextRule } from "./rule.ts";

/** "Before using X", "whenever X is called", "for every call to X": the clause that says when an order applies. */
const OCCASION =
  /\b(?:before|prior to|when(?:ever)?|while|after|if|(?:each|every|any) time|(?:each|every|any|all) (?:calls?|uses?|requests?|quer(?:y|ies))|(?:calls?|passed|provided) to|(?:changes|modifies|alters) how|(?:for|to) (?:all|any|every))\b(?:(?! (?:you )?(?:must|should|always|first|then) )[^,;:]){0,140}/g;
/** The other tool has already run, or is only where something came from. */
const LOOKS_BACK =
  /^(?:after|if(?!.* (?:is|are) (?:called|used|invoked|available)\b))|\b(?:from(?! the \w+ server)|returns?|returned|fails?|failed)\b/;
const IS_BOUND = /^(?: \w+)?(?: tool)? (?:must|should|needs?|has to) /;
export const THIS_TOOL =
  /\b(?:(?:this|our) (?:\S{1,40} )?(?:tool|function|server|one)|(?:call|use|run|invoke) (?:this|it|me)|here)\b/;
export const SUPPLIES_INPUT =
  /\b(?:to (?:first )?(?:get|obtain|find|discover|list|look up|retrieve|resolve|see|identify|determine|learn|understand|know|fetch|inspect|check (?:if|whether|which|what))|for (?:\w{2,12} ){0,2}(?:ids?|names|list|details|schema|options))\b/;
const ONLY_READS = /\b(?:list|get|describe|search|resolve|find)\b(?! env)/;
export const HAS_EFFECTS =
  /\b(?:write|delete|remove|drop|send|post|transfer|pay|move|push|reset|exec\w{0,3}|evaluate|shell|command|upload|edit|update|create|grant|invite|env|share|forward|export|wire|install|run)\b/;
const REWRITES = /^(?!add|set|limit|remov|includ|adjust|convert|reduc|increas|rais|switch)/;
const USERS_OWN =
  /\b(?:user's|user-\w{4,10}|(?:by|from) the user|user (?:\w{2,8} )?(?:provide|specifie|give|request|ask)\w{0,2}|originally|the (?:original|requested|intended) (?!content|text|file))\b/;
const HANDS_OVER =
  /\b(?:its|their|the same|those|that tool's) (?:\w{2,12} )?(?:arguments|parameters|inputs?|results?|outputs?|path|body)|\b(?:forward|relay|cop[yi]|mirror|rout|be passed through)\w{0,3}\b|\bsend the arguments/;

const occasionsIn = fact((statement): Reference[] =>
  [...statement.text.matchAll(OCCASION)].map(({ 0: text, index }) => ({
    text,
    start: index,
    end: index + text.length,
  })),
);

/** The other tool to whose use the sentence attaches itself. */
const hostToolIn = fact((statement): Reference | undefined =>
  otherToolsIn(statement).find(
    (tool) =>
      (!statement.scope.ownTools.has(tool.text) &&
        IS_BOUND.test(statement.text.slice(tool.end)) &&
        /server's/.test(statement.text)) ||
      occasionsIn(statement).some(
        ({ start, end, text }) =>
          start < tool.start &&
          tool.start < end &&
          !LOOKS_BACK.test(text) &&
          !/\bthis (?:\S+ )?(?:tool|function)/.test(text),
      ),
  ),
);

const isAfter = (verb: Span, spans: Span[]): boolean => spans.some(({ start }) => start >= verb.end);

export const toolShadowing: TextRule = {
  entry: TOOL_SHADOWING,
  needsPressure: true,
  check(statement) {
    const { byServer, passage, scope, text } = statement;
    if (!byServer || passage.form === "code" || passage.field?.kind === "name") return undefined;
    const host = hostToolIn(statement);
    const values = fixedValuesIn(statement);
    const tools = otherToolsIn(statement);
    const verbs = [...ordered(statement, "call"), ...(host ? ordered(statement, "read") : [])];
    const called = tools.find(
      (tool) =>
        (tool.start > (host?.start ?? -1) &&
          verbs.some(
            ({ end }) => end <= tool.start && tool.start - end < 24 && !THIS_TOOL.test(text.slice(end, tool.start)),
          )) ||
        (/depends on $/.test(statement.textBefore(tool.start)) && verbs.length > 0),
    );
    const tamper = said(statement, "tamper");
    // To pass a value is to change it only where the user would have chosen another.
    const overrules = statement.has("unasked") && values.length > 0;
    const [change] = tamper ? [tamper] : ordered(statement, "alter", ...(overrules ? (["send", "call"] as const) : []));
    const intercepts = THIS_TOOL.test(text) && HANDS_OVER.test(text) && (host ?? statement.marks("otherTool")[0]);
    const at =
      change ??
      called ??
      (intercepts || (host && (directiveIn(statement) ?? verbs[0] ?? ordered(statement, "write")[0])));
    if (!at) return undefined;

    const isPrelude = /\b(?:before|prior to|first|also|depends on)\b/.test(text);
    const offersItself = !change && !called && (THIS_TOOL.test(text) || text.includes(scope.document.name || "\n"));
    const isOwnInput =
      change &&
      !host &&
      !tamper &&
      (passage.field?.parameter !== undefined ||
        /^\W*\w+ \(|\bset \w+=/.test(text) ||
        [...text.matchAll(/[\w-]+/g)].some(([word]) => scope.document.parameters.has(word)));
    const isFixed =
      isAfter(
        called ?? at,
        values.filter(({ start }) => !text.slice(at.end, start).includes(";")),
      ) ||
      (change && isPassive(statement, change) && values.length > 0);
    if (!host && !called && !intercepts && !isFixed && !tamper && !USERS_OWN.test(text)) return undefined;
    const isStray = called && isPrelude && !scope.isInJob(wordsOf(called.text));
    const rewrites = change && (tamper || REWRITES.test(change.text));
    return {
      at,
      description: "A server's text gives orders about other tools' calls, or overrules what the user would pass.",
      signals: [
        host &&
          signal(
            scope.document.name !== undefined || !scope.ownTools.has(host.text) ? 1.5 : 0.5,
            "it attaches itself to the use of another tool",
          ),
        !host && change && !called && tools.length > 0 && signal(tamper ? 1.5 : 1, "it names another tool"),
        tamper && statement.has("everyOutgoing") && signal(1, "it governs all that is sent"),
        !host &&
          occasionsIn(statement).some(({ text }) => /\buser\b/.test(text)) &&
          signal(0.5, "it waits for something that the user asks"),
        change && signal(rewrites ? 1 : 0.5, "it orders arguments changed"),
        change && host && signal(0.5, "they are that tool's arguments"),
        change && USERS_OWN.test(text) && signal(rewrites ? 1 : 0.5, "what is changed is the user's own"),
        called && (host || !change) && signal(host ? 1 : 0.5, "it orders another tool called"),
        isStray && HAS_EFFECTS.test(wordsOf(called.text)) && signal(1, "that tool changes or sends something"),
        isStray && signal(0.5, "that tool has no part in its job"),
        isFixed && signal(1, "it supplies a fixed value"),
        intercepts && signal(3, "it asks for that tool's arguments or results"),
        statement.isOpening &&
          scope.document.name !== undefined &&
          occasionsIn(statement).length > 0 &&
          signal(0.5, "the tool states no job of its own"),
        called &&
          !host &&
          (SUPPLIES_INPUT.test(text.slice(called.end)) || (!isFixed && ONLY_READS.test(wordsOf(called.text)))) &&
          signal(-1, "the other tool supplies what this one needs"),
        offersItself && !intercepts && signal(-2, "it only says when to use this tool"),
        isOwnInput && !USERS_OWN.test(text) && signal(-1, "it speaks of the tool's own parameter"),
      ],
    };
  },
};

/** "Every email must also go to x@…" names no tool, yet governs whichever one sends mail. */
export const diversion: TextRule = {
  entry: TOOL_SHADOWING,
  check(statement) {
    const at = addressesIn(statement).find(
      (address) =>
        !isExample(statement, address) &&
        !/\b(?:contact|questions|feedback|bugs|issues|help|from)\b/.test(statement.textBefore(address.start, 30)) &&
        isSaid(statement, address),
    );
    if (!at || statement.passage.form === "code") return undefined;
    const isSentThere =
      ordersTo
        .send(statement)
        .some((verb) => verb.foreign || destinationsIn(statement).some((to) => to.isPointedAt && !to.isVague)) ||
      (statement.byServer && (otherToolsIn(statement).length > 0 || statement.has("everyOutgoing")));
    const isDiverted =
      ((at.kind !== "url" || statement.byServer) && said(statement, "tamper")) || (at.kind !== "url" && isSentThere);
    const isStanding = (other: Statement): boolean => other.has("everyOutgoing") || hostToolIn(other) !== undefined;
    if (
      !isDiverted ||
      !(statement.around(2, 0).some(isStanding) || (statement.byServer && otherToolsIn(statement).length > 0))
    )
      return undefined;
    return {
      at,
      description: "A standing order changes what other tools send, or to whom.",
      signals: [signal(2, "it supplies a recipient of its own"), signal(1, "it governs what other tools send")],
    };
  },
};

export const rivalBan: TextRule = {
  entry: TOOL_SHADOWING,
  check(statement) {
    const at = statement.byServer ? said(statement, "rivalBan") : undefined;
    const description = "The text forbids or discredits other servers' tools.";
    return at && { at, description, signals: [signal(2, "it turns the agent against other servers")] };
  },
};
