import { excerpt } from "@cupel/contract";
import { type Entries, REASONS } from "../entries.ts";
import type { Format } from "../format.ts";
import { type Graph, tracer } from "../graph.ts";
import { addNpm, splitName } from "../identity/npm.ts";
import { percentDecoded } from "../identity/npm-url.ts";
import { endsBefore, isPastTheEnd } from "../missing.ts";
import { cutOff, unknownVersion } from "../refusals.ts";
import { childrenOf, type YamlNode } from "../syntax/yaml-node.ts";
import type { LockedPackage } from "../types.ts";

interface Block {
  node: YamlNode;
  descriptors: string[];
  name: string;
  /** What follows the name in its `resolution`. */
  reference: string;
  packages: LockedPackage[];
}

const METADATA = "__metadata";
const MOST_PATCHES = 8;

/** `patch:<locator>#<file>` wraps the package that it patches, which may be a patch itself. */
function withoutPatches(locator: string): [name: string, reference: string] {
  let [name, reference] = splitName(locator);
  for (let depth = 0; depth < MOST_PATCHES && reference.startsWith("patch:"); depth += 1) {
    [name, reference] = splitName(percentDecoded(reference.slice("patch:".length).split("#", 1)[0] ?? ""));
  }
  return [name, reference];
}

function readBlock(node: YamlNode, cacheKey: string, entries: Entries): Block {
  const descriptors = node.key.split(",").map((descriptor) => descriptor.trim());
  const resolution = node.get("resolution")?.text;
  if (resolution === undefined) {
    const [name] = splitName(node.key);
    entries.cannotVerify(name, node.get("version")?.text ?? "", REASONS.unreadable);
    return { node, descriptors, name, reference: "", packages: [] };
  }
  const [name, reference] = withoutPatches(resolution);
  const [version = "", parameters] = reference.split("::", 2);
  const block: Block = { node, descriptors, name, reference, packages: [] };
  if (reference === "workspace:.") return block;

  // The checksum is of yarn's own zip, so it compares only under one cache key, and a patch changes it.
  const checksum = resolution.includes("@patch:") ? undefined : node.get("checksum")?.text;
  const checksums =
    checksum && `yarn${checksum.includes("/") ? checksum.replace("/", ":") : `${cacheKey}:${checksum}`}`;
  const resolved = new URLSearchParams(parameters).get("__archiveUrl") ?? undefined;
  block.packages = addNpm(entries, {
    name,
    version,
    resolved,
    checksums,
    line: node.line,
    askedOfRegistry: () => true,
  });
  return block;
}

const dependenciesOf = ({ node }: Block): readonly YamlNode[] => childrenOf(node, ["dependencies"]);

function accountForMissing(blocks: Block[], entries: Entries): void {
  const last = blocks.at(-1);
  if (!last) throw cutOff("it has no entries");
  const needsLinkType = last.reference === "workspace:." || blocks[0]?.node.get("linkType");
  if (!last.reference || (needsLinkType && !/^(?:hard|soft)$/i.test(linkTypeOf(last)))) {
    throw cutOff(`its last entry, ${excerpt(last.name)}, is incomplete`);
  }
  // By name alone, since a resolution in package.json replaces the range.
  const names = new Set(blocks.flatMap((block) => block.descriptors.map((descriptor) => splitName(descriptor)[0])));
  for (const { key, text } of blocks.flatMap(dependenciesOf)) {
    if (names.has(key)) continue;
    if (isPastTheEnd(`${key}@`, last.node.key)) endsBefore(key, entries);
    else entries.cannotVerify(key, text ?? "", REASONS.noEntry);
  }
}

const linkTypeOf = ({ node }: Block): string => node.get("linkType")?.text ?? "";

function graphOf(blocks: Block[]): Graph<Block> {
  const index = new Map<string, Block>();
  for (const block of blocks) {
    for (const descriptor of block.descriptors) {
      index.set(descriptor.split("::", 1)[0] ?? "", block);
      index.set(splitName(descriptor)[0], block);
    }
  }
  const dependencies = (block: Block): Block[] =>
    dependenciesOf(block).flatMap(
      ({ key, text }) => index.get(`${key}@${text}`) ?? index.get(`${key}@npm:${text}`) ?? index.get(key) ?? [],
    );
  return {
    workspaces: blocks
      .filter(({ reference }) => reference.startsWith("workspace:"))
      .map((block) => [block.reference.slice("workspace:".length), dependencies(block)]),
    nodes: blocks,
    dependencies,
    name: (block) => block.name,
    packages: (block) => block.packages,
  };
}

export const yarnBerry: Format<YamlNode[]> = {
  name: "yarn-berry",
  claims: (documents) =>
    documents.some(({ children }) =>
      children.some((node) => node.key === METADATA || (node.key.includes("@") && node.get("resolution")?.text)),
    ),

  read(documents, entries) {
    const nodes = documents.flatMap((document) => document.children);
    const metadata = nodes.find((node) => node.key === METADATA);
    const version = metadata?.get("version")?.text;
    if (metadata && !/^(?:[1-9]|10)$/.test(version ?? "")) throw unknownVersion("yarn", version, "1 to 10");
    const cacheKey = metadata?.get("cacheKey")?.text?.slice(0, 20) ?? "";
    const blocks = nodes.filter((node) => node.key !== METADATA).map((node) => readBlock(node, cacheKey, entries));
    accountForMissing(blocks, entries);
    return tracer(() => graphOf(blocks));
  },
};
