import { combine, type Launch, launchOf, unresolved } from "./launch.ts";

const VARIABLE = /\$\{|\$[A-Z_]|%[A-Z_]{3,}%|\{\{/;
const SECRET_NAME = /key|token|secret|auth|pass|pwd|sig|cred|session|config|code|jwt|bearer/i;
/** Longer than a word, so it may be a key under any name. */
const OPAQUE = /[\w+/=.-]{20}/;

export const BY_HAND = "Save its tools/list reply, and run `cupel scan mcp:FILE`.";

export const isLoopback = ({ hostname }: URL): boolean => /^(?:localhost|127\.[\d.]+|\[::1\])$/.test(hostname);

/** A remote server's address, without whatever in it looks like a credential. */
export function remoteServer(address: string): Launch {
  if (VARIABLE.test(address.split("?", 1)[0] ?? "")) {
    return unresolved("Its address holds a variable. Run `cupel scan mcp:URL` with the address written out.");
  }
  if (!URL.canParse(address)) return unresolved("Its address is not a URL.");
  const url = new URL(address);
  if (url.protocol === "http:" && isLoopback(url)) {
    return combine([{ localAddresses: [`${url.origin}${url.pathname === "/mcp" ? "/mcp" : ""}`] }]);
  }
  if (url.protocol !== "https:") return unresolved(`Only https servers can be scanned. ${BY_HAND}`);

  const kept = [...url.searchParams].filter(
    ([name, value]) => !SECRET_NAME.test(name) && !OPAQUE.test(name) && !OPAQUE.test(value) && !VARIABLE.test(value),
  );
  const dropsParameters = kept.length < url.searchParams.size;
  const hadCredentials = dropsParameters || url.username !== "" || url.password !== "";
  if (dropsParameters) url.search = new URLSearchParams(kept).toString();
  Object.assign(url, { username: "", password: "", hash: "" });
  return {
    ...launchOf({ target: { type: "mcp_server", ref: url.href }, pinned: true }),
    withheld: hadCredentials ? ["Credentials in its address were not sent; with them it may offer other tools."] : [],
  };
}
