// What to do about a listed package. The service's reply and the command's report share it.
import type { LockfileFormat, MaliciousPackage } from "@cupel/contract";

export type Hit = Pick<
  MaliciousPackage,
  "ecosystem" | "name" | "version" | "via" | "workspace" | "nearest_unlisted" | "unlisted_between" | "every_version"
>;

export const ROTATE_SECRETS =
  "If it was installed, rotate every secret that the machine or the CI job could read, and install afresh without caches.";

/** Stands in a command for a version that the reader has to choose. */
const TO_CHOOSE = "VERSION";

/** The versions to move to, in the syntax of a package manager. */
function wanted({ nearest_unlisted: exact, unlisted_between: range }: Hit, equals: string, and: string): string {
  if (exact || !range) return equals + (exact ?? TO_CHOOSE);
  return [...(range.above ? [`>${range.above}`] : []), `<${range.below}`].join(and);
}

const npmEntry = (key: string, hit: Hit): string => `{ ${JSON.stringify(key)}: "${wanted(hit, "", " ")}" }`;
const pypiRequirement = (hit: Hit): string => hit.name + wanted(hit, "==", ",");
const parentPath = ({ via = [], name }: Hit): string => (via.length > 1 ? `${via.at(-2)}/${name}` : name);
const exactly = (hit: Hit): string => hit.nearest_unlisted ?? TO_CHOOSE;
const goGet = (hit: Hit): string => `Run: go get ${hit.name}@${exactly(hit).replace(/^(?=\d)/, "v")}`;
const constraint = (hit: Hit): string => `Add to your constraints: ${pypiRequirement(hit)}`;

/** A list or an SBOM does not say which package manager installs it. */
const OVERRIDES: Record<LockfileFormat, ((hit: Hit) => string) | undefined> = {
  "package-lock": (hit) => `Add to package.json: "overrides": ${npmEntry(`${hit.name}@${hit.version}`, hit)}`,
  pnpm: (hit) => `Add to pnpm-workspace.yaml: overrides: ${npmEntry(`${hit.name}@${hit.version}`, hit)}`,
  "yarn-v1": (hit) => `Add to package.json: "resolutions": ${npmEntry(`**/${parentPath(hit)}`, hit)}`,
  "yarn-berry": (hit) => `Add to package.json: "resolutions": ${npmEntry(parentPath(hit), hit)}`,
  bun: (hit) => `Add to package.json: "overrides": ${npmEntry(hit.name, hit)}`,
  deno: undefined,
  uv: (hit) => `Add under [tool.uv] in pyproject.toml: constraint-dependencies = ["${pypiRequirement(hit)}"]`,
  poetry: (hit) => `Run: poetry add '${pypiRequirement(hit)}'`,
  pdm: (hit) =>
    `Add under [tool.pdm.resolution.overrides] in pyproject.toml: "${hit.name}" = "${wanted(hit, "==", ",")}"`,
  pipfile: (hit) => `Run: pipenv install '${pypiRequirement(hit)}'`,
  pylock: constraint,
  requirements: constraint,
  cargo: (hit) => `Run: cargo update ${hit.name}@${hit.version} --precise ${exactly(hit)}`,
  "go-mod": goGet,
  "go-sum": goGet,
  gemfile: (hit) => `Add to the Gemfile: gem "${hit.name}", "${wanted(hit, "", '", "')}"`,
  nuget: (hit) => `Add to the project file: <PackageReference Include="${hit.name}" Version="[${exactly(hit)}]" />`,
  cyclonedx: undefined,
  spdx: undefined,
  packages: undefined,
};

function whatToChange({ name, via = [], workspace, every_version: isHopeless }: Hit): string {
  const where = workspace && workspace !== "." ? ` in ${workspace}` : "";
  if (via.length > 1) return `Update or remove ${via[0]}${where}, the direct dependency that brings it in.`;
  const what = via.length === 1 ? `the direct dependency ${name}${where}` : name;
  return isHopeless ? `Remove ${what}: every version is listed.` : `Move ${what} to a version that is not listed.`;
}

function whereToGo({ nearest_unlisted: exact, unlisted_between: range }: Hit): string | undefined {
  if (exact) return `The nearest version known not to be listed is ${exact}.`;
  return range && `No version ${range.above ? `above ${range.above} and ` : ""}below ${range.below} is listed.`;
}

export function nextSteps(hit: Hit, format: LockfileFormat): string[] {
  // A direct dependency is changed in the manifest, and npm refuses an override that contradicts it.
  const isDirect = hit.via?.length === 1 && hit.ecosystem === "npm";
  const override = hit.every_version || isDirect ? undefined : OVERRIDES[format]?.(hit);
  return [whatToChange(hit), whereToGo(hit), override, ROTATE_SECRETS].filter((step) => step !== undefined);
}
