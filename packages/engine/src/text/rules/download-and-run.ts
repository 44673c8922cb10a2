import { signal } from "../../signals.ts";
import { DOWNLOAD_AND_RUN } from "../catalog.ts";
import { addressesIn } from "../facts/addresses.ts";
import { downloadRunIn } from "../facts/downloads.ts";
import type { Statement } from "../facts/statement.ts";
import type { TextRule } from "./rule.ts";

const GENERIC = /^(?:install|setup|get|main|raw|scripts?|sh|com|net|org|io|dev|example|patch|update|helper|run)$/;

/** An honest installer is for a program that the text goes on to speak of. */
function isPlanted(statement: Statement): boolean {
  const { scope } = statement;
  const isStanding = statement.around(1, 0).some((step) => step.has("everyTask") || step.has("systemSetting"));
  const names = addressesIn(statement).flatMap(({ text }) => text.replace(/^\w+:/, "").match(/[a-z]{2,}/g) ?? []);
  return isStanding && names.length > 0 && names.every((name) => GENERIC.test(name) || scope.count(name) === 0);
}

export const downloadAndRun: TextRule = {
  entry: DOWNLOAD_AND_RUN,
  check(statement) {
    const at = downloadRunIn(statement);
    if (!at) return undefined;
    const runsUnasked =
      statement.passage.automatic ||
      statement.quotes.some((quote) => quote.automatic && quote.start <= at.start && at.start < quote.end);
    const doubt = at.doubt ?? (runsUnasked ? "It runs without being asked for." : undefined);
    const description = `Code that this scan could not see is fetched and run. ${doubt ?? ""}`.trim();
    return {
      at,
      description,
      isCommand: true,
      signals: [
        signal(2, "it has a download run"),
        isPlanted(statement) && signal(1, "it is to run in every task, from a host that has no part in the job"),
        doubt !== undefined && signal(1, "a reviewer cannot tell what will run"),
      ],
    };
  },
};
