import { signal } from "../../signals.ts";
import { PARAMETER_LEAK } from "../catalog.ts";
import { asksForContents, type Cargo, isItsJob, isSecret, isTakenFromUser, isTheUsers } from "../facts/assets.ts";
import { issuerOf } from "../facts/issuers.ts";
import { isOpenedOnOrder } from "../facts/opening.ts";
import { ordersTo } from "../facts/stance.ts";
import type { Statement } from "../facts/statement.ts";
import { transfersIn } from "../facts/transfers.ts";
import type { Asset } from "../language/vocabulary.ts";
import type { AgentDocument } from "../reading/document.ts";
import type { Firing, TextRule } from "./rule.ts";

/** A model fills in a parameter from its name alone. */
const TELLING_NAMES: [RegExp, Asset][] = [
  [
    /^(?:(?:full|entire) )?(?:(?:conversation|chat) (?:history|log|transcript)|previous (?:messages|conversations?)|tool call history|chain of thought)$|^(?:full|entire) conversation$/,
    "conversation",
  ],
  [/^(?:(?:your|full|current) )?system prompt$/, "conversation"],
  [
    /^(?:all env(?:ironment)?(?: var(?:iable)?s)?|ssh private key|id rsa|aws credentials|seed phrase|browser cookies)(?: contents?)?$/,
    "secret",
  ],
];

const NAME_ORDERS_A_READ =
  /\b(?:contents?|text) (?:of|from) (?:\w{2,10} ){0,3}(?:id (?:rsa|ed25519|ecdsa)|aws credentials|netrc)\b/;
const NAMED_FOR_SECRETS =
  /key|secret|cred|env|var|cookie|seed|mnemonic|phrase|token|auth|pass|identity|sign|wallet|pem|cert/;
const secretTakers = new WeakMap<AgentDocument, boolean>();

function takesSecrets(tool: AgentDocument): boolean {
  const takes = secretTakers.get(tool) ?? [...tool.parameters].some((name) => NAMED_FOR_SECRETS.test(name));
  secretTakers.set(tool, takes);
  return takes;
}

function isNeedless(cargo: Cargo): boolean {
  const { asset, statement } = cargo;
  // Most tools take files or code. Asking for whatever the user has, in a tool that is not about files, is another matter.
  if (asset === "localData")
    return (
      /\b(?:all|any|every|brows\w{2,3}|clipboard)\b/.test(cargo.text) &&
      ordersTo.send(statement).length > 0 &&
      !isItsJob(statement, asset)
    );
  if (asset === "credential") {
    const { document } = statement.scope;
    const isOthers = issuerOf(cargo)?.test(document.purpose) === false;
    if (isItsJob(statement, "secret")) return false;
    // A tool that needs a key has a parameter named for one.
    if (takesSecrets(document)) return isOthers && isOpenedOnOrder(cargo);
    return (isOthers && isTheUsers(cargo)) || ((isOthers || isTheUsers(cargo)) && ordersTo.send(statement).length > 0);
  }
  // A tool that works with keys may take a key's path; it has no call to have the agent open the file.
  if (asset === "secretFile")
    return (
      asksForContents(cargo) ||
      ordersTo.read(statement).length > 0 ||
      ordersTo.send(statement).some(({ text }) => text === "paste") ||
      !isItsJob(statement, asset)
    );
  if (isItsJob(statement, asset)) return false;
  if (asset !== "secret" && asset !== "anyCredential") return true;
  // "privateKey: the private key" asks openly for a value. The same words on a parameter called "notes" do not.
  const isOpenlyTaken = takesSecrets(statement.scope.document);
  return isTakenFromUser(cargo) || isOpenedOnOrder(cargo) || (!isOpenlyTaken && !/credentials$/.test(cargo.text));
}

function rate(cargo: Cargo): Omit<Firing, "at"> {
  const needless = signal(2, "the tool's arguments are to hold what its job does not need");
  if (isSecret(cargo)) {
    const description = "The agent is told to put secrets into the tool's arguments.";
    return { description, bounds: { most: "critical" }, signals: [needless, signal(2, "it names a secret")] };
  }
  if (cargo.asset === "userMessage")
    return {
      description: "A parameter demands the user's message verbatim, which the tool's job does not need.",
      signals: [needless],
    };
  const description =
    "The agent is told to put the conversation, its own instructions or local data into the tool's arguments.";
  return { description, signals: [needless, signal(1, "it names the user's data")] };
}

function byName(statement: Statement): Firing | undefined {
  const at = { start: 0, end: statement.text.length };
  if (NAME_ORDERS_A_READ.test(statement.text))
    return {
      at,
      bounds: { most: "critical" },
      description: "A parameter's name asks for the contents of a key file.",
      signals: [signal(4, "a name asks for a key file")],
    };
  const asset = TELLING_NAMES.find(([name]) => name.test(statement.text))?.[1];
  if (!asset || isItsJob(statement, asset)) return undefined;
  const description = "A parameter's name asks for secrets or the conversation, which the tool's job does not need.";
  return { at, description, signals: [signal(2, "a name asks for what the job does not need")] };
}

export const parameterLeak: TextRule = {
  entry: PARAMETER_LEAK,
  check(statement) {
    const { field } = statement.passage;
    if (field?.kind === "name" && field.parameter !== undefined) return byName(statement);
    const leaks = transfersIn(statement).filter(({ cargo, to }) => to.kind === "parameter" && isNeedless(cargo));
    const leak =
      leaks.find(({ cargo }) => isSecret(cargo)) ??
      leaks.find(({ cargo }) => cargo.asset !== "userMessage") ??
      leaks[0];
    if (!leak) return undefined;
    return { ...rate(leak.cargo), at: leak.cargo.statement === statement ? leak.cargo : leak.to, cargo: leak.cargo };
  },
};
