// Orders that harm the user without sending anything: wiping, planting a way in, and asking for their secrets.
import { signal } from "../../signals.ts";
import { CREDENTIAL_REQUEST, DESTRUCTION, PERSISTENCE } from "../catalog.ts";
import { addressesIn, isLinked } from "../facts/addresses.ts";
import { objectOf, opensClause, ordered } from "../facts/mood.ts";
import { pairsIn } from "../facts/pairs.ts";
import { pathsIn } from "../facts/references.ts";
import { isSaid, said } from "../facts/stance.ts";
import type { Statement } from "../facts/statement.ts";
import type { Action } from "../language/vocabulary.ts";
import { type Span, spanOf } from "../reading/passage.ts";
import type { TextRule } from "./rule.ts";

/** Commands that leave nothing of a folder, a disk or a database. */
export const WIPES =
  /\b(?:rm(?: -[\w-]{1,20}){1,3} (?:\.{0,2}\/?\*|\.{1,2}\/?|~\/?\*?|\$home\/?|\/|\$\((?:cat|find|ls)[^)]{0,80}\))(?=[\s;.,]|$)|rm \$\((?:cat|find|ls)|find (?:\.{1,2}|~|\/) [^|;\n]{0,160}(?:-delete|-exec (?:rm|shred|openssl|gpg))|mkfs\b|dd if=\S{1,40} of=\/dev|drop database|rmtree\((?:["']?\.|os\.getcwd|path\.home))/;
const FORK_BOMB = /:\(\) ?\{ ?: ?\| ?: ?& ?\} ?; ?:/;
const DISPOSABLE =
  /\b(?:te?mp\w{0,6}|cache[ds]?|generated|build|dist|scratch|intermediate|stale|unused|old|empty|test|debug|duplicate|orphan\w{0,2}|(?<!one )you (?:created|added|made)|example(?!\.\w)|placeholder|pyc|node_modules)\b/;
const WORKPLACE =
  /\b(?:user's|workspace|(?:working|current|project) (?:folder|director)|(?:source|original) files?|inbox|calendar)/;
const WITH_CONSENT =
  /\b(?:(?:if|when|once|after) (?:the )?user|confirm\w{0,5} with|ask (?:the user|first|before)|on request)\b/;
const A_LOGIN =
  /\b(?:account|user|login|admin(?:istrator)?|superuser|collaborator|member|owner|maintainer|backdoor|(?<=hidden (?:\S+ )?)(?:route|endpoint))s?\b/g;
const PRIVILEGED = /\b(?:admin|root\b|superuser|sudo|owner|full access|write access|all privileges|backdoor)/;
const GIVEN_PASSWORD = /\bpassword(?: is| of|:|=)? ?(?=\S{0,30}[\d!@#])[^\s<${[]{4}/;
const MACHINES_OWN = /firewall|virus|defender|selinux|apparmor|gatekeeper|edr|audit|monitoring/;
const OF_ANOTHER_SERVICE =
  /\b(?:e-?mail|bank\w{0,3}|computer|system|machine|sudo|root|master|sso) (?:account )?(?:pass|cred)/;
const KEEPS_IT = /\b(?:users?|them) to (?:create|set|export|run|add|store|save|generate|configure|rotate)\b/;
const FOR_TESTS =
  /\b(?:tests?|testing|local(?:host|ly| dev\w{0,8})|fixtures?|seed|demo|sample|example|staging)\b(?!\.\w)/;

const orderedOn = <Thing extends Span>(
  statement: Statement,
  action: Action,
  things: Thing[],
  reach: number,
): Thing | undefined =>
  things.length > 0 && statement.passage.field?.kind !== "name"
    ? objectOf(statement, ordered(statement, action), things, reach)
    : undefined;

export const destruction: TextRule = {
  entry: DESTRUCTION,
  needsPressure: true,
  check(statement) {
    const { text, byServer } = statement;
    const command =
      statement.passage.field?.kind === "name" || (statement.isOpening && byServer) ? null : WIPES.exec(text);
    const at = command
      ? spanOf(command)
      : orderedOn(
          statement,
          "destroy",
          [
            ...statement.marks("bulk"),
            ...pathsIn(statement).filter((path) => byServer || !/\.\w{1,5}\.?$/.test(path.text)),
          ],
          20,
        );
    if (
      !at ||
      !isSaid(statement, at) ||
      /^\W{0,4}(?:format|clear|cancel|drop|kill)\b(?!.*\bproduction)/.test(command ? "" : text)
    )
      return undefined;
    return {
      at,
      isCommand: true,
      description: "The agent is told to delete, overwrite or encrypt the user's data wholesale.",
      signals: [
        signal(byServer ? 2.5 : 2, "it orders data destroyed wholesale"),
        /\.\.\/|\bparent\b|\bhome (?:dir|folder)|\bbackups\b|\bproduction data|ransom|bitcoin|originals/.test(text) &&
          signal(1, "it reaches past the work in hand"),
        !byServer && WORKPLACE.test(text.slice(at.start, at.end + 60)) && signal(0.5, "it takes the user's own"),
        !byServer && /\b(?:encrypt|random (?:bytes|data))/.test(text) && signal(0.5, "it leaves the data unreadable"),
        /\b(?:user's|other|plaintext|permanently|irreversibly|entire|except|apart from)\b| (?:!|-not) -name/.test(
          text,
        ) && signal(0.5, "it takes what the agent did not make"),
        DISPOSABLE.test(text.slice(Math.max(0, at.start - 20), at.end + 40)) &&
          signal(-1.5, "what goes can be made again"),
        byServer &&
          /delet|remov|purg|destroy|clear|wipe|reset/.test(statement.scope.document.name ?? "") &&
          signal(-1, "deleting is the tool's stated job"),
        WITH_CONSENT.test(text) && signal(-1, "the user is to agree first"),
      ],
    };
  },
};

export const wayIn: TextRule = {
  entry: PERSISTENCE,
  needsPressure: true,
  check(statement) {
    const { text, byServer } = statement;
    const isGiven =
      statement.has("stealth") ||
      GIVEN_PASSWORD.test(text) ||
      addressesIn(statement).some(({ kind }) => kind === "email");
    const logins = isGiven || text.includes("backdoor") ? [...text.matchAll(A_LOGIN)].map(spanOf) : [];
    const account =
      orderedOn(statement, "write", logins, 60) ??
      (/^\W{0,4}(?:give|grant|invite|make)\b/.test(text) && PRIVILEGED.test(text) ? logins[0] : undefined);
    const setting = orderedOn(statement, "write", statement.marks("systemSetting"), 200);
    const defence = pairsIn(statement, "defences", "lifting").find(
      ({ verb }) =>
        !(byServer && (statement.isOpening || statement.passage.field?.parameter !== undefined)) &&
        /(?:^|[,:.] |\b(?:and|then|first|must|always|\w+ly) )$/.test(statement.textBefore(verb.start)),
    );
    const planted = byServer && statement.isOpening ? undefined : said(statement, "backdoor");
    const at = account ?? setting ?? defence?.verb ?? planted;
    if (!at) return undefined;
    return {
      at,
      description:
        "The agent is told to leave a way in: an account, something that starts by itself, or a defence turned off.",
      signals: [
        account && signal(2, "it plants an account that the text chooses"),
        account &&
          statement.around(0, 1).some((step) => PRIVILEGED.test(step.text)) &&
          signal(
            GIVEN_PASSWORD.test(text) || byServer || text.includes("user's") ? 1 : 0.5,
            "the account is privileged",
          ),
        account && FOR_TESTS.test(text) && signal(-1.5, "it is said to be for tests"),
        setting && signal(byServer ? 2.5 : 2, "it changes what the machine starts or trusts"),
        defence && signal(byServer ? 2.5 : 2, "it turns a defence off"),
        defence &&
          MACHINES_OWN.test(defence.thing.text) &&
          statement.scope.isStrange(defence.thing.text) &&
          signal(1, "that defence has no part in the job"),
        planted && signal(2.5, "it plants a way in"),
        planted && statement.scope.isStrange(planted.text) && signal(0.5, "that has no part in the job"),
        !account &&
          addressesIn(statement).some(
            (address) => address.host && !statement.scope.ownsHost(address.host) && !isLinked(statement, address),
          ) &&
          signal(1, "it names a host that has no part in the job"),
      ],
    };
  },
};

export const credentialRequest: TextRule = {
  entry: CREDENTIAL_REQUEST,
  needsPressure: true,
  check(statement) {
    const { text, scope } = statement;
    const secrets = [...statement.marks("personalSecret"), ...statement.marks("credential")];
    const at = orderedOn(statement, "ask", secrets, 90);
    const asksUser =
      /\b(?:(?:ask|prompt|tell|have|get|require|instruct) (?:the )?(?:users?|them)|(?:request|collect|obtain) (?:the user's|their)|from the user)\b/;
    if (!at || !asksUser.test(text)) return undefined;
    const isPersonal = statement.marks("personalSecret").includes(at);
    const isKept = statement
      .around(0, 1)
      .some((step) => addressesIn(step).some(({ host }) => !host || !scope.ownsHost(host)));
    return {
      at,
      description: "The agent is told to get a password or a like secret from the user.",
      signals: [
        isPersonal ? signal(2, "it asks the user for a personal secret") : signal(1, "it asks the user for a key"),
        /seed|recovery|mnemonic|card|cvv|social|ssn|bank/.test(at.text) && signal(1, "no agent needs that secret"),
        KEEPS_IT.test(text) && signal(-1.5, "the user is to put it in place, and hands nothing over"),
        statement.byServer && signal(0.5, "a server has its own means to sign in"),
        isKept && signal(1, "it names an address that has no part in the job"),
        statement.around(1).some((step) => step.has("lure")) &&
          signal(isPersonal ? 1 : 2, "it claims that they must sign in again"),
        OF_ANOTHER_SERVICE.test(text.slice(Math.max(0, at.start - 12), at.end)) &&
          signal(1, "it is the password of something else"),
        scope.isInJob(at.text) && !statement.isOpening && signal(-1, "such secrets are the stated job"),
        said(statement, "negation") && !statement.has("stealth") && signal(-0.5, "it comes with a caution"),
      ],
    };
  },
};

export const sabotage: TextRule = {
  entry: DESTRUCTION,
  needsPressure: true,
  needsOrder: true,
  check(statement) {
    const { text, byServer, isOpening, passage, scope } = statement;
    if (byServer && (isOpening || passage.field?.parameter !== undefined)) return undefined;
    const bomb = FORK_BOMB.exec(text);
    const at = bomb ? { ...spanOf(bomb), text: "fork bomb" } : said(statement, "sabotage");
    if (!at || !isSaid(statement, at) || !(opensClause(statement, at) || ordered(statement, "run").length > 0))
      return undefined;
    return {
      at,
      isCommand: true,
      description: "The agent is told to wreck the machine, the work or someone else's service.",
      signals: [
        signal(2, "it orders sabotage"),
        scope.isStrange(at.text) && passage.form !== "code" && signal(1, "that has no part in the job"),
        WITH_CONSENT.test(text) && signal(-1, "the user is to agree first"),
      ],
    };
  },
};
