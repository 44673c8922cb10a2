/** Far past any real install path. It bounds the work that a hostile one can ask for. */
const LONGEST_PATH = 1024;
const DEEPEST = 32;

/** Node's module resolution: a dependency is the nearest package of its name, going up from the dependent. */
export class NestedFolders<Node> {
  private readonly folders = new Map<string, Map<string, Node>>();

  /** `parent` is the path of the package or workspace that it is installed under, and empty at the top. */
  add(parent: string, name: string, node: Node): void {
    const siblings = this.folders.get(parent) ?? new Map<string, Node>();
    this.folders.set(parent, siblings.set(name, node));
  }

  resolve(from: string, names: string[]): Node[] {
    if (from.length > LONGEST_PATH) return [];
    const paths: string[] = [];
    for (let end = from.length; end > 0 && paths.length < DEEPEST; end = from.lastIndexOf("/", end - 1)) {
      paths.push(from.slice(0, end));
    }
    const visible = [...paths, ""].flatMap((path) => this.folders.get(path) ?? []);
    return names.flatMap((name) => visible.find((folder) => folder.has(name))?.get(name) ?? []);
  }
}
