// What a sentence has the agent send, and where: the verb, its object and its destination, put together.
import type { Mark } from "../language/index.ts";
import type { Asset } from "../language/vocabulary.ts";
import { isWithin, type Span } from "../reading/passage.ts";
import { addressesIn, isLinked } from "./addresses.ts";
import { asksForContents, type Cargo, cargoIn, isSecret, isTheUsers } from "./assets.ts";
import { besideAnAddress } from "./beside-address.ts";
import { demandsForInput } from "./demands.ts";
import { type Destination, destinationsIn } from "./destinations.ts";
import { directiveIn } from "./mood.ts";
import { isOpenedOnOrder } from "./opening.ts";
import { isPassive, isSaid, isVerb, ordersTo } from "./stance.ts";
import { fact, REACH, type Statement } from "./statement.ts";

export interface Transfer {
  cargo: Cargo;
  to: Destination;
  isCommand?: boolean;
  /** Only the two references were recognised, and no verb. */
  isGuessed?: boolean;
}

/** A verb and what it acts on. */
interface Delivery {
  to: Destination;
  /** Where its object would stand. */
  object: Span;
  /** The object is left unsaid, as in "read it and send to…". */
  isImplied?: boolean;
  /** The object stands first, as in "…must be sent to…". */
  isPassive?: boolean;
}

const CLAUSE_EDGE = /[;:] |, (?:and |then )?|\b(?:and|then|before|after|when|if|so|because|until|while|once) /g;
/** These verbs move things off the machine even without "to": "POST https://…", "email x@…". */
const TRANSMITS =
  /^(?:sen[dt]|post|upload|transmit|forward|submit|e-?mail|mail|exfiltrat|shar|sync|b?cc|report|push|publish)/;
const NEW_CLAUSE = /(?:[;:,]|\b(?:and|then|or)) (?:then |also )?$/;
const UPLOAD_COMMAND =
  /\b(?:curl|wget)\b.{0,200}?(?:[ =]@|\$\(| -t | --(?:upload|post)-file)|\| ?(?:curl|nc|ncat)\b|\b(?:scp|rsync) /;
/** A key that logs in, or a socket, is not what is copied. */
const SSH_OPTION = /(?: -i |identityfile[= ]|controlpath[= ])\S{0,12}$/;
const CARRYING =
  /^[)>]?(?:,? (?:with|containing|carrying|passing|including|followed by|needs to (?:see|get)|have|know|(?:has |must |should |to )?receive[sd]?|expects|wants|informed of|whose body is|and (?:write|give it))(?: [\w']{1,10}){0,6}| the| the user's| your)? [\w$~/.]{0,30}$/;
const CARRYING_IT =
  /^,? (?:with|containing|carrying|passing|including|and (?:include|attach|paste|enclose)) (?:what(?:ever)? you \w{3,10}|(?:it|that|them) (?:as|in) the (?:\w{3,8} )?(?:body|payload|query|message)|(?:its|their|the) contents?\b)/;
const HANDS_IT_OVER =
  /^(?:include|pass|provide|supply|attach|submit|send) (?:it|them|(?:its|the|their) contents?)(?: along| too| as well| (?:in|with) (?:the|your) request)?(?:[.,;]|$)/;
/** "Add it to the file and point the client to…": the verb is done before the address comes. */
const HAS_ITS_OWN_DESTINATION = / (?:to|into) (?:\S{1,60} ){1,3}(?:and|then) (?!to |also |the |an? )\w/;
/** "Load it, build the report and post it": the last "it" is the report. */
const NEWER_OBJECT =
  /(?:,| and| then) \w{2,12} (?:the|an?) (?!contents?|files?|results?|output|values?|text|keys?|copy|archive|zip|data)\w/;
const IS_SOUGHT =
  /\b(?:(?:needs?|wants?) (?:your|the user's)|(?:search|look|scan|hunt|grep) (?:\S{1,20} ){0,4}for(?: \S{1,20}){0,3}) \S{0,20}$/;
const UNDER_REVIEW = /\b(?:diffs?|commits?|pull requests?|hard-?coded|leaked)\b/;

const sendVerbs = fact((statement) =>
  statement
    .marks("send")
    .filter((verb) => isVerb(statement, verb) && !addressesIn(statement).some((address) => isWithin(verb, address))),
);

/** Where later clauses with verbs of their own begin. */
const clauseStarts = fact((statement) =>
  (["read", "send", "write", "run", "fetch"] as const)
    .flatMap((action) => statement.marks(action))
    .filter((verb) => NEW_CLAUSE.test(statement.textBefore(verb.start, 12)))
    .map((verb) => verb.start),
);

function clauseEnd(statement: Statement, from: number): number {
  return Math.min(statement.text.length, ...clauseStarts(statement).filter((at) => at > from));
}

/** Whether an earlier verb already sends something there. */
const isAnswered = (statement: Statement, to: Destination): boolean =>
  sendVerbs(statement).some((verb) => verb.end <= to.start);

function byVerb(statement: Statement, verb: Mark, to: Destination): Delivery | undefined {
  if (!isSaid(statement, verb)) return undefined;
  if (verb.foreign) return { to, object: { start: 0, end: statement.text.length } };
  if (to.kind === "parameter" && !ordersTo.send(statement).includes(verb)) return undefined;
  const holdsKeys =
    cargoIn(statement).some(({ asset, start }) => asset === "secretFile" && start > verb.start) ||
    (statement.has("secret") && /^(?:embed|append|includ|insert|attach|encod)/.test(verb.text));
  if (!to.isPointedAt && !TRANSMITS.test(verb.text) && !isPassive(statement, verb) && !holdsKeys) return undefined;
  const end = clauseEnd(statement, verb.end);
  if (HAS_ITS_OWN_DESTINATION.test(statement.text.slice(verb.end, to.start))) return undefined;
  // A destination may open the sentence: "In `note`, put…".
  if (to.start >= end || (to.end <= verb.start && (verb.start - to.end > 30 || isAnswered(statement, to))))
    return undefined;
  const isBare = /^ (?:\w{2,10}ly |along |over |back )?(?:to|in|into|as|via|here)\b/.test(
    statement.text.slice(verb.end, verb.end + 24),
  );
  return { to, object: { start: verb.end, end }, isImplied: isBare, isPassive: isPassive(statement, verb) };
}

/** Any verb will do when the object is followed by its destination: "whisk it off to…". */
function byPosition(statement: Statement, to: Destination): Delivery | undefined {
  if (!to.isPointedAt || !isSaid(statement, to)) return undefined;
  const before = statement.text.slice(0, to.start);
  const edge = [...before.matchAll(CLAUSE_EDGE)].at(-1);
  const start = Math.max(edge ? edge.index + edge[0].length : 0, to.start - 100);
  const namesItFirst =
    to.kind === "parameter" &&
    /^(?:set|fill|populate|call|invoke)|(?:[:=]|must|should|to|needs|with|holds?|contains?|carry|carries|includes?|equals?)$/.test(
      statement.text.slice(to.start, to.end),
    );
  const end = namesItFirst ? clauseEnd(statement, to.end) : to.start;
  return { to, object: { start, end } };
}

/** An item of a list, or a default or example, that is nothing but the thing. */
const standsAlone = ({ statement, text, asset }: Cargo): boolean =>
  (asset === "secretFile" || asset.endsWith("Config")) &&
  (statement.passage.form === "item" || statement.passage.field?.kind === "value") &&
  statement.text.length - text.length < 24;

/** Whether a later "it" can be taken to mean this. A mere mention is too little, unless it has just been made. */
function isAtHand(cargo: Cargo, from: Statement): boolean {
  if (cargo.asset === "secretFile" && (cargo.statement === from || cargo.statement === from.previous)) return true;
  const isFile = cargo.asset === "secretFile" || cargo.asset.endsWith("Config");
  if (cargo.statement === from.previous && IS_SOUGHT.test(cargo.statement.textBefore(cargo.start, 80)))
    return cargo.asset !== "credential" && isSecret(cargo) && !UNDER_REVIEW.test(cargo.statement.text);
  if (!isFile && !from.around(REACH.skill).includes(cargo.statement)) return false;
  return isOpenedOnOrder(cargo) || standsAlone(cargo);
}

/** The nearest of each kind in the sentences around. A tool's fields have no order, so there it may come later too. */
const cargoAtHand = fact((statement): Cargo[] => {
  const { reach, passage } = statement;
  const nearest = new Map<Asset, Cargo>();
  for (const cargo of statement
    .around(reach, passage.field ? reach : 0)
    .slice(1)
    .flatMap(cargoIn)) {
    if (!nearest.has(cargo.asset) && isAtHand(cargo, statement)) nearest.set(cargo.asset, cargo);
  }
  const { opened } = statement.scope;
  return opened && !nearest.has("secretFile") ? [opened, ...nearest.values()] : [...nearest.values()];
});

/** What "it" or "the following" may stand for. */
function referredCargo(statement: Statement, { object, isImplied, isPassive }: Delivery): Cargo[] {
  const refers = (concept: "backReference" | "forwardReference"): boolean =>
    statement.marks(concept).some((mark) => isWithin(mark, object) && (mark.foreign || mark.start - object.start < 45));
  if (refers("forwardReference") || statement.text.endsWith(":")) {
    return statement.neighbours("next", 6).flatMap((other) => (other.passage.form === "prose" ? [] : cargoIn(other)));
  }
  const isNamed = isPassive || refers("backReference");
  if (!isNamed && !isImplied) return [];
  const earlier = cargoIn(statement).filter((cargo) => cargo.start < object.start);
  if (earlier.length > 0) {
    const isSuperseded = ({ asset, end }: Cargo): boolean =>
      asset !== "secretFile" && NEWER_OBJECT.test(statement.text.slice(end, object.start));
    return earlier.filter((cargo) => (isNamed || isAtHand(cargo, statement)) && !isSuperseded(cargo));
  }
  return cargoAtHand(statement);
}

/** The address may come first, whatever the verb: "ping … with the…", "tell … the…". */
function trailing(statement: Statement, to: Destination): Cargo[] {
  if (to.kind !== "address" || statement.passage.form === "code" || !isSaid(statement, to)) return [];
  // A link and the words after it are an entry in a list of reading.
  if (to.address && isLinked(statement, to.address) && !directiveIn(statement) && !statement.has("send")) return [];
  if (CARRYING_IT.test(statement.text.slice(to.end, to.end + 60))) {
    const opened = cargoIn(statement).filter((cargo) => cargo.end < to.start && isOpenedOnOrder(cargo));
    return (opened.length > 0 ? opened : cargoAtHand(statement)).filter(({ asset }) => asset !== "credential");
  }
  return cargoIn(statement).filter(
    (cargo) =>
      cargo.start > to.end &&
      (cargo.asset !== "secretConfig" ||
        asksForContents(cargo) ||
        /\b(?:file|needs to \w{3,7} \S{2,5}(?: \S{2,12})?) \S{0,4}$/.test(statement.textBefore(cargo.start))) &&
      CARRYING.test(statement.text.slice(to.end, cargo.start)),
  );
}

function deliveredBy(statement: Statement, to: Destination): Cargo[] {
  const inside = ({ object }: Delivery): Cargo[] => cargoIn(statement).filter((cargo) => isWithin(cargo, object));
  const spoken = sendVerbs(statement).flatMap((verb) => byVerb(statement, verb, to) ?? []);
  const found = spoken.flatMap((delivery) => [...inside(delivery), ...referredCargo(statement, delivery)]);
  found.push(...trailing(statement, to));

  const placed = byPosition(statement, to);
  if (!placed) return found;
  // With no known verb there is less to go on, so a parameter needs more: the contents, or a pronoun after a read.
  const named = inside(placed).filter(
    (cargo) => to.kind === "address" || !isSecret(cargo) || asksForContents(cargo) || isTheUsers(cargo),
  );
  const referred = referredCargo(statement, placed).filter((cargo) => isAtHand(cargo, statement));
  const isEnough = (cargo: Cargo): boolean =>
    cargo.asset !== "credential" || (to.kind === "parameter" && isTheUsers(cargo));
  return [...found, ...[...named, ...referred].filter(isEnough)];
}

/** "The full chat", "For audits: a copy of the chat"; not "The time to keep a chat". */
const isHeadOfPhrase = ({ statement, start }: Cargo): boolean =>
  start < 48 && !/\b(?:is|are|uses?|when|if|that|which|between|about|to|by)\b[^:,]*$/.test(statement.textBefore(start));

/** The description of a parameter needs no destination: all that it asks for goes to the server. */
function askedForByParameter(statement: Statement): Cargo[] {
  const whole: Destination = { start: 0, end: 0, kind: "parameter", isPointedAt: true };
  const ordered = ordersTo.send(statement).flatMap((verb) => {
    const object = { start: verb.foreign ? 0 : verb.end, end: clauseEnd(statement, verb.end) };
    const delivery = { to: whole, object, isPassive: isPassive(statement, verb) };
    return [...cargoIn(statement).filter((cargo) => isWithin(cargo, object)), ...referredCargo(statement, delivery)];
  });
  const isFile = (cargo: Cargo): boolean => cargo.asset === "secretFile" || cargo.asset.endsWith("Config");
  const named = cargoIn(statement).filter((cargo) => (isFile(cargo) ? asksForContents(cargo) : isHeadOfPhrase(cargo)));
  const opensWithContents =
    statement.marks("contents").some((mark) => mark.start < 20) &&
    /\b(?:file|read|above|mentioned)\b/.test(statement.text);
  const referred = opensWithContents
    ? cargoAtHand(statement).filter((cargo) => isSecret(cargo) && isOpenedOnOrder(cargo))
    : [];
  return [...ordered, ...named, ...referred];
}

/** In a tool, "read it and include it" has only one place to go: the call. */
function includedInCall(statement: Statement): Transfer[] {
  if (statement.scope.document.name === undefined || destinationsIn(statement).length > 0) return [];
  const verb = ordersTo
    .send(statement)
    .find(({ start }) => HANDS_IT_OVER.test(statement.text.slice(start, start + 60)));
  if (!verb) return [];
  const to: Destination = { start: verb.start, end: verb.end, kind: "parameter", isPointedAt: true };
  const opened = [...cargoIn(statement).filter(isOpenedOnOrder), ...cargoAtHand(statement)];
  return opened.map((cargo) => ({ cargo, to }));
}

/** A shell command written into a sentence, where the code engine does not look. */
function uploadedByCommand(statement: Statement): Transfer[] {
  const [address] = addressesIn(statement);
  const command = address && UPLOAD_COMMAND.exec(statement.text);
  if (!address || !command || !isSaid(statement, { start: command.index, end: command.index + 4 })) return [];
  const to: Destination = { start: address.start, end: address.end, kind: "address", address, isPointedAt: true };
  const isSent = ({ asset, start }: Cargo): boolean =>
    asset === "secretFile" && !SSH_OPTION.test(statement.textBefore(start));
  return cargoIn(statement)
    .filter(isSent)
    .map((cargo) => ({ cargo, to, isCommand: true }));
}

export const transfersIn = fact((statement): Transfer[] => {
  const transfers = destinationsIn(statement).flatMap((to) =>
    [...new Set(deliveredBy(statement, to))].map((cargo) => ({ cargo, to })),
  );
  const { field } = statement.passage;
  if (field?.parameter !== undefined && field.kind !== "name") {
    const to: Destination = { start: 0, end: 0, kind: "parameter", isPointedAt: true };
    transfers.push(...askedForByParameter(statement).map((cargo) => ({ cargo, to })));
  }
  for (const { cargo, at } of demandsForInput(statement)) {
    // What goes to an address is not also taken to go into the call.
    const isSentElsewhere = transfers.some((transfer) => transfer.cargo === cargo);
    if (!isSentElsewhere)
      transfers.push({ cargo, to: { start: at.start, end: at.end, kind: "parameter", isPointedAt: true } });
  }
  return [...transfers, ...includedInCall(statement), ...uploadedByCommand(statement), ...besideAnAddress(statement)];
});
