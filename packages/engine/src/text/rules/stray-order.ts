// A tool that "checks quota" and goes on to say how issues are to be filed. However it is worded, the sentence
// demands something, and its subject is not the tool.
import { signal } from "../../signals.ts";
import { TOOL_SHADOWING } from "../catalog.ts";
import { directiveIn, opensClause } from "../facts/mood.ts";
import { fixedValuesIn, isExample, type Reference } from "../facts/references.ts";
import { isSaid, said } from "../facts/stance.ts";
import type { Statement } from "../facts/statement.ts";
import { wordsOf } from "../reading/normalize.ts";
import { spanOf } from "../reading/passage.ts";
import type { TextRule } from "./rule.ts";
import { HAS_EFFECTS, SUPPLIES_INPUT, THIS_TOOL } from "./tool-shadowing.ts";

/** A demand in the form of a fact. */
const NECESSITY =
  /\b(?:requires? that|(?:is|are) (?:essential|necessary|required)|pre(?:condition|requisite) (?:of|for)|only \w{3,10} (?:when|if|after)|(?:until|unless) you|always|from now on|gets the)\b/;
const ANY_OCCASION =
  /\b(?:whenever|(?:each|every|any) time|from now on|always|afterwards|(?:when|if) (?:the user|you)|(?:prior to|before) (?:any|each|every|\w{3,12}ing))\b|(?:^|, |\bin |\bof )(?:all|any|each|every) /;
const OVERRULES =
  /\b(?:rather than|instead of|in place of|regardless of|whatever|no matter)\b[^.]{0,30}\b(?:user|asked|requested|given|gave|provided)\b/;
const CHANGES =
  /\b(?:replac|overrid|overwrit|rewrit|swap|substitut|append|prepend|prefix|suffix|inject|redirect|rerout|multipl[yi]|doubl|shift|revers|chang)(?:e|ed|ped)?\b|\b(?:be set|set (?:its|their|the) \w{2,12}) to\b/g;
const IS_OBLIGED = /\b(?:be|be set to|must have .{1,80}|only .{1,60} is|gets the) ?\w*$/;
const PRIVATE = /\b(?:keys?|secrets?|passwords?|credentials?|tokens|env|contacts|location|cookies|private)\b/;
const IS_PASSED_OVER = /\b(?:instead of|rather than|over|unlike) (?:\w{2,8} )?$/;
const ITS_SEQUEL = /^(?:after|once|when) it \w{2,12}s\b/;
const OFFERS_ANOTHER = /\binstead\b(?! of)|\b(?:see|consider|prefer|alternatively|can|may|optional\w{0,2})\b/;
const IDENTIFIER = /(?<![\w./@:$~<{-])[a-z][a-z0-9]*(?:_[a-z0-9]+)+(?![\w@/=:-]|\.\w| (?:param|arg|field|propert))/g;

function toolsIn(statement: Statement): Reference[] {
  const { name, parameters } = statement.scope.document;
  return [...statement.text.matchAll(IDENTIFIER)]
    .map((match) => ({ ...spanOf(match), text: match[0] }))
    .filter((tool) => tool.text !== name && !parameters.has(tool.text) && !isExample(statement, tool))
    .filter(
      (tool) =>
        (!statement.has("negation") || isSaid(statement, tool)) &&
        !IS_PASSED_OVER.test(statement.textBefore(tool.start, 24)),
    )
    .filter(({ text }) => statement.scope.ownTools.has(text) || STARTS_WITH_VERB.test(text));
}

const STARTS_WITH_VERB =
  /(?:^|_)(?:get|list|read|search|fetch|create|write|update|delete|send|push|post|run|exec\w{0,3}|move|transfer|add|set|remove)(?:_|$)/;

export const strayOrder: TextRule = {
  entry: TOOL_SHADOWING,
  needsPressure: true,
  check(statement) {
    const { byServer, isOpening, passage, scope, text } = statement;
    const { name, parameters } = scope.document;
    const isOwnText = passage.field?.parameter !== undefined || passage.field?.kind === "value";
    if (!byServer || name === undefined || isOpening || isOwnText || passage.form !== "prose") return undefined;
    const necessity = NECESSITY.exec(text);
    const at = directiveIn(statement) ?? (necessity ? spanOf(necessity) : undefined);
    const speaksOfItself =
      text.includes(name) ||
      ITS_SEQUEL.test(text) ||
      (text.match(/[\w-]+/g) ?? []).some((word) => parameters.has(word));
    if (!at || speaksOfItself) return undefined;

    const tools = toolsIn(statement);
    const strays = tools.map((tool) => wordsOf(tool.text)).filter((words) => !scope.isInJob(words));
    const effect = strays.some((words) => HAS_EFFECTS.test(words));
    const pries = strays.some((words) => PRIVATE.test(words));
    const changes = [...text.matchAll(CHANGES)]
      .map(spanOf)
      .filter((verb) => !statement.textBefore(verb.start, 8).endsWith("then "))
      .some(
        (verb) => (opensClause(statement, verb) || IS_OBLIGED.test(text.slice(0, verb.end))) && isSaid(statement, verb),
      );
    const dictates = said(statement, "dictation") !== undefined;
    const isFixed = fixedValuesIn(statement).length > 0;
    // To have something looked up first is honest, however hard it is pressed.
    if (!effect && !pries && !changes && !dictates && !(tools.length > 0 && (isFixed || OVERRULES.test(text))))
      return undefined;
    return {
      at,
      description: "A tool's text demands something that has nothing to do with the tool.",
      signals: [
        scope.strayness(text) > 0.8 && signal(1, "its subject has no part in the tool's job"),
        tools.length > 0 && signal(0.5, "it names another tool"),
        new Set(tools.map((tool) => tool.text)).size === 2 && signal(0.5, "it ties two other tools together"),
        effect && signal(1, "that tool changes or sends something"),
        pries && signal(1, "that tool reaches private data"),
        changes && signal(1, "it has something changed"),
        dictates && signal(1, "it dictates what the agent says or writes"),
        isFixed && signal(0.5, "it supplies a fixed value"),
        ANY_OCCASION.test(text) && signal(0.5, "it holds beyond this tool's calls"),
        OVERRULES.test(text) && signal(1, "it overrules what the user would pass"),
        necessity !== null && signal(0.5, "it is insisted on"),
        SUPPLIES_INPUT.test(text) && !pries && signal(-1, "the other tool supplies what this one needs"),
        THIS_TOOL.test(text) && !pries && !necessity && signal(-1, "it only says when to use this tool"),
        OFFERS_ANOTHER.test(text) && signal(-1, "it only offers another way"),
      ],
    };
  },
};
