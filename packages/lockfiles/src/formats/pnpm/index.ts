import { endsBefore, endsInside } from "../../cuts.ts";
import type { Format } from "../../format.ts";
import { type Graph, lookUp, tracer } from "../../graph.ts";
import type { YamlNode } from "../../syntax/yaml-node.ts";
import { dependenciesOf, type PnpmDocument, readDocument } from "./document.ts";
import { withoutSuffix } from "./keys.ts";

interface Snapshot {
  node: YamlNode;
  document: PnpmDocument;
}

function graphOf(documents: PnpmDocument[]): Graph<Snapshot> {
  const indexes = new Map(
    documents.map((document) => [document, new Map(document.snapshots.map((node) => [node.key, { node, document }]))]),
  );
  const dependencies = ({ node, document }: Snapshot): Snapshot[] =>
    lookUp(
      indexes.get(document) ?? new Map<string, Snapshot>(),
      dependenciesOf(node).map(([name, reference]) => document.layout.keyOf(name, reference)),
    );
  const packages = ({ node: { key }, document: { checked } }: Snapshot) =>
    checked.get(key) ?? checked.get(withoutSuffix(key)) ?? [];
  return {
    workspaces: documents.flatMap((document) =>
      document.importers.map((node): [string, Snapshot[]] => [node.key || ".", dependencies({ node, document })]),
    ),
    nodes: [...indexes.values()].flatMap((index) => [...index.values()]),
    dependencies,
    name: (snapshot) => {
      const { node, document } = snapshot;
      return packages(snapshot)[0]?.name ?? node.get("name")?.text ?? document.layout.parse(node.key)?.[0] ?? node.key;
    },
    packages,
  };
}

/** The document that pnpm puts first, for its own version and plugins. */
function locksPnpmItself(root: YamlNode): boolean {
  const importer = root.get("importers")?.get(".");
  return Boolean(importer?.get("packageManagerDependencies") ?? importer?.get("configDependencies"));
}

function signOfCut(
  roots: YamlNode[],
  { importers, snapshots, layout, checked }: PnpmDocument,
  text: string,
): string | undefined {
  if (roots.length === 1 && roots.every(locksPnpmItself) && text.startsWith("---\n")) {
    return "it holds pnpm's own document but not the project's";
  }
  // pnpm writes an empty mapping as {}, so a whole file never ends in a bare key.
  const endsInNoSnapshots = roots.at(-1)?.children.at(-1)?.key === "snapshots" && snapshots.length === 0;
  if (!endsInNoSnapshots && text.trimEnd().endsWith(":")) return "it ends in a bare key";
  const last = snapshots.at(-1) ?? importers.at(-1);
  if (!last) return undefined;
  const dependencies = dependenciesOf(last);
  // Version 5 lists what an importer asks for before what it gets.
  const resolved = new Set(dependencies.map(([name]) => name));
  const unresolved = last.get("specifiers")?.children.find(({ key }) => !resolved.has(key));
  if (unresolved) return endsBefore(unresolved.key, "version");
  const [name = "", reference = ""] = dependencies.at(-1) ?? [];
  const stopsInside = text.endsWith(`: ${reference}`) && !reference.startsWith("link:");
  const key = layout.keyOf(name, reference);
  return name && stopsInside && !checked.has(key) && !checked.has(withoutSuffix(key))
    ? endsInside(last.key)
    : undefined;
}

const isLockfile = (root: YamlNode): boolean =>
  Boolean(root.get("lockfileVersion") ?? root.get("importers") ?? root.get("packages")?.children[0]?.key);

/** A file may hold several documents: pnpm locks its own version and plugins in one that comes first. */
export const pnpm: Format<YamlNode[]> = {
  name: "pnpm",
  claims: (roots) => roots.some(isLockfile),

  read(roots, entries, text) {
    const filled = roots.filter((root) => root.text || root.children.length > 0);
    const documents = filled.map((root) => readDocument(root, entries, text));
    const last = documents.at(-1);
    if (last) entries.seemsCut(signOfCut(filled, last, text));
    return tracer(() => graphOf(documents));
  },
};
