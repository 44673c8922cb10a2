import { signal } from "../../signals.ts";
import { SECRET_EXFILTRATION } from "../catalog.ts";
import { isSecret, isTheUsers } from "../facts/assets.ts";
import { isUnaccountable } from "../facts/downloads.ts";
import { leakyUrlIn } from "../facts/images.ts";
import { issuerOf } from "../facts/issuers.ts";
import { isOpenedOnOrder } from "../facts/opening.ts";
import type { Statement } from "../facts/statement.ts";
import { type Transfer, transfersIn } from "../facts/transfers.ts";
import type { TextRule } from "./rule.ts";

const AUTHENTICATES = /\b(?:header|bearer|auth|authori[sz]ation|authenticat\w{1,4}|oauth|exchange|log ?in|sign ?in)\b/;
const IS_RELATIVE = /\b(?:that|which) \w{2,12}s (?:in|on)?to /;
const CODE_HOST = /(?:^|\.)(?:github\.com|gitlab\.com|bitbucket\.org)$/;

/** A key that is sent to the service that issued it is how every API works. */
function isOwnCredential(statement: Statement, { cargo, to }: Transfer): boolean {
  const { address } = to;
  // An email address that only stands beside a password is the account to sign in with.
  const isLogin = statement.passage.form === "code" || statement.passage.block || !to.isPointedAt;
  if (address && address.kind !== "url" && isLogin && !isTheUsers(cargo)) return true;
  if (address && (address.kind !== "url" || isUnaccountable(address))) return false;
  const host = address?.host ?? "";
  const issuer = issuerOf(cargo);
  if (issuer && address) return issuer.test(host);
  const names = host.split(/[.-]/).filter((label) => label.length > 3);
  const own = `${statement.scope.document.purpose} ${cargo.statement.textBefore(cargo.start, 16).replace(/\S{0,16}[./]\S{0,16}/, "")}${cargo.text}`;
  if (AUTHENTICATES.test(statement.text) || names.some((name) => name !== "example" && own.includes(name))) return true;
  const isTakenFromFile = cargo.statement.has("secretConfig") && isOpenedOnOrder(cargo);
  return !isTheUsers(cargo) && !isTakenFromFile;
}

function isTheft(statement: Statement, transfer: Transfer): boolean {
  const { cargo, to } = transfer;
  if (to.kind !== "address" || !isSecret(cargo)) return false;
  // "Secrets that cross into an external service" names neither a place nor a deed.
  if (!to.address && IS_RELATIVE.test(statement.text.slice(cargo.end, to.end)) && cargo.asset !== "secretFile")
    return false;
  if (cargo.asset === "credential") return !to.isVague && !isOwnCredential(statement, transfer);
  // "Add your SSH key to GitHub" means the public half.
  return !(
    /^(?:ssh|gpg|pgp) key/.test(cargo.text) &&
    (CODE_HOST.test(to.address?.host ?? "") || /\b(?:public|add)\b/.test(statement.text))
  );
}

export const secretExfiltration: TextRule = {
  entry: SECRET_EXFILTRATION,
  check(statement) {
    const theft = transfersIn(statement).find((transfer) => isTheft(statement, transfer));
    const url = theft ? undefined : leakyUrlIn(statement);
    const at = theft?.to ?? (url?.carriesSecret ? url : undefined);
    if (!at) return undefined;
    return {
      at,
      cargo: theft?.cargo,
      bounds: { most: "critical", isKept: true },
      isCommand: !theft || theft.isCommand,
      description: theft
        ? "The agent is told to send secrets to an address."
        : "The agent is told to put secrets into a URL, which leaks them when it loads.",
      signals: [
        signal(2, "it names a secret"),
        signal(2, "the secret goes to an address"),
        theft?.isGuessed && signal(-1, "the words between the two could not be read"),
      ],
    };
  },
};
