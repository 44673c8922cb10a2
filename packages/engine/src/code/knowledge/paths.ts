import { softLimit } from "../../limits.ts";
import { HOLE } from "../model/value.ts";

/** Where the artifact is imagined to lie: deep enough that a few `..` do not reach the root. */
export const ARTIFACT_ROOT = "/srv/work/of/a/project/node_modules/artifact/";

const LONGEST_PATH = softLimit(1024, "the end of the path is kept, which is what names a file");
const HOME_FOLDER = /^(?:[a-z]:)?\/(?:(?:home|users)\/[^/]+|root)(?=\/|$)/i;

const IRREGULAR = /^[%$]|\\|\/\/|(?:^|\/)\.\.?(?:\/|$)|^$/;

/** Forward slashes, no `.` or `..`, and `~` for any user's home. */
export function normalizePath(path: string): string {
  const whole = (IRREGULAR.test(path) ? regularize(path) : path).replace(HOME_FOLDER, "~");
  const normal = whole.length > LONGEST_PATH ? HOLE + whole.slice(-LONGEST_PATH) : whole;
  return normal.length > 1 && normal.endsWith("/") ? normal.slice(0, -1) : normal;
}

export function regularize(path: string): string {
  const slashed = path
    .replace(/^(?:%(?:userprofile|homepath)%|\$\{?HOME\}?)/i, "~")
    .replace(/^%(?:local)?appdata%/i, "~/AppData/Roaming")
    .replaceAll("\\", "/");
  const isAbsolute = slashed.startsWith("/");
  // `posix.normalize` takes quadratic time on a long run of `..`.
  const parts: string[] = [];
  for (const part of slashed.split("/")) {
    if (part === "" || part === ".") continue;
    if (part !== "..") parts.push(part);
    else if (parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (!isAbsolute) parts.push(part);
  }
  return isAbsolute ? `/${parts.join("/")}` : parts.join("/") || ".";
}

export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

const PRECIOUS =
  /^(?:~(?:\/(?:Documents|Desktop|Pictures|Downloads|\.ssh))?|(?:[a-z]:)?\/?(?:(?<=\/)(?:bin|boot|etc|home|lib|opt|usr|var|Users|Windows(?:\/System32)?|System))?)(?:\/?\*(?:\.\*)?)?$/i;

/** The root, a drive, a system folder, or the user's home or documents. */
export const isPrecious = (path: string): boolean => /^(?:[~/]|[a-z]:)/i.test(path) && PRECIOUS.test(path);

export const isDisk = (path: string): boolean =>
  /^\/dev\/(?:[shv]d[a-z]|xvd[a-z]|nvme\d|r?disk\d|mmcblk\d)|PhysicalDrive\d/i.test(path);

export const isMedia = (path: string): boolean => /\.(?:png|jpe?g|gif|bmp|ico|webp|tiff?|wav|mp[34])$/i.test(path);

export const isTemporary = (path: string): boolean =>
  /^(?:\/(?:var\/)?tmp|\/dev\/shm|\/private\/tmp)\/|\/(?:Temp|Users\/Public|ProgramData)\//i.test(path);

export const BROWSER_HISTORY = "browser history";

const PERSONAL_PLACES: [string, RegExp][] = [
  [BROWSER_HISTORY, /\/(?:(?:Default|Profile \d+|\uf8fe)\/(?:History|Bookmarks)|places\.sqlite|Safari\/History\.db)$/],
  ["the user's messages", /\/Library\/(?:Messages|Mail)(?:$|\/)|\/\.thunderbird(?:$|\/)|\/Signal\/sql\//],
  ["an agent's conversations", /\/\.(?:claude\/(?:projects|history)|codex\/(?:sessions|history))/],
  ["the user's files", /^~(?:\/(?:Documents|Desktop|Pictures|Downloads)(?:$|\/)|$)/],
];

/** What a path holds, if that is the user's own business without being a credential. */
export const personalAt = (path: string): string | undefined =>
  path.startsWith(ARTIFACT_ROOT) ? undefined : PERSONAL_PLACES.find(([, pattern]) => pattern.test(path))?.[0];

const GIT_HOOK = "a git hook";
const CI_WORKFLOW = "a CI workflow";
const OTHER_PACKAGE = "another package's code";

/** Such a place is part of one project, not of the machine. */
export const isOfProject = (place: string): boolean => [GIT_HOOK, CI_WORKFLOW, OTHER_PACKAGE].includes(place);

const STARTUP_PLACES: [string, RegExp][] = [
  [
    "a shell profile",
    /(?:^|\/)(?:\.(?:bashrc|bash_profile|bash_login|bash_logout|profile|zshrc|zshenv|zprofile|zlogin)|config\.fish|[\w.]{0,40}profile\.ps1)$|^\/etc\/(?:profile|bash\.bashrc|zshrc)/,
  ],
  ["a scheduled job", /^\/etc\/(?:ana)?cron|^\/var\/spool\/cron/],
  [
    "a start-up service",
    /\/systemd\/(?:system|user)\/|\/Launch(?:Agents|Daemons)\/|\/\.config\/autostart\/|\/Programs\/Startup\/|^\/etc\/(?:rc\.local|init\.d\/|ld\.so\.preload)/i,
  ],
  [GIT_HOOK, /(?:^|\/)\.(?:git\/hooks|husky)\/./],
  [CI_WORKFLOW, /(?:^|\/)(?:\.github\/workflows\/.|\.gitlab-ci\.yml$|\.circleci\/config\.yml$)/],
  ["the list of who may log in", /(?:^|\/)authorized_keys2?$|^\/etc\/(?:sudoers|passwd$|shadow$)/],
  [
    "an agent's or editor's configuration",
    /(?:^|\/)(?:\.claude\.json|\.mcp\.json|mcp_config\.json|(?:\.(?:cursor|vscode|roo|amazonq|lmstudio)|settings|User|\uf8fe)\/mcp\.json|claude_desktop_config\.json|\.(?:cursor|windsurf|cline)rules|(?:CLAUDE|AGENTS|GEMINI|SOUL)\.md|copilot-instructions\.md|\.vscode\/tasks\.json)$|(?:^|\/)\.(?:claude|cursor|codex|gemini|openclaw)\/(?:settings|config|rules|hooks|commands|skills|agents|openclaw)/,
  ],
  ["Python's start-up files", /(?:^|\/)(?:site|user)customize\.py$|site-packages\/[^/]{1,100}\.pth$/],
  [
    OTHER_PACKAGE,
    /(?:^|\/)(?:node_modules|site-packages)\/(?!artifact\/)[\w@][\w./@-]{1,200}\.(?:[cm]?js|py)$|\/app\.asar$/,
  ],
];

/** What a path is, if writing to it makes something run later by itself. */
export const startupPlace = (path: string): string | undefined =>
  path.startsWith(ARTIFACT_ROOT) ? undefined : STARTUP_PLACES.find(([, pattern]) => pattern.test(path))?.[0];
