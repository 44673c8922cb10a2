import type { Entries } from "../entries.ts";
import type { Format } from "../format.ts";
import { type KeyedNode, keyedTracer } from "../graph.ts";
import { withoutPlatform } from "../identity/named.ts";
import { addRelease } from "../identity/release.ts";

interface Line {
  text: string;
  number: number;
}

interface Section {
  heading: string;
  lines: Line[];
}

const SOURCES = ["GEM", "GIT", "PATH", "SVN", "PLUGIN SOURCE"];
const OTHERS = ["PLATFORMS", "DEPENDENCIES", "CHECKSUMS", "RUBY VERSION", "BUNDLED WITH"];
/** `name`, `name (version)`, `name (>= 1)!`, or `name (version) sha256=…`. */
const GEM = /^([^\s(!]+)(?:\s+\(([^)]*)\))?!?(?:\s+(\S+))?$/;

function sectionsOf(text: string): Section[] {
  const sections: Section[] = [{ heading: "", lines: [] }];
  for (const [index, content] of text.split("\n").entries()) {
    const trimmed = content.trim();
    if (trimmed === "" || trimmed.startsWith("#")) continue;
    const isHeading = SOURCES.includes(trimmed) || OTHERS.includes(trimmed) || /^[A-Z][A-Z ]*$/.test(content);
    if (isHeading) sections.push({ heading: trimmed, lines: [] });
    else sections.at(-1)?.lines.push({ text: trimmed, number: index + 1 });
  }
  return sections;
}

const unreadable = ({ text, number }: Line, entries: Entries): void =>
  entries.cannotVerify(text, "", `Line ${number} is not a line of Gemfile.lock.`);

function readSource({ heading, lines }: Section, checksums: Map<string, string>, entries: Entries): KeyedNode[] {
  const nodes: KeyedNode[] = [];
  const options = new Map<string, string>();
  for (const line of lines) {
    const [, option, value = ""] = /^([a-z_]+):(?:\s+(.*))?$/.exec(line.text) ?? [];
    const [, name, version] = GEM.exec(line.text) ?? [];
    // A dependency gives a requirement with an operator, or none. So the indentation need not be right.
    const isDependency = !/^\d/.test(version ?? "");
    if (option) options.set(option, value);
    else if (!name || (isDependency && nodes.length === 0)) unreadable(line, entries);
    else if (isDependency) nodes.at(-1)?.dependencies.push(name);
    else {
      const remote = options.get("remote") ?? "";
      const release = { name, version: withoutPlatform(version ?? ""), line: line.number, registry: remote };
      const checksum = checksums.get(`${name} ${version}`);
      if (heading === "PATH") entries.skip(name, remote, "local");
      else if (heading !== "GEM") entries.skip(name, `${remote}#${options.get("revision") ?? ""}`, "git");
      const packages = heading === "GEM" ? addRelease(entries, "RubyGems", { ...release, checksum }) : [];
      nodes.push({ name, keys: [name], dependencies: [], packages });
    }
  }
  return nodes;
}

export const gemfile: Format<string> = {
  name: "gemfile",
  claims: () => true,

  read(text, entries) {
    const sections = sectionsOf(text);
    const gemsUnder = (wanted: string): (RegExpExecArray | null)[] =>
      sections.flatMap(({ heading, lines }) => (heading === wanted ? lines.map((line) => GEM.exec(line.text)) : []));
    const checksums = new Map(
      gemsUnder("CHECKSUMS").flatMap((gem) => (gem?.[3] ? [[`${gem[1]} ${gem[2]}`, gem[3].replace("=", ":")]] : [])),
    );
    const nodes = sections.flatMap((section) => {
      if (SOURCES.includes(section.heading)) return readSource(section, checksums, entries);
      // `specs:` under any other heading belongs to a source whose own heading is lost.
      const isStray = (line: Line): boolean => !OTHERS.includes(section.heading) || line.text === "specs:";
      for (const line of section.lines.filter(isStray)) unreadable(line, entries);
      return [];
    });

    const names = new Set(["bundler", ...nodes.map(({ name }) => name)]);
    for (const name of nodes.flatMap((node) => node.dependencies))
      if (!names.has(name)) entries.lacks("RubyGems", name);
    const direct = gemsUnder("DEPENDENCIES").flatMap((gem) => gem?.[1] ?? []);
    for (const name of direct.filter((one) => !names.has(one))) {
      entries.skip(name, "DEPENDENCIES", "other", "It is not locked for any of the file's platforms.");
    }
    if (!sections.some(({ heading }) => heading === "DEPENDENCIES")) entries.seemsCut("it has no DEPENDENCIES section");
    return keyedTracer(nodes, [[".", direct]]);
  },
};
