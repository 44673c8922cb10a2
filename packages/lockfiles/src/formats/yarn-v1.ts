import { excerpt } from "@cupel/contract";
import { type Entries, REASONS } from "../entries.ts";
import type { Format } from "../format.ts";
import { lookUp, tracer } from "../graph.ts";
import { addNpm, followAlias, sourceKind, splitName } from "../identity/npm.ts";
import { endsBefore, isPastTheEnd } from "../missing.ts";
import { cutOff } from "../refusals.ts";
import type { YarnBlock } from "../syntax/yarn-blocks.ts";
import type { LockedPackage } from "../types.ts";

/** One entry is one tarball, so even two names are odd. */
const MOST_NAMES = 8;

const nameOf = (block: YarnBlock): string => splitName(block.patterns[0] ?? "")[0];

function addBlock({ patterns, fields, line }: YarnBlock, entries: Entries): LockedPackage[] {
  const requests = patterns.map(splitName);
  // A heading may mix a plain name with the alias that a resolution put in its place. The alias is what is installed.
  const aliases = requests.filter(([, spec]) => spec.startsWith("npm:"));
  const names = new Set((aliases.length > 0 ? aliases : requests).map((request) => followAlias(...request)[0]));
  if (names.size > MOST_NAMES) {
    entries.cannotVerify(patterns[0] ?? "", "", REASONS.unreadable);
    return [];
  }
  const foreign = requests.find(([, spec]) => sourceKind(spec))?.[1];
  return [...names].flatMap((name) =>
    addNpm(entries, {
      name,
      version: fields.get("version"),
      resolved: fields.get("resolved") || foreign,
      integrity: fields.get("integrity"),
      line,
      askedOfRegistry: () => foreign === undefined,
    }),
  );
}

function accountForCut(blocks: YarnBlock[], entries: Entries): void {
  const last = blocks.at(-1);
  if (!last) return;
  const lacksUrl = !last.fields.has("resolved") && !last.patterns.some((pattern) => sourceKind(splitName(pattern)[1]));
  const othersHaveOne = blocks.length > 2 && blocks.slice(-3, -1).every((block) => block.fields.has("resolved"));
  if (!last.fields.has("version") || (lacksUrl && othersHaveOne)) {
    throw cutOff(`its last entry, ${excerpt(nameOf(last))}, is incomplete`);
  }
  // Any other dependency without an entry is a workspace, which this format never lists.
  const names = new Set(blocks.flatMap((block) => block.patterns.map((pattern) => splitName(pattern)[0])));
  const lastName = nameOf(last);
  for (const block of blocks) {
    for (const [name] of block.dependencies)
      if (!names.has(name) && isPastTheEnd(name, lastName)) endsBefore(name, entries);
  }
}

export const yarnV1: Format<YarnBlock[]> = {
  name: "yarn-v1",
  claims: (blocks) => blocks.length === 0 || blocks.some(({ fields }) => fields.has("version")),

  read(blocks, entries) {
    const nodes = blocks.map((block) => ({ block, packages: addBlock(block, entries) }));
    accountForCut(blocks, entries);
    return tracer(() => {
      const byPattern = new Map(nodes.flatMap((node) => node.block.patterns.map((pattern) => [pattern, node])));
      return {
        workspaces: [],
        nodes,
        dependencies: ({ block }) =>
          lookUp(
            byPattern,
            block.dependencies.map(([name, range]) => `${name}@${range}`),
          ),
        name: ({ block, packages }) => packages[0]?.name ?? nameOf(block),
        packages: (node) => node.packages,
      };
    });
  },
};
