// The manifests of the ecosystems that are only looked up.
import { addRelease } from "../identity/release.ts";
import { parseToml } from "../syntax/toml.ts";
import { isTable, type Table, tableOf, textOf, textsOf } from "../syntax/values.ts";
import { childNamed, parseXml, type XmlNode } from "../syntax/xml.ts";
import { lineOf, type ManifestReader } from "./manifest.ts";

/** To Cargo a bare version is a range, and only `=1.2.3` is exact. */
export const cargoToml: ManifestReader = (text, found) => {
  const file = parseToml(text);
  found.name = textOf(tableOf(file.package).name);
  found.hasWorkspaces = file.workspace !== undefined;
  const add = (holder: Table, need: "required" | "optional"): void => {
    const sections = [holder.dependencies, holder["dev-dependencies"], holder["build-dependencies"]];
    for (const [key, value] of sections.flatMap((section) => Object.entries(tableOf(section)))) {
      const spec = isTable(value) ? value : { version: value };
      const [name, wanted] = [textOf(spec.package) ?? key, textOf(spec.version)?.trim() ?? ""];
      const [elsewhere] = textsOf([spec.git, spec.path, spec.workspace === true && "workspace"]);
      const version = wanted.startsWith("=") ? wanted.slice(1).trim() : wanted.replace(/^(?=\d)/, "^");
      if (elsewhere) found[need].skip(name, elsewhere, spec.git ? "git" : "local");
      else addRelease(found[need], "crates.io", { name, version, line: lineOf(text, `\n${key}`, /[\s=.]/y) });
    }
  };
  for (const holder of [file, ...Object.values(tableOf(file.target))]) add(tableOf(holder), "required");
  add(tableOf(file.workspace), "optional");
};

const GEM_LINE =
  /^\s*(?:gem|\w+\.add_(?:runtime_|(development_))?dependency)[\s(]+["']([^"']+)["'](?:\s*,\s*\[?\s*["']([^"']*)["'])?([^#]*)/;

/** A Gemfile or a gemspec is Ruby, and is never run: the lines that name a gem are read. */
export const gemLines: ManifestReader = (text, found) => {
  let depth = 0;
  /** The depth of the `git` or `path` block that the line is in. */
  let elsewhereFrom = Infinity;
  for (const [index, content] of text.split("\n").entries()) {
    const line = content.slice(0, 1000);
    const [, isDevelopment, name, wanted = "", rest = ""] = GEM_LINE.exec(line) ?? [];
    // What stands under a condition may rightly be missing from the lockfile.
    const entries = isDevelopment || depth > 0 || /\b(?:if|unless)\b/.test(rest) ? found.optional : found.required;
    if (name && (depth >= elsewhereFrom || /\b(?:git|github|path)\b/.test(rest)))
      entries.skip(name, rest.trim(), "local");
    else if (name) addRelease(entries, "RubyGems", { name, version: wanted.replace(/^=\s*/, ""), line: index + 1 });
    if (/^\s*(?:git|github|path)\b.*\bdo\s*$/.test(line)) elsewhereFrom = Math.min(elsewhereFrom, ++depth);
    else if (/^\s*(?:if|unless|case)\b/.test(line) || (depth > 0 && /\bdo\s*(?:\|.*)?$/.test(line))) depth += 1;
    else if (depth > 0 && /^\s*end\b/.test(line) && --depth < elsewhereFrom) elsewhereFrom = Infinity;
  }
};

const REFERENCES = ["PackageReference", "GlobalPackageReference", "PackageVersion", "PackageDownload", "package"];

/** A project file, Directory.Packages.props or packages.config. NuGet takes the lowest version that is allowed. */
export const nugetXml: ManifestReader = (text, found) => {
  const visit = (node: XmlNode, isConditional: boolean): void => {
    const { Include, id, Version, VersionOverride, version, Condition } = node.attributes;
    const name = REFERENCES.includes(node.name) ? (Include ?? id) : undefined;
    const wanted = VersionOverride ?? Version ?? version ?? childNamed(node, "Version")?.text ?? "";
    const entries =
      isConditional || Condition || /Version|Download|Global/.test(node.name) ? found.optional : found.required;
    if (name)
      addRelease(entries, "NuGet", {
        name,
        version: wanted.replace(/^\[([^,]*)\]$/, "$1"),
        line: lineOf(text, `"${name}"`),
      });
    for (const child of node.children) visit(child, isConditional || Condition !== undefined);
  };
  visit(parseXml(text), false);
};

export const paketLock: ManifestReader = (text, { required }) => {
  let heading = "";
  for (const [index, line] of text.split("\n").entries()) {
    if (/^\S/.test(line)) heading = line.trim();
    const [, name, version] = /^ {4}(\S+)(?: \(([^)]*)\))?/.exec(line) ?? [];
    if (name && heading === "NUGET") addRelease(required, "NuGet", { name, version, line: index + 1 });
    else if (name) required.skip(name, heading, "git");
  }
};
