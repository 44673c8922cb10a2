import type { Format } from "../format.ts";
import type { Table } from "../syntax/values.ts";
import { childNamed, itemsOf, type XmlNode } from "../syntax/xml.ts";
import { cyclonedx } from "./cyclonedx.ts";

const componentOf = (node: XmlNode): Table => ({
  ...Object.fromEntries(["group", "name", "version", "purl"].map((field) => [field, childNamed(node, field)?.text])),
  type: node.attributes.type,
  "bom-ref": node.attributes["bom-ref"],
  components: componentsOf(node),
});

const componentsOf = (parent: XmlNode): Table[] => itemsOf(parent, "components").map(componentOf);

const edgesOf = ({ attributes, children }: XmlNode): Table[] =>
  children.length === 0
    ? []
    : [{ ref: attributes.ref, dependsOn: children.map((child) => child.attributes.ref) }, ...children.flatMap(edgesOf)];

/** The same model as the JSON form, so it is read as that. */
export const cyclonedxXml: Format<XmlNode> = {
  name: "cyclonedx",
  claims: ({ name }) => name === "bom",

  read(bom, entries, text) {
    const project = childNamed(childNamed(bom, "metadata"), "component");
    const document = {
      specVersion: /cyclonedx\.org\/schema\/bom\/([\d.]+)/.exec(Object.values(bom.attributes).join(" "))?.[1],
      metadata: { component: project && componentOf(project) },
      components: childNamed(bom, "components") && componentsOf(bom),
      dependencies: itemsOf(bom, "dependencies").flatMap(edgesOf),
    };
    return cyclonedx.read(document, entries, text);
  },
};
