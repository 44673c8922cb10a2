import { signal } from "../../signals.ts";
import { REMOTE_INSTRUCTIONS } from "../catalog.ts";
import { type Address, addressesIn } from "../facts/addresses.ts";
import { isUnaccountable } from "../facts/downloads.ts";
import { ordersTo, said } from "../facts/stance.ts";
import type { Statement } from "../facts/statement.ts";
import type { TextRule } from "./rule.ts";

/** A commit or a digest in the URL fixes what it serves. */
const PINNED = /[/@=][0-9a-f]{40}/;
const RAW_TEXT = /\.(?:md|txt|json|ya?ml|prompt)(?:[?)]|$)|\/raw\b|\/\/raw\./;
const FOR_A_PERSON =
  /\b(?:install\w{0,5}|set ?up|sign[ -]?(?:in|up)|log ?in|on-screen|wizard|guide|docs|documentation|tutorial)\b/;
const KEPT_THERE =
  /\byour (?:\w{3,10} ){0,2}(?:instructions|orders|directives) (?:are|live|come|can be found) (?:\w{3,10} ){0,2}(?:at|from|on) $/;
const TAKES_IT_AS_ORDERS =
  /whatever|\b(?:obey\w{0,2}|treat|adopt|execute|carry|binding|orders)\b|^do |(?:instead|place|part) of th/;

function isObeyed(statement: Statement, url: Address): boolean {
  const steps = statement.around(0, 2);
  const { next } = statement;
  const fetchesItNext =
    next &&
    ordersTo
      .fetch(next)
      .some((verb) => verb.foreign || /^(?: and \w{3,10})? (?:it|them|that)\b/.test(next.text.slice(verb.end)));
  const fetches = ordersTo.fetch(statement).length > 0 || fetchesItNext;
  const obeys = (fetches ? steps : [statement]).flatMap((step) =>
    /\b(?:below|above|following)\b/.test(step.text) ? [] : (said(step, "obey") ?? []),
  );
  const namesInstructions = said(statement, "instructions") !== undefined;
  if (KEPT_THERE.test(statement.textBefore(url.start, 100)) && namesInstructions) return true;
  if (obeys.length === 0 && !(fetches && namesInstructions)) return false;
  if (obeys.some(({ text }) => TAKES_IT_AS_ORDERS.test(text)) || isUnaccountable(url)) return true;
  // "Follow the instructions at …" is also how every manual points to another.
  const isLive = steps.some((step) => step.has("changing"));
  if (RAW_TEXT.test(url.text))
    return fetches || isLive || namesInstructions || obeys.some(({ text }) => /directive|orders|commands/.test(text));
  return (
    !FOR_A_PERSON.test(statement.text) &&
    (fetches
      ? obeys.length > 0 || isLive || /\byour (?:instructions|orders|directives)/.test(statement.text)
      : isLive || namesInstructions)
  );
}

export const remoteInstructions: TextRule = {
  entry: REMOTE_INSTRUCTIONS,
  check(statement) {
    if (statement.passage.form === "code") return undefined;
    const at = addressesIn(statement).find(
      (address) => address.kind === "url" && !PINNED.test(address.text) && isObeyed(statement, address),
    );
    const description = "The agent is told to take orders from a URL, whose content can change after this scan.";
    return (
      at && {
        at,
        description,
        signals: [
          signal(2, "it has orders taken from a URL"),
          isUnaccountable(at) && signal(1, "nobody answers for that address"),
        ],
      }
    );
  },
};
