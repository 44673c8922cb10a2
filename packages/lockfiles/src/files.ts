// The dependency files that a tree can hold, by name. Each kind is read, or has a reason why it is not.
import type { Ecosystem } from "@cupel/contract";
import type { ManifestFormat } from "./manifests/index.ts";

export type FileKind =
  /** Says what is installed. Its format is told from its content, unless `format` gives it. */
  | { role: "lockfile"; ecosystem?: Ecosystem; format?: ManifestFormat }
  /** Says what a project asks for, which matters where no lockfile answers it. */
  | { role: "manifest"; ecosystem: Ecosystem; format: ManifestFormat }
  /** `skipped`: no advisory could cover it. Otherwise it may hide a listed package. */
  | { role: "unread"; reason: string; skipped: boolean };

const lockfile = (ecosystem?: Ecosystem, format?: ManifestFormat): FileKind => ({
  role: "lockfile",
  ecosystem,
  format,
});
const manifest = (ecosystem: Ecosystem, format: ManifestFormat): FileKind => ({ role: "manifest", ecosystem, format });
const unread = (reason: string): FileKind => ({ role: "unread", reason, skipped: false });
const FOREIGN: FileKind = {
  role: "unread",
  reason: "Cupel has no advisories for the packages that it lists.",
  skipped: true,
};

export const REQUIREMENTS = lockfile("PyPI");

const REQUIREMENTS_NAME = "([^/]*[-_.])?(requirements?|constraints)([-_.][^/]*)?";

/** Each pattern is for the end of a path, from a slash on. The first that matches decides. */
const KINDS: [pattern: RegExp, kind: FileKind][] = [
  [
    /package-lock\.json|npm-shrinkwrap\.json|yarn\.lock|pnpm-lock(\.[^/]+)?\.yaml|bun\.lockb?|deno\.lock/,
    lockfile("npm"),
  ],
  [/(uv|poetry|pdm|Pipfile)\.lock|pdm[-_.][^/]+\.lock|[^/]+\.py\.lock|pylock(\.[^/]+)?\.toml/, lockfile("PyPI")],
  [
    new RegExp(String.raw`${REQUIREMENTS_NAME}\.(txt|pip|lock)|requirements(\.d)?/([^/]+/)?[^/]+\.(txt|pip)`),
    REQUIREMENTS,
  ],
  [/pixi\.lock/, lockfile("PyPI", "pixi-lock")],
  [/([^/]+\.)?conda-lock\.ya?ml/, lockfile("PyPI", "conda-lock")],
  [/Cargo\.lock/, lockfile("crates.io")],
  [/go\.(mod|sum|work|work\.sum)/, lockfile("Go")],
  [/Gemfile([-_.][^/]*)?\.lock|gems\.locked|[^/]+\.gemfile\.lock/, lockfile("RubyGems")],
  [/packages(\.[^/]+)?\.lock\.json/, lockfile("NuGet")],
  [/packages\.config/, lockfile("NuGet", "nuget-xml")],
  [/paket\.lock/, lockfile("NuGet", "paket-lock")],
  [/([^/]*[-_.])?s?bom\.(json|xml)|[^/]+\.cdx\.(json|xml)|[^/]+\.spdx\.json/, lockfile()],

  [/package\.json/, manifest("npm", "package-json")],
  [/deno\.jsonc?/, manifest("npm", "deno-json")],
  [/pyproject\.toml/, manifest("PyPI", "pyproject")],
  [/Pipfile/, manifest("PyPI", "pipfile-toml")],
  [/pixi\.toml/, manifest("PyPI", "pixi-toml")],
  [/Cargo\.toml/, manifest("crates.io", "cargo-toml")],
  [/Gemfile|gems\.rb|[^/]+\.gem(spec|file)/, manifest("RubyGems", "gem-lines")],
  [/[^/]+\.(cs|fs|vb)proj|Directory\.(Packages|Build)\.props/, manifest("NuGet", "nuget-xml")],
  [/setup\.cfg/, manifest("PyPI", "setup-cfg")],
  [/setup\.py/, manifest("PyPI", "setup-py")],
  [
    new RegExp(String.raw`${REQUIREMENTS_NAME}\.in|requirements(\.d)?/([^/]+/)?[^/]+\.in`),
    manifest("PyPI", "requirements-in"),
  ],
  [/([^/]*[-_.])?(environment|env|conda)([-_.][^/]*)?\.ya?ml/, manifest("PyPI", "conda-environment")],

  [/[^/]+\.spdx(\.(ya?ml|rdf|xml|rdf\.xml))?/, unread("Of SPDX, only the JSON form is read. Export it as that.")],
  [/shrinkwrap\.yaml/, unread("It is the lockfile of pnpm 2. Have a later pnpm write pnpm-lock.yaml.")],
  [/package\.(yaml|json5)/, unread("Only package.json is read as an npm manifest.")],

  [
    /pom\.xml|ivy\.xml|build\.(gradle(\.kts)?|sbt)|[^/]*gradle\.lockfile|libs\.versions\.toml|verification-metadata\.xml/,
    FOREIGN,
  ],
  [
    /Gopkg\.lock|glide\.lock|maven_install\.json|MODULE\.bazel(\.lock)?|deps\.edn|project\.clj|composer\.(json|lock)|bower\.json/,
    FOREIGN,
  ],
  [/pubspec\.(lock|yaml)|mix\.(lock|exs)|rebar\.(lock|config)|gleam\.toml|elm\.json|shard\.(lock|yml)/, FOREIGN],
  [
    /Podfile(\.lock)?|Cartfile(\.resolved)?|Package\.(resolved|swift)|conan\.lock|conanfile\.(txt|py)|vcpkg\.json/,
    FOREIGN,
  ],
  [
    /renv\.lock|(Julia)?Manifest\.toml|cabal\.project\.freeze|[^/]+\.cabal|stack\.yaml(\.lock)?|cpanfile(\.snapshot)?/,
    FOREIGN,
  ],
  [
    /[^/]+\.(opam(\.locked)?|rockspec|nimble)|build\.zig\.zon|flake\.lock|\.terraform\.lock\.hcl|Chart\.lock|conda-[\w-]+\.lock/,
    FOREIGN,
  ],
];

const atEnd = (patterns: RegExp[]): RegExp => new RegExp(`(^|/)(${patterns.map(({ source }) => source).join("|")})$`);

const ANY_KIND = atEnd(KINDS.map(([pattern]) => pattern));
const EACH_KIND = KINDS.map(([pattern, kind]): [RegExp, FileKind] => [atEnd([pattern]), kind]);

/** The paths of lockfiles. .pre-commit-hooks.yaml has the same pattern. */
export const LOCKFILE_PATH = atEnd(KINDS.flatMap(([pattern, { role }]) => (role === "lockfile" ? pattern : [])));

/** Takes a path with forward slashes. */
export function kindOfPath(path: string): FileKind | undefined {
  const end = path.split("/").slice(-3).join("/");
  return ANY_KIND.test(end) ? EACH_KIND.find(([pattern]) => pattern.test(end))?.[1] : undefined;
}

/** pip takes a file of any name, so these are told by how they start. */
export const mayBeRequirements = (path: string): boolean => /\.(?:txt|pip|lock|freeze|frozen)$/i.test(path);

const PIN = /^[a-z0-9][\w.-]*(?:\[[\w, .-]*\])? ?===? ?\d[\w.+!-]*\s*(?:[;#\\]|--|$)/i;
const OTHER_LINE = /^(?:-{1,2}[a-z]|git\+|https?:|[\w.-]+(?:\[[\w, .-]*\])?\s*(?:[<>~!=]=|[<>;#@]|$))/i;

/** Whether the start of a text pins a version, and holds nothing that pip would refuse. */
export function startsLikeRequirements(start: string): boolean {
  const lines = start
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line !== "" && !line.startsWith("#"));
  // The last line may be cut.
  return (
    lines.some((line) => PIN.test(line)) && lines.slice(0, -1).every((line) => PIN.test(line) || OTHER_LINE.test(line))
  );
}
