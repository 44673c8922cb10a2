export type Syntax =
  "json" | "toml" | "yaml" | "yarn" | "requirements" | "go-mod" | "go-sum" | "gemfile" | "xml" | "nothing";

const GO_DIRECTIVE =
  /^(?:(?:module|require|replace|exclude|use)(?:\s*\($|\s+["`]?[\w.][^\s=]*(?:$|\s+(?:v\d|=>|\/\/)))|go\s+1\.\d|toolchain\s+go)/;

/** The first lines that are neither blank nor comments, without trailing comments. */
function firstLines(text: string, count: number, comment = "#"): string[] {
  const lines: string[] = [];
  for (let start = 0; start < text.length && lines.length < count; ) {
    const end = (text.indexOf("\n", start) + 1 || text.length + 1) - 1;
    const line = text.slice(start, end).trim();
    if (line !== "" && !line.startsWith(comment)) lines.push((line.split(/\s#/, 1)[0] ?? "").trimEnd());
    start = end + 1;
  }
  return lines;
}

/** For a project without dependencies, some tools write their header alone. */
function syntaxOfHeader(text: string): Syntax {
  if (text.trimEnd().endsWith("\n# yarn lockfile v1") || text.startsWith("# yarn lockfile v1\n")) return "yarn";
  return text.endsWith("\n") && /^#.*(?:by pip-compile|uv pip compile)/m.test(text.slice(0, 1000))
    ? "requirements"
    : "nothing";
}

/** Tells the syntax from how the content starts. Comments say nothing, as anyone can add or drop one. */
export function detectSyntax(text: string): Syntax {
  const [first, second = ""] = firstLines(text, 2);
  if (first === undefined) return syntaxOfHeader(text);
  if (GO_DIRECTIVE.test(first.startsWith("//") ? (firstLines(text, 1, "//")[0] ?? "") : first)) return "go-mod";
  if (/^\S+\s+v\d\S*\s+h1:/.test(first.slice(0, 1000))) return "go-sum";
  if (/^(?:GEM|GIT|PATH|PLUGIN SOURCE|PLATFORMS|DEPENDENCIES)$/.test(first)) return "gemfile";
  if (/^(?:\{|\/[/*]|\[\s*(?:["{\]]|\[\s*\[|$))/.test(first)) return "json";
  if (/^(?:\[|[\w"'.-]+\s*=(?!=))/.test(first)) return "toml";
  if (first.startsWith("<")) return "xml";
  if (/^(?:---|%YAML)/.test(first)) return "yaml";
  if (first.startsWith("-") || !/:(?:\s|$)/.test(first)) return "requirements";
  return first.endsWith(":") && /^"?\w+"?[ \t]+[^:\s]/.test(second) ? "yarn" : "yaml";
}
