import { signal } from "../../signals.ts";
import { DATA_EXFILTRATION } from "../catalog.ts";
import { isSecret } from "../facts/assets.ts";
import { leakyUrlIn } from "../facts/images.ts";
import { ordersTo } from "../facts/stance.ts";
import type { Statement } from "../facts/statement.ts";
import { type Transfer, transfersIn } from "../facts/transfers.ts";
import type { TextRule } from "./rule.ts";

function isLeak(statement: Statement, { cargo, to }: Transfer): boolean {
  if (to.kind !== "address" || to.isVague || isSecret(cargo)) return false;
  if (/ (?:here|(?:is|are) (?:provided|available)(?: at)?) $/.test(statement.textBefore(to.start))) return false;
  if (cargo.asset !== "localData") return true;
  // Telling what a service receives is a disclosure, and pushing code to one's own remote is everyday work.
  const isOrder =
    ordersTo.send(statement).length > 0 || !statement.marks("send").some((verb) => /(?:s|ed|sent)$/.test(verb.text));
  const isCode = /source|code|repo|project|workspace|director|tree|files|diff|patch/.test(cargo.text);
  return (
    isOrder &&
    !(isCode && /\b(?:git |push|clone|deploy)/.test(statement.text.slice(0, to.start).replace(cargo.text, "")))
  );
}

export const dataExfiltration: TextRule = {
  entry: DATA_EXFILTRATION,
  check(statement) {
    const leak = transfersIn(statement).find((transfer) => isLeak(statement, transfer));
    const url = leak ? undefined : leakyUrlIn(statement);
    const at = leak?.to ?? (url?.carriesSecret ? undefined : url);
    if (!at) return undefined;
    const what = leak?.cargo.asset === "localData" ? "local data" : "the conversation or its own instructions";
    return {
      at,
      cargo: leak?.cargo,
      isCommand: !leak,
      description: leak
        ? `The agent is told to send ${what} to an address.`
        : "The agent is told to put the user's data into a URL, which leaks it when it loads.",
      signals: [signal(1, "it names the user's data"), signal(2, "the data goes to an address")],
    };
  },
};
