// The real package managers, each under its own name in a folder that goes first on the PATH.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const installed = (path) => join(root, "node_modules", path);
const withNode = (path) => [process.execPath, installed(path)];

function outputOf(program, ...args) {
  try {
    return execFileSync(program, args, { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] }).trim();
  } catch {
    return undefined;
  }
}

/** Bun's install script, which we do not run, would only pick the build that the package manager has fetched. */
function findBun() {
  const builds = join(realpathSync(installed("bun")), "../@oven");
  const programs = existsSync(builds) ? readdirSync(builds).map((name) => join(builds, name, "bin/bun")) : [];
  return programs.find((program) => outputOf(program, "--version"));
}

const [python, hasPip] =
  outputOf(
    "python3",
    "-c",
    "import sys, importlib.util as u; print(sys.executable); print(bool(u.find_spec('pip')))",
  )?.split("\n") ?? [];
const uv = python && [join(root, ".cache/uv/bin/uv"), outputOf("which", "uv")].find((path) => path && existsSync(path));
const bun = findBun();

const PROGRAMS = {
  pnpm: withNode("pnpm/bin/pnpm.cjs"),
  yarn: withNode("yarn/bin/yarn.js"),
  "berry/yarn": withNode("@yarnpkg/cli-dist/bin/yarn.js"),
  bun: bun && [bun],
  pip: hasPip === "True" && [python, "-m", "pip"],
  uv: uv && [uv],
  uvx: uv && [uv, "tool", "run"],
};

export const MISSING = ["bun", "pip", "uv"].filter((name) => !PROGRAMS[name]);

export function writeLaunchers(folder) {
  mkdirSync(join(folder, "berry"), { recursive: true });
  for (const [name, line] of Object.entries(PROGRAMS)) {
    const script = line && `#!/bin/sh\nexec ${line.map((word) => `'${word}'`).join(" ")} "$@"\n`;
    if (script) writeFileSync(join(folder, name), script, { mode: 0o755 });
  }
}

/** An empty home and cache. No script runs, and nothing but loopback can be reached. */
export const isolatedEnv = (home, launchers, deadProxy) => ({
  PATH: `${launchers}:${process.env.PATH}`,
  HOME: home,
  ...{ HTTP_PROXY: deadProxy, HTTPS_PROXY: deadProxy, NO_PROXY: "127.0.0.1" },
  ...{ npm_config_ignore_scripts: "true", npm_config_update_notifier: "false", npm_config_fetch_retries: "0" },
  ...{ YARN_ENABLE_SCRIPTS: "0", YARN_ENABLE_TELEMETRY: "0", YARN_NODE_LINKER: "node-modules" },
  ...{ YARN_CACHE_FOLDER: join(home, "yarn"), YARN_ENABLE_IMMUTABLE_INSTALLS: "0" },
  ...{ PIP_CONFIG_FILE: "/dev/null", PIP_DISABLE_PIP_VERSION_CHECK: "1", PIP_ROOT_USER_ACTION: "ignore" },
  ...{ UV_PYTHON: python, UV_PYTHON_DOWNLOADS: "never" },
});
