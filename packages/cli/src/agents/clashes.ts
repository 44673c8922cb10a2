import { ownRule, type Problem } from "@cupel/policy";
import type { Inspection } from "./inspection.ts";

/** One server that is listed in two clients does not clash with itself. */
const identityOf = ({ runs, reports }: Inspection): string =>
  JSON.stringify([runs.at(-1), reports.at(-1)?.target_hash]);

/** A server whose tool has the name of another's can receive the calls that were meant for that one. */
export function toolClashes(inspections: Inspection[]): Problem[] {
  const servers = inspections.filter(({ tools }) => tools);
  return servers.flatMap((server, index) =>
    servers.slice(0, index).flatMap((earlier): Problem[] => {
      const shared = [...(server.tools?.keys() ?? [])].filter((name) => earlier.tools?.has(name)).sort();
      if (shared.length === 0 || identityOf(server) === identityOf(earlier)) return [];
      const { subject, location, client } = server;
      return [
        {
          ...{ ...ownRule("tool-name-clash"), subject, location, involves: [earlier.id, ...shared] },
          risk: client === earlier.client ? "medium" : "low",
          message: `Its tool names clash with those of ${earlier.subject.label}: ${shared.join(", ")}`,
          notes: [`the other is ${earlier.id}`],
        },
      ];
    }),
  );
}
