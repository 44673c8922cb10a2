// What a `ref` may look like, for each target type. The gateway and the fetcher both ask.
import { type CupelError, excerpt, invalidRequest, type PackageIdentity, type ResolvedTarget } from "@cupel/contract";
import { ecosystemOfTarget, refOf, splitRef } from "@cupel/ecosystems";
import { refusalOf } from "@cupel/http/address-guard";

export interface ParsedRef {
  ref: string;
  identity?: PackageIdentity;
}

const OWNED_NAME = /^([a-z\d][\w.-]{0,99})\/([\w.-]{1,100})$/i;
const SKILL_VERSION = /^[a-z\d][\w.+-]{0,99}$/i;
/** What git-check-ref-format forbids. */
const BAD_GIT_REF = /[\p{Cc}\p{Cs}\s~^:?*[\\]|\.\.|@\{|\/\/|^[/.]|\/\.|[/.]$|\.lock$/u;
const LONGEST_REF = 512;

const isDots = (name: string): boolean => /(?:^|\/)\.{1,2}$/.test(name);

const malformed = (ref: string, shape: string): CupelError =>
  invalidRequest(`The ref "${excerpt(ref)}" is malformed. ${shape}`);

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

const NAME_PARSERS = new Map([
  ["github_repo", parseGithub],
  ["clawhub_skill", parseClawhub],
]);

function packageParser(type: string): ((ref: string) => ParsedRef) | undefined {
  const ecosystem = ecosystemOfTarget(type);
  if (!ecosystem) return undefined;
  return (ref) => {
    const release = ecosystem.readRef(ref);
    if ("fault" in release) throw malformed(ref, release.fault);
    const { name, version, tag } = release;
    const identity = { ecosystem: ecosystem.name, name, ...(version && { version }), pinned: version !== undefined };
    return { ref: refOf(ecosystem.name, name, version ?? tag), identity };
  };
}

/** Normalises a ref and names the package that it asks for. Throws a 400 for one that is malformed or refused. */
export function parseRef(type: string, ref: string, egressAllow: readonly string[]): ParsedRef {
  if (type === "raw_url" || type === "mcp_server") return parseUrl(ref.trim(), egressAllow);
  const parse = NAME_PARSERS.get(type) ?? packageParser(type);
  if (!parse) throw invalidRequest(`A target of type "${excerpt(type)}" has no ref to fetch.`);
  if (ref.length > LONGEST_REF) throw malformed(ref, `It may have at most ${LONGEST_REF} characters.`);
  return parse(ref.trim());
}

/**
 * The package behind a target, also where its version is one that no scan could ask for: a range, or one from before
 * the ecosystem's version scheme.
 */
export function packageBehind({ type, ref }: ResolvedTarget): PackageIdentity | undefined {
  const ecosystem = ecosystemOfTarget(type);
  if (!ecosystem || !ref) return undefined;
  try {
    return parseRef(type, ref, []).identity;
  } catch {
    const [name, version] = splitRef(ref, ecosystem.separator);
    const { identity } = parseRef(type, name, []);
    return identity && !ecosystem.refsTakeRanges ? { ...identity, version, pinned: true } : identity;
  }
}
