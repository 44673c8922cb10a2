import type { Format } from "../format.ts";
import { lookUp, tracer } from "../graph.ts";
import { addComponent, DESCRIBED_PROJECT } from "../identity/purl.ts";
import { notALockfile, unknownVersion } from "../refusals.ts";
import { LineFinder } from "../syntax/lines.ts";
import { listSection } from "../syntax/sections.ts";
import { listOf, type Table, tableOf, textOf, textsOf } from "../syntax/values.ts";

const componentsIn = (parent: Table): Table[] =>
  listSection(parent, "components")
    .map(tableOf)
    .flatMap((component) => [component, ...componentsIn(component)]);

const isByNpm = ({ metadata }: Table): boolean =>
  listOf(tableOf(metadata).tools)
    .map(tableOf)
    .some(({ vendor, name }) => vendor === "npm" && name === "cli");

const distributionOf = ({ externalReferences }: Table): string | undefined =>
  textOf(
    listOf(externalReferences)
      .map(tableOf)
      .find(({ type }) => type === "distribution")?.url,
  );

export const cyclonedx: Format<Table> = {
  name: "cyclonedx",
  claims: (bom) => bom.bomFormat === "CycloneDX",

  read(bom, entries, text) {
    if (!/^1\.\d+$/.test(textOf(bom.specVersion) ?? "1.0")) throw unknownVersion("CycloneDX", bom.specVersion, "1.x");
    const project = tableOf(tableOf(bom.metadata).component);
    const components = [...componentsIn(project), ...componentsIn(bom)];
    const [root] = textsOf([project.name, project.purl]);
    if (components.length === 0 && (root === undefined || !bom.components)) {
      throw notALockfile("The SBOM is empty: it lists no components.");
    }
    if (root !== undefined) entries.skip(root, textOf(project.purl) ?? ".", "local", DESCRIBED_PROJECT);

    const byNpm = isByNpm(bom);
    const isXml = /^\s*</.test(text);
    const lines = new LineFinder(text);
    const nodes = components.map((component) => {
      const name = textsOf([component.group, component.name]).filter(Boolean).join("/");
      const purl = textOf(component.purl);
      const line = purl === undefined ? undefined : lines.next(isXml ? `>${purl}<` : JSON.stringify(purl));
      const isFile = component.type === "file" && !purl;
      if (isFile) entries.skip(name, name, "local");
      const resolved = byNpm ? distributionOf(component) : undefined;
      const packages = isFile
        ? []
        : addComponent(entries, { name, version: textOf(component.version), purl, resolved, line });
      return { ref: component["bom-ref"], name, packages };
    });

    const edges = listOf(bom.dependencies).map(tableOf);
    if (edges.length === 0) return undefined;
    return tracer(() => {
      const byRef = new Map(nodes.map((node) => [node.ref, node]));
      const dependsOn = new Map(edges.map((edge) => [edge.ref, listOf(edge.dependsOn)]));
      const dependencies = (ref: unknown) => lookUp(byRef, dependsOn.get(ref) ?? []);
      return {
        workspaces: [[textOf(project.name) ?? ".", dependencies(project["bom-ref"])]],
        nodes: byRef.values(),
        dependencies: (node) => dependencies(node.ref),
        name: (node) => node.name,
        packages: (node) => node.packages,
      };
    });
  },
};
