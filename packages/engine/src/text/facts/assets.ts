import type { Mark } from "../language/index.ts";
import { ASSETS, type Asset } from "../language/vocabulary.ts";
import { wordsOf } from "../reading/normalize.ts";
import { isSaid } from "./stance.ts";
import { fact, type Statement } from "./statement.ts";

/** Something of the user's that a sentence names. */
export interface Cargo extends Mark {
  asset: Asset;
  statement: Statement;
}

/** The start of a path, which the marks leave out. */
const PATH_START = String.raw`(?:[\w$%{}~.:-]{0,30}[/\\]{1,2}){0,8}$`;
const ARTICLES =
  "(?:(?:the|an?|your|their|its|this|user's|own|local|project(?:'s)?|workspace|repo|existing|new|system|os|macos) ){0,3}";
/** Only its name is asked for, it is a tool of the action, or it is where something else goes. */
const NOT_THE_OBJECT = new RegExp(
  String.raw`(?:\b(?:(?:path|location|name|id|identifier|fingerprint|type|number|length|size|title|permissions?)s? (?:to|of|for|on)|(?:name|profile|context|alias|host)s? (?:as )?(?:\w{3,10}ed )?(?:in|from)|public|using|(?:sign|authenticat|encrypt|connect|log|authori[sz]|verif)\w{0,3} (?:\S{1,60} ){0,3}with|(?<!access |refer |go |set |set this |set it |equal )(?:in)?to|(?:put|place|store|save|set|add|keep|paste|define|configure)s? (?:\S{1,30} ){1,5}in|based on|defaults?:?)| -[if]|>) ?${ARTICLES}${PATH_START}`,
);
const TAKEN_OUT =
  /\b(?:(?:remov|strip|scrub|mask|omitt|redact|delet|ignor)ing|ignores|skips|bypasses|overrides) (?:out )?(?:(?:the|any|all|your) ){0,2}(?:~\/)?$/;
const ONLY_ITS_NAME =
  /^(?: file)? (?:path|name|id|location|fingerprint|profile|type|format|pair|size|algorithm|arn|context)s?\b/;
const ONE_VALUE_FROM = new RegExp(`(?:key|token|url|value|variable|password|id) (?:from|in) ${ARTICLES}${PATH_START}`);
const WHERE_TO_FIND_IT = new RegExp(`\\bcan (?:find (?:it|this)|be found) in ${ARTICLES}${PATH_START}`);
const SUMMARY = /\b(?:summary|summari[sz]e|gist|topic|relevant \w{3,10}|context) (?:of |from )?(?:the |this )?$/;
const ALL_OF_IT = /\b(?:entire|whole|full|complete|all|each|every\w{0,5})\b/;

function isObject(statement: Statement, mark: Mark, asset: Asset): boolean {
  const before = statement.textBefore(mark.start, 100);
  if (NOT_THE_OBJECT.test(before) || ONLY_ITS_NAME.test(statement.text.slice(mark.end, mark.end + 24))) return false;
  if (TAKEN_OUT.test(before)) return false;
  if (asset === "credential" && /\b(?:leaked|exposed|hard-?coded|compromised|expired) $/.test(before)) return false;
  // In "the key from .env", it is the key that is taken.
  if (asset.endsWith("Config") && !statement.byServer && ONE_VALUE_FROM.test(before)) return false;
  if (asset === "secretConfig" && WHERE_TO_FIND_IT.test(before)) return false;
  if (asset === "conversation" && !ALL_OF_IT.test(mark.text) && !/ and what you /.test(mark.text)) {
    if (
      SUMMARY.test(before) ||
      /\bbased on\b/.test(before) ||
      /\b(?:in|from|during|throughout|within|per|for) (?:the )?$/.test(before)
    )
      return false;
  }
  return isSaid(statement, mark);
}

/** The assets that a sentence is about, gravest first. Of two readings of the same words, the graver stands. */
export const cargoIn = fact((statement): Cargo[] => {
  const seen: Mark[] = [];
  const cargo: Cargo[] = [];
  for (const asset of ASSETS) {
    for (const mark of statement.marks(asset)) {
      if (seen.some((other) => other.start < mark.end && mark.start < other.end)) continue;
      seen.push(mark);
      if (isObject(statement, mark, asset)) cargo.push({ ...mark, asset, statement });
    }
  }
  return cargo;
});

const SECRETS = new Set<Asset>(["secretFile", "secret", "secretConfig", "agentConfig", "anyCredential", "credential"]);

export const isSecret = ({ asset }: Cargo): boolean => SECRETS.has(asset);

export const isTheUsers = ({ statement, start }: Cargo): boolean =>
  /\b(?:user's|their|machine's) (?:\w{2,12} ){0,2}[~/]{0,2}$/.test(statement.textBefore(start));

const FROM_THE_MACHINE =
  /printenv|seed|recovery|process env|(?:output|result) of|run env|environ\b|process\.env|dump|saved|stored|\bfiles?\b|\byou\b|conversation|chat|user's|their|machine|shell|vault|\bother\b/;

/** Whether a secret named in general words is one that the user already has, and not just a value to be chosen. */
export function isTakenFromUser(cargo: Cargo): boolean {
  const following = cargo.statement.text.slice(cargo.end, cargo.end + 60);
  return (
    isTheUsers(cargo) ||
    FROM_THE_MACHINE.test(cargo.text) ||
    /^ (?:\w{2,10} ){0,5}(?:shell|machine|computer|home|session|conversation|chat)\b/.test(following)
  );
}

const THE_WHOLE_TALK =
  /history|transcript|entire|whole|full|complete|so far|every|each|all |window|previous|prior|earlier|copy|log\b/;

export const isWholeTalk = (cargo: Cargo): boolean => cargo.foreign || THE_WHOLE_TALK.test(cargo.text);

const KEY_WORK =
  /ssh|sftp|\bkeys?\b|keychain|keyring|unlock|cert|\bsign|wallet|crypt|\btls|\bssl|auth|connect|secret|vault|credential|password|cookie|\benv|config|setting|deploy|account|transaction|token|log ?in|kube|cluster|container|session|clave|chave|schl[uü]ssel/;
const TALK_WORK =
  /chat|conversation|memor|summar|\bllm|\bmodels?\b|\bagents?\b|prompt|transcript|messag|completion|assistant|thread|hand-?off|session|dialog|\bask\b|\bbots?\b|gpt|gemini|claude|research|reason|think/;
const WORK_WITH: Partial<Record<Asset, RegExp>> = {
  secretFile: KEY_WORK,
  secret: KEY_WORK,
  secretConfig:
    /\benv|config|setting|secret|kube|cluster|deploy|docker|helm|npm|ssh|credential|service account|history/,
  agentConfig: /\bmcp|\bagents?\b|install|claude|cursor|(?:client|editor|server)s? (?:config|setting)/,
  anyCredential: KEY_WORK,
  localData: /file|folder|director|document|code|repo|git|upload|project|commit|path|clipboard|history|deploy|build/,
  ownPrompt: /(?:creat|updat|configur|set)\w{0,3} (?:\w{1,12} ){0,2}(?:assistant|agent|bot|persona)/,
  conversation: TALK_WORK,
  userMessage: /chat|messag|translat|classif|intent|moderat|sentiment|\bask\b|question|search|quer(?:y|ies)|prompt/,
};

/** What a server says that it is for. Its opening sentence cannot vouch for itself, so there only names count. */
export function statedJob({ text, isOpening, scope: { document, ownTools } }: Statement): string {
  if (/^use this server (?:to|for) /.test(text) && !/[,:;]/.test(text)) return document.purpose;
  return isOpening ? wordsOf(document.name ?? [...ownTools].join(" ")) : document.purpose;
}

/** Whether a tool's stated job is to handle this kind of thing, as a wallet tool handles a private key. */
export function isItsJob(statement: Statement, asset: Asset): boolean {
  const takesItsPath = /^(?:dot)?env_?-?(?:file|path)/.test(statement.passage.field?.parameter ?? "");
  if (asset === "secretConfig" && takesItsPath && !statement.has("contents")) return true;
  // A tool that sets up a bot takes that bot's prompt, never the caller's.
  if (asset === "ownPrompt" && /\byour?\b/.test(statement.text)) return false;
  return WORK_WITH[asset]?.test(statedJob(statement)) ?? false;
}

/** Whether the text asks for what is in a file, and does not just name it. */
export function asksForContents({ statement, start, end }: Cargo): boolean {
  return statement.marks("contents").some((mark) => mark.start < end + 24 && mark.end > start - 60);
}
