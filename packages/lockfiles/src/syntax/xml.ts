import { createRequire } from "node:module";
import { LIMITS, messageOf } from "@cupel/contract";
import type * as Library from "@rgrove/parse-xml";
import { malformed, tooDeep } from "../refusals.ts";

export interface XmlNode {
  /** Without its namespace prefix. */
  name: string;
  attributes: Record<string, string | undefined>;
  children: XmlNode[];
  /** Empty for an element that holds others. */
  text: string;
}

const load = createRequire(import.meta.url);

/** The library expands no entity of a DTD, and fetches nothing. */
export function parseXml(text: string): XmlNode {
  const { parseXml: parse, XmlElement } = load("@rgrove/parse-xml") as typeof Library;
  const convert = (element: Library.XmlElement, depth: number): XmlNode => {
    if (depth > LIMITS.nesting) throw tooDeep();
    const inner = element.children.filter((child) => child instanceof XmlElement);
    return {
      name: element.name.slice(element.name.indexOf(":") + 1),
      attributes: element.attributes,
      children: inner.map((child) => convert(child, depth + 1)),
      text: inner.length > 0 ? "" : element.text.trim(),
    };
  };
  let root: Library.XmlElement;
  try {
    root = parse(text.trim()).root as Library.XmlElement;
  } catch (error) {
    throw error instanceof RangeError ? tooDeep() : malformed("XML", messageOf(error).split("\n", 1)[0] ?? "");
  }
  return convert(root, 1);
}

export const childNamed = (node: XmlNode | undefined, name: string): XmlNode | undefined =>
  node?.children.find((child) => child.name === name);

/** The children of every section of this name. */
export const itemsOf = (node: XmlNode, section: string): XmlNode[] =>
  node.children.filter(({ name }) => name === section).flatMap(({ children }) => children);
