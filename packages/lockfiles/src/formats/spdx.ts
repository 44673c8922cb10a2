import type { Format } from "../format.ts";
import { lookUp, tracer } from "../graph.ts";
import { addComponent, DESCRIBED_PROJECT } from "../identity/purl.ts";
import { notALockfile, unknownVersion } from "../refusals.ts";
import { LineFinder } from "../syntax/lines.ts";
import { listSection } from "../syntax/sections.ts";
import { listOf, type Table, tableOf, textOf, textsOf } from "../syntax/values.ts";

/** A name and a version are used once for each package URL, and a hostile file can have thousands. */
const LONGEST_TEXT = 300;

/** GitHub's export wraps the document. */
const unwrap = (body: Table): Table => ("spdxVersion" in body ? body : tableOf(body.sbom));

/** The project that the document is about. Some tools describe every package, and then there is none. */
function projectId(document: Table, relationships: Table[]): unknown {
  const described = new Set([
    ...listOf(document.documentDescribes),
    ...relationships.filter((link) => link.relationshipType === "DESCRIBES").map((link) => link.relatedSpdxElement),
  ]);
  return described.size === 1 && listOf(document.packages).length > 1 ? [...described][0] : undefined;
}

function dependencyEdges(relationships: Table[]): Map<unknown, unknown[]> {
  const edges = new Map<unknown, unknown[]>();
  for (const { relationshipType, spdxElementId, relatedSpdxElement } of relationships) {
    const reversed = /DEPENDENCY_OF$|^PREREQUISITE_FOR$/.test(textOf(relationshipType) ?? "");
    if (!reversed && relationshipType !== "DEPENDS_ON" && relationshipType !== "HAS_PREREQUISITE") continue;
    const [from, to] = reversed ? [relatedSpdxElement, spdxElementId] : [spdxElementId, relatedSpdxElement];
    const targets = edges.get(from) ?? [];
    targets.push(to);
    edges.set(from, targets);
  }
  return edges;
}

const purlsOf = ({ externalRefs }: Table): string[] =>
  textsOf(listOf(externalRefs).map((ref) => tableOf(ref).referenceLocator)).filter((text) => text.startsWith("pkg:"));

/** In npm's own SBOM, a workspace or a linked folder lies outside node_modules. */
function npmSource({ downloadLocation, packageFileName }: Table): string | undefined {
  const folder = textOf(packageFileName);
  if (folder && !folder.includes("node_modules")) return `file:${folder}`;
  return textOf(downloadLocation)?.includes(":") ? textOf(downloadLocation) : undefined;
}

export const spdx: Format<Table> = {
  name: "spdx",
  claims: (body) => "spdxVersion" in unwrap(body),

  read(body, entries, text) {
    const document = unwrap(body);
    if (!textOf(document.spdxVersion)?.startsWith("SPDX-2.")) throw unknownVersion("SPDX", document.spdxVersion, "2.x");
    const items = listSection(document, "packages").map(tableOf);
    if (items.length === 0) throw notALockfile("The SBOM is empty: it lists no packages.");
    const relationships = listOf(document.relationships).map(tableOf);
    const project = projectId(document, relationships);
    const byNpm = textsOf(tableOf(document.creationInfo).creators).some((tool) => tool.startsWith("Tool: npm/cli-"));

    const lines = new LineFinder(text);
    const nodes = items.map((item) => {
      const name = textOf(item.name)?.slice(0, LONGEST_TEXT) ?? "";
      const version = textOf(item.versionInfo)?.slice(0, LONGEST_TEXT);
      if (project !== undefined && item.SPDXID === project) {
        entries.skip(name, ".", "local", DESCRIBED_PROJECT);
        return { id: item.SPDXID, name, packages: [] };
      }
      const resolved = byNpm ? npmSource(item) : undefined;
      const components = purlsOf(item).map((purl) => ({
        name,
        version,
        purl,
        resolved,
        line: lines.next(JSON.stringify(purl)),
      }));
      const packages = (components.length > 0 ? components : [{ name, version }]).flatMap((component) =>
        addComponent(entries, component),
      );
      return { id: item.SPDXID, name, packages };
    });

    return tracer(() => {
      const byId = new Map(nodes.map((node) => [node.id, node]));
      const edges = dependencyEdges(relationships);
      const dependencies = (id: unknown) => lookUp(byId, edges.get(id) ?? []);
      return {
        workspaces: [[byId.get(project)?.name ?? ".", dependencies(project)]],
        nodes: edges.size > 0 ? byId.values() : [],
        dependencies: (node) => dependencies(node.id),
        name: (node) => node.name,
        packages: (node) => node.packages,
      };
    });
  },
};
