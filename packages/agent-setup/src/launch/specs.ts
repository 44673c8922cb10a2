// A package specifier as a scan's target. One that is not understood may hold a secret, so it is never quoted.
import pep440 from "@renovatebot/pep440";
import semver from "semver";
import { type Launch, launchOf, unresolved } from "./launch.ts";

const LONGEST_SPEC = 512;
const GITHUB_PREFIX = /^(?:github:|(?:git\+)?(?:https|ssh|git):\/\/(?:[^/@]+@)?github\.com[/:]|git@github\.com:)/;
const REPOSITORY = /^([\w-][\w.-]*\/[\w.-]+?)(?:\.git)?\/?(?:[#@]([\w./-]+))?$/;

const NOT_IN_A_REGISTRY =
  "It installs from a path, a URL or a variable, not from a registry. Try `cupel scan` on that.";

/** The name in a target's ref. */
export const nameOf = (ref: string): string => ref.replace(/(?<=.)(?:@|==).*/, "");

function githubSpec(path: string): Launch {
  const [, repository, revision] = REPOSITORY.exec(path) ?? [];
  if (!repository) return unresolved(NOT_IN_A_REGISTRY);
  const ref = revision ? `${repository}@${revision}` : repository;
  return launchOf({ target: { type: "github_repo", ref }, pinned: /^[0-9a-f]{40}$/.test(revision ?? "") });
}

export function npmSpec(spec: string): Launch {
  if (spec.length > LONGEST_SPEC || /\.(?:tgz|tar|tar\.gz)$/.test(spec)) return unresolved(NOT_IN_A_REGISTRY);
  if (GITHUB_PREFIX.test(spec) || /^[\w-][\w.-]*\//.test(spec)) return githubSpec(spec.replace(GITHUB_PREFIX, ""));
  const [, name, wanted = ""] = /^((?:@[\w.-]+\/)?[a-z\d][\w.-]*|@[\w.-]+\/[\w.-]+)(?:@(.*))?$/i.exec(spec) ?? [];
  if (!name) return unresolved(NOT_IN_A_REGISTRY);
  if (wanted.startsWith("npm:")) return npmSpec(wanted.slice("npm:".length));
  if (GITHUB_PREFIX.test(wanted)) return npmSpec(wanted);

  const target = (ref: string) => ({ type: "npm_package" as const, ref, dependencies: {} });
  const version = semver.clean(wanted, { loose: true });
  if (version) return launchOf({ target: target(`${name}@${version}`), pinned: true });
  if (wanted === "" || wanted === "*") return launchOf({ target: target(name), pinned: false });
  if (semver.validRange(wanted)) {
    return launchOf({ target: target(name), pinned: false, allows: (latest) => semver.satisfies(latest, wanted) });
  }
  return /^\w[\w.-]*$/.test(wanted) ? launchOf({ target: target(spec), pinned: false }) : unresolved(NOT_IN_A_REGISTRY);
}

export function pypiSpec(spec: string): Launch {
  if (spec.length > LONGEST_SPEC) return unresolved(NOT_IN_A_REGISTRY);
  const text = spec.replace(/\s/g, "");
  // A fragment names a subdirectory or an egg; the whole repository is scanned either way.
  if (GITHUB_PREFIX.test(text)) return githubSpec(text.replace(GITHUB_PREFIX, "").split("#", 1)[0] ?? "");
  const [, name, list, wanted = ""] = /^([a-z\d][\w.-]*)(?:\[([\w,.-]*)\])?([@=<>~!].*)?$/i.exec(text) ?? [];
  if (!name || /\.(?:whl|zip|gz|py)$/.test(name)) return unresolved(NOT_IN_A_REGISTRY);
  if (GITHUB_PREFIX.test(wanted.slice(1))) return pypiSpec(wanted.slice(1));

  const dependencies = list ? { extras: list.split(",") } : {};
  const target = (ref: string) => ({ type: "pypi_package" as const, ref, dependencies });
  if (wanted === "" || wanted === "@latest") return launchOf({ target: target(name), pinned: false });
  const version = /^(?:@|===?)(.+)$/.exec(wanted)?.[1];
  if (version && pep440.valid(version)) return launchOf({ target: target(`${name}==${version}`), pinned: true });
  if (!pep440.validRange(wanted)) return unresolved(NOT_IN_A_REGISTRY);
  return launchOf({ target: target(name), pinned: false, allows: (latest) => pep440.satisfies(latest, wanted) });
}
