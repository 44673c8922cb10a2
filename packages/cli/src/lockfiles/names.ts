import { withSlashes } from "../files/paths.ts";

/** The paths that are read as lockfiles. .pre-commit-hooks.yaml has the same pattern. */
export const LOCKFILE_PATH =
  /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|yarn\.lock|pnpm-lock\.yaml|(bun|deno|uv|poetry|pdm|Pipfile)\.lock|pylock(\.[^/]+)?\.toml|([^/]*[-_.])?(requirements|constraints)([-_.][^/]*)?\.txt|requirements([-_][^/]*)?\.lock|requirements\/[^/]+\.txt|s?bom\.json|[^/]+\.(cdx|spdx)\.json)$/;

const OTHER_ECOSYSTEMS = new Set([
  ...["Cargo.lock", "go.sum", "Gemfile.lock", "composer.lock", "packages.lock.json", "gradle.lockfile"],
  ...["pubspec.lock", "mix.lock", "Podfile.lock", "Package.resolved", "conan.lock", "renv.lock"],
]);

export const isLockfile = (path: string): boolean => LOCKFILE_PATH.test(withSlashes(path));

export const isForeignLockfile = (name: string): boolean => OTHER_ECOSYSTEMS.has(name);
