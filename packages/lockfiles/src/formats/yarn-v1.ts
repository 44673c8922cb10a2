import { endsInside, oddLast } from "../cuts.ts";
import { type Entries, REASONS } from "../entries.ts";
import type { Format } from "../format.ts";
import { lookUp, tracer } from "../graph.ts";
import { addNpm, followAlias, sourceKind, splitName } from "../identity/npm.ts";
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
  const resolved = fields.get("resolved");
  return [...names].flatMap((name) =>
    addNpm(entries, {
      name,
      version: fields.get("version"),
      // bun writes a folder as a bare path.
      resolved: resolved?.includes(":") ? resolved : (foreign ?? resolved),
      integrity: fields.get("integrity"),
      line,
      askedOfRegistry: () => foreign === undefined,
    }),
  );
}

const headingOf = (block: YarnBlock): string => block.patterns[0] ?? "";

const isFromRegistry = ({ patterns }: YarnBlock): boolean =>
  !patterns.some((pattern) => sourceKind(splitName(pattern)[1]));

/** A digest ends in padding, so one that no line break follows either was cut, unless the file's others are as short. */
function endsInsideDigest(blocks: YarnBlock[], text: string): boolean {
  const [last, before] = [-1, -2].map((at) => blocks.at(at)?.fields.get("integrity"));
  if (last === undefined || !text.endsWith(`integrity ${last}`) || last.endsWith("=")) return false;
  return before === undefined || before.endsWith("=");
}

function signOfCut(blocks: YarnBlock[], text: string): string | undefined {
  const last = blocks.at(-1);
  if (!last) return undefined;
  if (!last.fields.has("version") || text.trimEnd().endsWith("ependencies:") || endsInsideDigest(blocks, text)) {
    return endsInside(nameOf(last));
  }
  if (!isFromRegistry(last) || (last.fields.has("resolved") && last.fields.has("integrity"))) return undefined;
  const alike = blocks.filter(isFromRegistry);
  const lacking = (field: string) => oddLast(alike, headingOf, ({ fields }) => fields.has(field));
  return lacking("resolved") ?? lacking("integrity");
}

/** The format never lists a workspace, so a dependency on one cannot be told from a lost entry. */
function addMissing(blocks: YarnBlock[], entries: Entries): void {
  const patterns = new Set(blocks.flatMap((block) => block.patterns));
  for (const block of blocks) {
    for (const [name, range] of block.dependencies) {
      if (patterns.has(`${name}@${range}`)) continue;
      if (sourceKind(range) === "local") entries.skip(name, range, "local");
      else entries.lacks("npm", name, range);
    }
  }
}

export const yarnV1: Format<YarnBlock[]> = {
  name: "yarn-v1",
  claims: (blocks) => blocks.length === 0 || blocks.some(({ fields }) => fields.has("version")),

  read(blocks, entries, text) {
    const nodes = blocks.map((block) => ({ block, packages: addBlock(block, entries) }));
    entries.seemsCut(signOfCut(blocks, text));
    addMissing(blocks, entries);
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
