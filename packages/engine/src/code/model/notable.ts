// Which constants could make a finding. The limits spend their budget on these, and never drop one in silence.
import { hostOf, isLoopback } from "../knowledge/hosts.ts";
import { isPrecious, normalizePath, startupPlace } from "../knowledge/paths.ts";
import { secretAt } from "../knowledge/secrets.ts";
import type { Value } from "./value.ts";

export function isSensitivePath(text: string): boolean {
  if (text.includes("\n")) return false;
  const path = normalizePath(text);
  return !!(secretAt(path) ?? startupPlace(path)) || (/^~|\w\w/.test(path) && isPrecious(path));
}

export const isRemote = (text: string): boolean => /^\w+:\/\//.test(text) && !isLoopback(hostOf(text) ?? "localhost");

const COMMAND =
  /\b(?:curl|wget|nc|ncat|iwr|irm|iex|mkfs|xmrig|crontab|whoami|printenv)\s|\|\s{0,9}(?:ba|z)?sh\b|\brm\s+-[a-z-]{0,12}r|\/dev\/tcp\/|\bbase64\s+-/;
const CODE =
  /\b(?:require|__import__)\(.(?:child_process|subprocess|https?|os|fs|net)\b|\bimport (?:os|subprocess|socket)\b|(?<![.\w])(?:fetch|eval|exec|atob)\(/;
/** Base64, hexadecimal, or an address written backwards. */
const ENCODED = /^(?!ABCDEFGH|abcdefgh|01234567)(?=[^\d]*\d)[A-Za-z\d+/]{24,}={0,2}$|\/\/:s?ptth/;
const PATH = /(?<![^\s"'@])(?:~|\/|\$HOME)[^\s"']+/g;

/** Whether running a text, or what it decodes to, could do harm. */
export const mayBePayload = (text: string): boolean =>
  COMMAND.test(text) || CODE.test(text) || ENCODED.test(text) || (text.match(PATH)?.some(isSensitivePath) ?? false);

export const runsText = (ref: string): boolean =>
  /^(?:child_process|subprocess|os\.(?:system|popen)|vm\b|eval$|builtins\.e)/.test(ref);

/** Spares nearly all texts the tests above. */
const MAY_BE_NOTABLE = /[/\\|~(]|^\.| -|^[A-Za-z\d+]{24}|^id_| Data$/;

export function isNotable({ text, ref }: Value): boolean {
  if (!text) return ref !== undefined && (ref === "fetch" || runsText(ref));
  return MAY_BE_NOTABLE.test(text) && (isRemote(text) || mayBePayload(text) || isSensitivePath(text));
}
