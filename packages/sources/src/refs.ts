// What a `ref` may look like, for each target type. The gateway imports this, so it stays free of the HTTP client.
import { excerpt, invalidRequest, normalizeName } from "@cupel/contract";
import pep440 from "@renovatebot/pep440";
import semver from "semver";
import { refusalOf } from "./address-guard.ts";
import type { PackageIdentity } from "./types.ts";

export type * from "./types.ts";

export interface ParsedRef {
  ref: string;
  identity?: PackageIdentity;
}

// Upper case and a few marks are no longer accepted for new packages, but old ones have them.
const NPM_NAME = /^(?:@[\w~!*'()-][\w.~!*'()-]*\/[\w.~!*'()-]+|[a-z\d~!*'()-][\w.~!*'()-]*)$/i;
const NPM_TAG = /^[\w][\w.~-]*$/;
const PYPI_NAME = /^[a-z\d](?:[\w.-]*[a-z\d])?$/i;
const OWNED_NAME = /^([a-z\d][\w.-]{0,99})\/([\w.-]{1,100})$/i;
const SKILL_VERSION = /^[a-z\d][\w.+-]{0,99}$/i;
/** What git-check-ref-format forbids. */
const BAD_GIT_REF = /[\p{Cc}\p{Cs}\s~^:?*[\\]|\.\.|@\{|\/\/|^[/.]|\/\.|[/.]$|\.lock$/u;
const LONGEST_REF = 512;

const isDots = (name: string): boolean => /(?:^|\/)\.{1,2}$/.test(name);

const malformed = (ref: string, shape: string) => invalidRequest(`The ref "${excerpt(ref)}" is malformed. ${shape}`);

/** Splits at the first `separator` that does not start the text, as a scope's `@` does. */
export function splitRef(ref: string, separator: string): [name: string, version?: string] {
  const at = ref.indexOf(separator, 1);
  return at < 0 ? [ref] : [ref.slice(0, at), ref.slice(at + separator.length)];
}

function parseNpm(ref: string): ParsedRef {
  const [name, wanted] = splitRef(ref, "@");
  if (name.length > 214 || !NPM_NAME.test(name) || isDots(name)) {
    throw malformed(ref, "Write <package>@<version>, such as left-pad@1.3.0 or @scope/name@2.0.0.");
  }
  const unpinned: PackageIdentity = { ecosystem: "npm", name, pinned: false };
  if (wanted === undefined) return { ref, identity: unpinned };
  const version = semver.clean(wanted, { loose: true });
  if (version) return { ref: `${name}@${version}`, identity: { ...unpinned, version, pinned: true } };
  if (NPM_TAG.test(wanted) && !semver.validRange(wanted)) return { ref, identity: unpinned };
  throw malformed(ref, "After the @ comes an exact version or a dist-tag, not a range, a path or a URL.");
}

function parsePypi(ref: string): ParsedRef {
  const [spelled, wanted] = splitRef(ref, "==");
  const version = wanted === undefined ? undefined : pep440.clean(wanted.trim());
  if (!PYPI_NAME.test(spelled.trim()) || version === null) {
    throw malformed(ref, "Write <name>==<version> with an exact version, such as requests==2.32.3.");
  }
  const name = normalizeName("PyPI", spelled.trim());
  if (version === undefined) return { ref: name, identity: { ecosystem: "PyPI", name, pinned: false } };
  return { ref: `${name}==${version}`, identity: { ecosystem: "PyPI", name, version, pinned: true } };
}

function parseGithub(ref: string): ParsedRef {
  const [spelled, revision] = splitRef(ref, "@");
  const repository = spelled.replace(/(?:\.git)+$/, "");
  if (!OWNED_NAME.test(repository) || isDots(repository) || revision === "" || BAD_GIT_REF.test(revision ?? "")) {
    throw malformed(ref, "Write <owner>/<repo>, or <owner>/<repo>@<branch, tag or commit>.");
  }
  return { ref: revision ? `${repository}@${revision}` : repository };
}

function parseClawhub(ref: string): ParsedRef {
  const [spelled, version] = splitRef(ref, "@");
  const skill = spelled.replace(/^@/, "");
  if (!OWNED_NAME.test(skill) || isDots(skill) || (version !== undefined && !SKILL_VERSION.test(version))) {
    throw malformed(ref, "Write <owner>/<slug>@<version>.");
  }
  return { ref: version ? `${skill}@${version}` : skill };
}

/** The URL is never quoted back, since it may hold a secret. */
function parseUrl(ref: string, egressAllow: readonly string[]): ParsedRef {
  if (/\p{Cc}/u.test(ref) || !URL.canParse(ref)) throw invalidRequest("The ref is not a URL. Give a full https URL.");
  const url = new URL(ref);
  const refusal = refusalOf(url, egressAllow);
  if (refusal) throw invalidRequest(`The ref is refused: ${refusal}.`);
  url.hash = "";
  return { ref: url.href };
}

/** The package in a ref that may have a version which no scan could ask for: a range, or one from before PEP 440. */
export function identityIn(type: "npm_package" | "pypi_package", ref: string): PackageIdentity | undefined {
  try {
    return parseRef(type, ref, []).identity;
  } catch {
    const [name, version] = splitRef(ref, type === "npm_package" ? "@" : "==");
    const { identity } = parseRef(type, name, []);
    return identity && type === "pypi_package" ? { ...identity, version, pinned: true } : identity;
  }
}

const NAME_PARSERS = new Map([
  ["npm_package", parseNpm],
  ["pypi_package", parsePypi],
  ["github_repo", parseGithub],
  ["clawhub_skill", parseClawhub],
]);

/** Normalises a ref and names the package that it asks for. Throws a 400 for one that is malformed or refused. */
export function parseRef(type: string, ref: string, egressAllow: readonly string[]): ParsedRef {
  if (type === "raw_url" || type === "mcp_server") return parseUrl(ref.trim(), egressAllow);
  const parse = NAME_PARSERS.get(type);
  if (!parse) throw invalidRequest(`A target of type "${excerpt(type)}" has no ref to fetch.`);
  if (ref.length > LONGEST_REF) throw malformed(ref, `It may have at most ${LONGEST_REF} characters.`);
  return parse(ref.trim());
}
