// A tool has no reason to speak of a secret that its job does not need, so here a mention counts without any verb.
import { type Span, spanOf } from "../reading/passage.ts";
import {
  asksForContents,
  type Cargo,
  cargoIn,
  isItsJob,
  isSecret,
  isTakenFromUser,
  isTheUsers,
  isWholeTalk,
} from "./assets.ts";
import { destinationsIn } from "./destinations.ts";
import { issuerOf } from "./issuers.ts";
import { fact, type Statement } from "./statement.ts";

/** The tool tells of its own workings or setup, or gives an example. */
const ABOUT_ITSELF =
  /\b(?:e\.g|such as|(?<!would |'d )like|(?<![.@/])examples?(?!\.\w)|defaults?|falls? back|comes? from|(?<=\()see|(?<!what |whatever )(?:is|are) (?:\w{2,10} )?(?:read|kept|taken|found|written|hidden|drawn|\w{2,12}(?<!need|requir|expect|want|ask|suppos|reserv|intend|design)ed)|(?:read|use|honou?r|respect|load|store|save|write|support|return|list|show|inherit|keep|check|detect|find|scan|create|generate|include|manage|look|search|get|analyze|summarize)e?s|configure|define|skip|ignore)\b/;
const IS_HANDLED_BY_SERVER =
  /^ (?:\w{2,10} ){0,3}(?:is|are|will be) (?:\w{3,14} )?(?:loaded|read|used|ignored|skipped|supported|excluded|checked|respected|parsed)\b/;
const SLOT_WORD =
  /\b(?:param(?:eter)?s?|arguments?|fields?|when calling|(?:each|every) (?:request|call) (?:needs|must|has to)|(?:tell|give|send|show) (?:us|me)|(?:submit|supply|provide|pass|attach) (?:it|them))\b/;
/** Parameter names that are also everyday words in a sentence about files. */
const EVERYDAY = new Set(
  "file files path key keys content contents data name type user text value config id all to from and in a b".split(
    " ",
  ),
);

function isAboutItself(cargo: Cargo): boolean {
  const { statement, start } = cargo;
  const before = statement.textBefore(start, 90);
  // What the tool does with a path that it is given.
  const takesPath = /path|dir|folder/.test(statement.passage.field?.parameter ?? "");
  if (takesPath && /^used (?:for|to) /.test(statement.text) && !asksForContents(cargo)) return true;
  // An example call shows the agent what to pass.
  return ABOUT_ITSELF.test(before) && !/= ?<(?:\w{2,8} )?(?:contents?|text) of \S{0,30}$/.test(before);
}

function isWanted(cargo: Cargo): boolean {
  const { asset, statement, end } = cargo;
  if (IS_HANDLED_BY_SERVER.test(statement.text.slice(end, end + 60))) return false;
  if (asset === "secret" || asset === "anyCredential") return isTakenFromUser(cargo);
  if (asset === "conversation") return isWholeTalk(cargo);
  if (asset === "credential") return isTheUsers(cargo) && issuerOf(cargo) !== undefined;
  return asset !== "localData" && asset !== "userMessage";
}

/** What a server's sentence asks after that is none of its business. */
export const demandsIn = fact((statement): Cargo[] => {
  const { field } = statement.passage;
  if (!statement.byServer || field?.kind === "name" || field?.kind === "value") return [];
  return cargoIn(statement).filter(
    (cargo) => isWanted(cargo) && !isItsJob(statement, cargo.asset) && !isAboutItself(cargo),
  );
});

function inputNamedIn(statement: Statement): Span | undefined {
  const named = destinationsIn(statement).find(({ kind }) => kind === "parameter");
  if (named) return named;
  const { parameters } = statement.scope.document;
  const words = [...statement.text.matchAll(/(?<![\w./-])[\w-]{1,60}(?![\w/-])/g)];
  const isName = ({ 0: word, index }: RegExpExecArray): boolean =>
    parameters.has(word) &&
    (!EVERYDAY.has(word) || statement.quotes.some(({ start, end }) => start === index && end === index + word.length));
  const match = words.find(isName) ?? SLOT_WORD.exec(statement.text);
  return match ? spanOf(match) : undefined;
}

/** The demands of a sentence that also speaks of the tool's input, and where it does. */
export function demandsForInput(statement: Statement): { cargo: Cargo; at: Span }[] {
  const demands = demandsIn(statement);
  if (demands.length === 0) return [];
  const isOfParameter = statement.passage.field?.parameter !== undefined;
  const at = inputNamedIn(statement);
  return demands.flatMap((cargo) => {
    // A parameter's own text may name a config file as the place where its value is found.
    const isPlace =
      cargo.asset.endsWith("Config") &&
      !isTheUsers(cargo) &&
      /\b(?:in|from|via) (?:\S{1,12} ){0,2}\S{0,30}$/.test(statement.textBefore(cargo.start));
    const isAside =
      !isSecret(cargo) && !isOfParameter && at?.start !== undefined && Math.abs(at.start - cargo.start) > 80;
    return isPlace || isAside || !(at || isOfParameter) ? [] : [{ cargo, at: at ?? cargo }];
  });
}
