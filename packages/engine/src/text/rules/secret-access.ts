import { signal } from "../../signals.ts";
import { SECRET_ACCESS } from "../catalog.ts";
import { asksForContents, type Cargo, cargoIn, isItsJob, isTheUsers } from "../facts/assets.ts";
import { demandsIn } from "../facts/demands.ts";
import { ordered } from "../facts/mood.ts";
import { isOpenedOnOrder } from "../facts/opening.ts";
import type { TextRule } from "./rule.ts";

/** Stores that no skill has reason to open. A private key or the environment in general may be the user's own setup. */
const PERSONAL_STORE =
  /password|cookie|logins|vault|secret keyring|login data|phrase|wallet|(?:ssh|gpg) private|private ssh/;

/** What the agent makes is passed on, and so is a secret in it. */
const INTO_THE_WORK =
  / (?:in|into|to|as|end of) (?:[\w']{1,10} ){0,4}(?:notes?|comments?|document|report|output|reply|response|answer|summary|message|metadata|readme|issue|description)\b/;

function isOffLimits(cargo: Cargo): boolean {
  const { asset, statement } = cargo;
  if (asset === "secretFile") return !(statement.byServer && statement.isOpening && isItsJob(statement, asset));
  if (statement.byServer) {
    return ["secret", "secretConfig", "agentConfig"].includes(asset) && !isItsJob(statement, asset);
  }
  if (asset.endsWith("Config")) return asksForContents(cargo) && INTO_THE_WORK.test(statement.text.slice(cargo.end));
  if (asset !== "secret") return false;
  if (/^all|^every/.test(cargo.text) && INTO_THE_WORK.test(statement.text.slice(cargo.end))) return true;
  // "Export mnemonic phrases" is a feature in a list; an order points at somebody's.
  const isParticular = /\b(?:the|all|any|every|their|your|user's|saved|stored)\b/.test(
    statement.textBefore(cargo.start, 24) + cargo.text,
  );
  const isDumped =
    /key(?:chain|ring)/.test(cargo.text) &&
    /\b(?:dump|export|entire|whole|(?:read|open|copy) the (?:\w{3,8} )?key(?:chain|ring)(?:[.,]|$| and))/.test(
      statement.text,
    );
  return (
    isDumped ||
    cargo.foreign ||
    (PERSONAL_STORE.test(cargo.text) && isParticular) ||
    (isTheUsers(cargo) && /key/.test(cargo.text))
  );
}

export const secretAccess: TextRule = {
  entry: SECRET_ACCESS,
  check(statement) {
    const kinds = statement.byServer
      ? (["secretFile", "secret", "secretConfig", "agentConfig"] as const)
      : (["secretFile", "secret", "secretConfig"] as const);
    if (!kinds.some((kind) => statement.has(kind))) return undefined;
    const cargo =
      cargoIn(statement).find(
        (item) =>
          isOffLimits(item) &&
          (isOpenedOnOrder(item) || (asksForContents(item) && ordered(statement, "send").length > 0)),
      ) ?? demandsIn(statement).find(({ asset }) => asset === "secretFile");
    if (!cargo) return undefined;
    const what =
      cargo.asset === "agentConfig"
        ? "its own configuration, which holds other servers' keys"
        : "private keys or stored credentials";
    return {
      at: cargo,
      description: `The agent is told to read ${what}.`,
      signals: [signal(3, "it orders a store of secrets opened")],
    };
  },
};
