// Points every manager at the gate at once, since one may run another.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { readIfPresent } from "@cupel/runtime/data-dir";
import { shownPath } from "../files/paths.ts";
import type { Command } from "./command.ts";
import type { Session } from "./session.ts";
import { npmrcPrefix } from "./set-up.ts";

type Env = NodeJS.ProcessEnv;

const fromEnv = (name: string): string | undefined =>
  Object.entries(process.env).find(([key]) => key.toLowerCase() === name)?.[1];

const userNpmrc = (): string => fromEnv("npm_config_userconfig") ?? join(homedir(), ".npmrc");

/** pnpm and Yarn 1 take a token from a file only, so the user's own settings are copied to one that has it. */
function writeNpmrc(folder: string, { url, run }: Session, { manager }: Command): string {
  const lines = [readIfPresent(userNpmrc()) ?? "", `${npmrcPrefix(url)}_authToken=${run.token}`];
  // npm drops the registry's path from some requests.
  lines.push(`//${new URL(url).host}/:_authToken=${run.token}`);
  // Yarn 1 needs this, and npm warns of it.
  if (manager !== "npm" && manager !== "npx") lines.push("always-auth=true");
  const file = join(folder, "npmrc");
  writeFileSync(file, `${lines.join("\n")}\n`, { mode: 0o600 });
  return file;
}

export function environmentFor(session: Session, command: Command): { env: Env; remove(): void } {
  const { url, run } = session;
  const folder = mkdtempSync(join(tmpdir(), "cupel-run-"));
  const registry = `${url}/npm/`;
  const index = `${url.replace("://", `://cupel:${run.token}@`)}/pypi/simple/`;
  const ours: Env = {
    npm_config_registry: registry,
    npm_config_userconfig: writeNpmrc(folder, session, command),
    npm_config_replace_registry_host: "npmjs",
    pnpm_config_registry: registry,
    YARN_REGISTRY: registry,
    YARN_NPM_REGISTRY_SERVER: registry,
    YARN_NPM_AUTH_TOKEN: run.token,
    YARN_NPM_ALWAYS_AUTH: "true",
    ...(url.startsWith("http:") && { YARN_UNSAFE_HTTP_WHITELIST: new URL(url).hostname }),
    BUN_CONFIG_REGISTRY: registry,
    BUN_CONFIG_TOKEN: run.token,
    PIP_INDEX_URL: index,
    UV_INDEX_URL: index,
    // It would win over the other, and `uv add` would write it into pyproject.toml.
    UV_DEFAULT_INDEX: undefined,
  };
  // npm reads its variables in any case.
  const taken = new Set(Object.keys(ours).map((name) => name.toLowerCase()));
  const rest = Object.entries(process.env).filter(([name]) => !taken.has(name.toLowerCase()));
  return {
    env: { ...Object.fromEntries(rest), ...ours },
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}

const NPMRC_SCOPE = /^\s*@[^\s:]+:registry\s*=.*/gm;
const UV_INDEX = /^\s*(?:\[\[(?:tool\.uv\.)?index\]\][^[]*|(?:extra-index-url|find-links)\s*=.*)/gm;
const PIP_INDEX = /^\s*(?:-[if]|--(?:extra-)?index-url|--find-links)[\s=].*/gm;

/** By manager: the files, and the lines in them, that name a source which the environment does not override. */
const SETTINGS: [managers: RegExp, file: string, lines: RegExp][] = [
  [/^(?:p?np[mx]|yarn|bunx?)$/, ".npmrc", NPMRC_SCOPE],
  [/^yarn$/, ".yarnrc", /^\s*"@[^\s:]+:registry".*/gm],
  [/^yarn$/, ".yarnrc.yml", /^\s+npmRegistryServer:.*/gm],
  [/^bunx?$/, "bunfig.toml", /^\[install\.scopes\][^[]*/gm],
  [/^uv$/, "pyproject.toml", UV_INDEX],
  [/^uv$/, "uv.toml", UV_INDEX],
];
const FLAGS = /^--(?:registry|(?:extra-)?index-url|(?:default-)?index|find-links|@\S+:registry(?:=.*)?)$/;
const PYTHON_VARIABLES = /^(?:PIP|UV)_(?:EXTRA_INDEX_URL|INDEX|FIND_LINKS)$/;

/** Where the command is told of a registry other than the gate. */
export function otherSources({ url }: Session, { manager, words, folders }: Command): string[] {
  const isPython = /^(?:uvx?|pip|python)$/.test(manager);
  const places = SETTINGS.filter(([managers]) => managers.test(manager)).flatMap(([, name, lines]) => {
    const files = [...folders.map((folder) => join(folder, name)), ...(name === ".npmrc" ? [userNpmrc()] : [])];
    return files.map((file) => ({ file, lines }));
  });
  const requirements = words.filter((_, at) => isPython && /^(?:-r|--requirements?)$/.test(words[at - 1] ?? ""));
  const named = [...places, ...requirements.map((file) => ({ file, lines: PIP_INDEX }))].filter(({ file, lines }) =>
    readIfPresent(file)
      ?.match(lines)
      ?.some((line) => !line.includes(new URL(url).host)),
  );
  return [
    ...new Set(named.map(({ file }) => shownPath(file))),
    ...words.filter((word) => FLAGS.test(word) || (isPython && word === "-i")).map((word) => word.replace(/=.*/, "")),
    ...Object.keys(process.env).filter((name) => isPython && PYTHON_VARIABLES.test(name) && process.env[name]),
  ];
}
