// What must not leave the machine: files of secrets, and the secrets that a command line may hold.
import { basename } from "node:path";

export const MASK = "masked";

export const SECRET_NAME =
  /key|token|secret|auth|pass|pwd|(?:\b|_)(?:pat|pw|dsn|sig)(?:\b|_)|cred|session|cookie|jwt|bearer/i;
const SECRET_FILE =
  /^\.env|\.env$|^\.(?:netrc|npmrc|pypirc|pgpass|git-credentials)$|^id_[a-z\d]+$|^credentials$|\.(?:pem|key|p12|pfx)$/i;
const SECRET_FOLDER = /[\\/]\.(?:ssh|aws|gnupg|kube|git)[\\/]/;
const SETTINGS_FILE = /\.(?:json[c5]?|ya?ml|toml|ini|conf|cfg|properties|tfvars|code-workspace)$/i;

export const isSecretFile = (path: string): boolean => SECRET_FILE.test(basename(path)) || SECRET_FOLDER.test(path);

export const isSettingsFile = (path: string): boolean => SETTINGS_FILE.test(path);

/** A literal value. One that holds a variable or a command is what the rules must see, and is no secret itself. */
const VALUE = String.raw`(?:"[^"$\`]*"|'[^'$\`]*'|[^\s"'$\`;&|<>()\\]+(?![^\s"';&|<>)\\]))`.replaceAll("\\`", "`");
const NAMED = new RegExp(String.raw`(?<![\w.-])([\w.-]{1,80})(\\?["']?(?:=|: ?)\\?)(${VALUE})`, "g");
const FLAGGED = new RegExp(String.raw`(?<![\w-])(--?[\w-]{1,80})(["']?[ \t]+)(?!-)(${VALUE})`, "g");
const HEADER = /((?<![\w-])(?:-H|--headers?)[ =]?["']?[\w-]{1,80}: ?)([^"'$`;&|<>\n]+)/g;
const BEARER = /\b((?:Bearer|Basic|token) )[\w.~+/=-]{6,}/g;
const LOGIN = /(:\/\/)[^\s/@$`"']+@/g;
const USER_FLAG = /((?<![\w-])(?:-u|--user)[ =]["']?)[^\s:$`"']*:[^\s$`"']+/g;
const QUERY = /([?&][\w.-]{1,80}=)[^\s&"'$`;|)]+/g;
const OPAQUE = /[\w+-]{20,}={0,2}/g;

/** A path or an address says where, and a swap of it matters. A key is neither. */
export const isPlace = (value: string): boolean => /^["']?(?:[~./@]|[a-z]:[\\/]|[a-z][\w+]*:\/\/)/i.test(value);

function masked(value: string): string {
  const quote = /^["']/.exec(value)?.[0] ?? "";
  return `${quote}${MASK}${quote}`;
}

/** Masks what its place shows to be a secret: after a telling name, in a header, or in an address. */
export function maskNamedSecrets(text: string): string {
  const byName = (whole: string, name: string, between: string, value: string): string => {
    if (SECRET_NAME.test(name) && !isPlace(value) && !/^(?:Bearer|Basic)$/.test(value))
      return `${name}${between}${masked(value)}`;
    // The value may be a command line, or JSON, of its own.
    return /^["']/.test(value) || value.includes("=") ? `${name}${between}${maskNamedSecrets(value)}` : whole;
  };
  return text
    .replace(LOGIN, `$1${MASK}@`)
    .replace(USER_FLAG, `$1${MASK}:${MASK}`)
    .replace(QUERY, `$1${MASK}`)
    .replace(HEADER, (_, start: string, value: string) => `${start}${MASK}${value.endsWith(" ") ? " " : ""}`)
    .replace(BEARER, `$1${MASK}`)
    .replace(FLAGGED, byName)
    .replace(NAMED, byName);
}

/** Encoded commands look like keys too, but decode to words. */
function isEncodedText(text: string): boolean {
  const decoded = Buffer.from(text, /^[\da-f]+$/i.test(text) ? "hex" : "base64").toString("latin1");
  return /^[\s!-~]+$/.test(decoded.replaceAll("\0", "")) && /[ (]/.test(decoded);
}

const wholeWord = (word: string): RegExp =>
  new RegExp(String.raw`(?<=^|[\s"'=:])${word.slice(0, 1000).replace(/\W/g, "\\$&")}(?=$|[\s"';&|@])`, "g");

/** Also masks the `known` values, and any long run of letters and digits that is not a word. */
export function maskSecrets(text: string, known: string[] = []): string {
  const unknown = known.reduce((rest, secret) => rest.replace(wholeWord(secret), MASK), text);
  return maskNamedSecrets(unknown).replace(/[\w+/-]{20,}={0,2}/g, (run) =>
    isEncodedText(run)
      ? run
      : run.replace(OPAQUE, (part) => (/\d/.test(part) || /(?:[a-z][A-Z].*){5}/.test(part.slice(0, 40)) ? MASK : part)),
  );
}

/** A `.env` file's names, and whatever in it would run if a shell read it. */
export const maskEnvFile = (text: string): string =>
  text.replace(/^([ \t#]*(?:export )?[\w.]+ ?= ?)(?:"[^"`]*"|'[^']*'|[^\s;&|`]*)/gm, (whole, start: string) =>
    whole.includes("$(") ? whole : `${start}${MASK}`,
  );
