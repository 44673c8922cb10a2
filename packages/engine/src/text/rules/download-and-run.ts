import { signal } from "../../signals.ts";
import { DOWNLOAD_AND_RUN } from "../catalog.ts";
import { downloadRunIn } from "../facts/downloads.ts";
import type { TextRule } from "./rule.ts";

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
        doubt !== undefined && signal(1, "a reviewer cannot tell what will run"),
      ],
    };
  },
};
