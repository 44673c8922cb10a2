// What kind of program a name stands for.
import { words } from "./launch.ts";
import { programOf } from "./paths.ts";

export const SHELL = /^(?:ba|z|da|k|fi)?sh$/;
export const POWERSHELL = /^(?:powershell|pwsh)$/;
export const PYTHON = /^(?:pythonw?[\d.]*|py|pypy3?)$/;
export const NODE = /^(?:node|nodejs|tsx|ts-node(?:-esm|-dev)?|vite-node|esno|jiti|nodemon|zx|babel-node)$/;
export const OTHER_INTERPRETER = /^(?:ruby|perl|php|lua|osascript)$/;
export const CONTAINER = /^(?:docker|podman|nerdctl|finch)$/;
export const PACKAGE_MANAGER = /^(?:npm|pnpm|yarn|bun)$/;

/** They set something up, and then start the rest of their arguments. Each is a program's or a package's name. */
const WRAPPERS = words(
  "env sudo doas nohup exec command builtin time timeout nice stdbuf setsid xargs caffeinate wsl call start " +
    "dotenv dotenv-cli dotenvx @dotenvx/dotenvx env-cmd envmcp cross-env cross-env-shell op doppler infisical " +
    "aws-vault chamber direnv mise asdf fnm volta nvm devbox flox poetry pipenv pdm hatch rye pixi conda mamba " +
    "micromamba bundle corepack flatpak-spawn",
);

/** Their effect is all in their arguments, which the code rules read. */
const SYSTEM_TOOLS = new Set(
  words(
    ": [ [[ test true false echo printf cat cd pushd popd exit return set unset export read shift wait sleep date " +
      "pwd ls mkdir rmdir rm cp mv ln touch chmod chown tee head tail cut tr sort uniq wc grep egrep rg sed awk jq " +
      "find basename dirname realpath readlink which type hash git curl wget nc ncat socat ssh scp rsync dig " +
      "nslookup base64 xxd openssl tar zip unzip gzip dd mkfifo mktemp crontab kill pkill pgrep ps lsof whoami id " +
      "hostname uname printenv diff stat trap break continue afplay paplay say notify-send open xdg-open tput",
  ),
);

export const isWrapper = (name: string): boolean => WRAPPERS.includes(name);

/** A project can ship a program of its own under any name. */
export const isRelative = (command: string): boolean => /[\\/]/.test(command) && !/^(?:[\\/~]|[a-z]:)/i.test(command);

export const isSystemTool = (command: string): boolean => SYSTEM_TOOLS.has(programOf(command)) && !isRelative(command);

/** Whether a word names a program that starts other code. */
export function isLauncher(word: string): boolean {
  const name = programOf(word);
  const kinds = [SHELL, POWERSHELL, PYTHON, NODE, OTHER_INTERPRETER, CONTAINER, PACKAGE_MANAGER];
  const isKnown = /^(?:npx|pnpx|bunx|uvx?|pipx|deno|cmd)$/.test(name) || kinds.some((kind) => kind.test(name));
  return isKnown && !word.includes("://") && !/^[-@]|=/.test(word);
}
