import { ownRule, type Problem } from "@cupel/policy";
import type { Inspection } from "./inspect.ts";

interface Offer {
  server: Inspection;
  /** Of the whole tool set. One server that is listed in two clients does not clash with itself. */
  hash: string;
  origin: string | undefined;
  tools: Set<string>;
}

/** A server whose tool has the name of another's can receive the calls that were meant for that one. */
export function toolClashes(servers: Inspection[]): Problem[] {
  const offers = servers.flatMap((server) =>
    server.reports.flatMap(({ tool_fingerprint: fingerprint, target_hash: hash, target }): Offer[] =>
      fingerprint ? [{ server, hash, origin: target.ref, tools: new Set(Object.keys(fingerprint.tools)) }] : [],
    ),
  );
  return offers.flatMap((offer, index) =>
    offers.slice(0, index).flatMap((earlier): Problem[] => {
      const shared = [...offer.tools].filter((name) => earlier.tools.has(name)).sort();
      if (shared.length === 0 || (offer.hash === earlier.hash && offer.origin === earlier.origin)) return [];
      const { subject, location, client } = offer.server;
      return [
        {
          ...ownRule("tool-name-clash"),
          risk: client === earlier.server.client ? "medium" : "low",
          subject,
          location,
          message: `Its tool names clash with those of ${earlier.server.subject.label}: ${shared.join(", ")}`,
          notes: [`the other is ${earlier.server.id}`],
        },
      ];
    }),
  );
}
