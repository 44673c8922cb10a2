import type { Answer } from "@cupel/http";
import pickManifest from "npm-pick-manifest";
import semver from "semver";
import { z } from "zod";
import type { Choice, Chooser, Requirement } from "../dependencies.ts";
import { maybe } from "../lenient.ts";

const NAME = /^(?:@[\w.~-]{1,100}\/)?[\w~-][\w.~-]{0,213}$/;
const ALIAS = /^npm:(@?[^@]+)(?:@(.*))?$/;
const ranges = maybe(z.record(z.string(), z.string().catch("")));

const Manifest = z.object({
  version: z.string().max(256),
  dependencies: ranges,
  optionalDependencies: ranges,
  peerDependencies: ranges,
  peerDependenciesMeta: maybe(z.record(z.string(), maybe(z.object({ optional: maybe(z.boolean()) })))),
  bundleDependencies: maybe(z.array(z.string())),
  hasInstallScript: maybe(z.boolean()),
  scripts: ranges,
  os: maybe(z.array(z.string())),
});

function choiceOf(name: string, manifest: z.infer<typeof Manifest>): Choice {
  const { dependencies, optionalDependencies = {}, peerDependencies = {}, scripts = {} } = manifest;
  const peers = Object.entries(peerDependencies).filter(([peer]) => !manifest.peerDependenciesMeta?.[peer]?.optional);
  const requires = Object.entries({ ...Object.fromEntries(peers), ...dependencies, ...optionalDependencies })
    .filter(([dependency]) => !manifest.bundleDependencies?.includes(dependency))
    .map(([dependency, range]): Requirement => {
      const [, real, wanted = ""] = ALIAS.exec(range) ?? [];
      const isOptional = Object.hasOwn(optionalDependencies, dependency);
      return { name: real ?? dependency, range: real ? wanted : range, isOptional };
    });
  const runs = manifest.hasInstallScript || ["preinstall", "install", "postinstall"].some((hook) => scripts[hook]);
  return {
    ...{ name, version: manifest.version, requires },
    ...(runs && { runs_at_install: true }),
    ...(manifest.os && { one_platform: true }),
  };
}

/** Chooses as npm does. `packumentOf` is asked once for each name. */
export function npmChooser(packumentOf: (name: string) => Promise<Answer<object>>): Chooser {
  const packuments = new Map<string, Promise<Answer<object>>>();
  return async ({ name, range }) => {
    if (!NAME.test(name) || !(semver.validRange(range, { loose: true }) !== null || /^[\w.-]+$/.test(range))) {
      return { reason: "It comes from a URL, a repository or a path, not from the registry." };
    }
    const asking = packuments.get(name) ?? packumentOf(name);
    packuments.set(name, asking);
    const { status, value: packument } = await asking;
    if (!packument && status !== 404) return { reason: `The registry answered HTTP ${status}.` };
    try {
      return choiceOf(name, Manifest.parse(pickManifest(packument ?? {}, range || "*")));
    } catch {
      // A release that the registry took down may well be listed.
      const version = semver.valid(range);
      return version
        ? { name, version, requires: [] }
        : { reason: "The registry has no version of it that fits.", isMissing: true };
    }
  };
}
