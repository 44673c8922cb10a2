/** A YAML value and the key that it stands under. Every scalar is text, and repeated keys are all kept. */
export interface YamlNode {
  /** Empty for a document and for an item of a list. */
  readonly key: string;
  readonly line: number;
  /** Undefined for a collection and for an absent value. */
  readonly text: string | undefined;
  readonly children: readonly YamlNode[];
  /** The last child with this key. */
  get(key: string): YamlNode | undefined;
  /** That child's value as it is written, if it shares a line with a plain key. It spares building the nodes. */
  written?(key: string): string | undefined;
  /** The lines under the key, if the entry has the shape that its section's `Folds` give. */
  readonly folded?: string;
}

const NO_CHILDREN: readonly YamlNode[] = [];

export class PlainNode implements YamlNode {
  constructor(
    readonly key: string,
    readonly line: number,
    readonly text: string | undefined,
    readonly children: readonly YamlNode[] = NO_CHILDREN,
  ) {}

  get(key: string): YamlNode | undefined {
    return this.children.findLast((child) => child.key === key);
  }
}

/** The children of every section with one of these keys. */
export function childrenOf(parent: YamlNode, keys: readonly string[]): readonly YamlNode[] {
  const sections = parent.children.filter((section) => keys.includes(section.key));
  return sections.length === 1 && sections[0] ? sections[0].children : sections.flatMap((section) => section.children);
}
