import { ACTIONS, type Action, type Vocabulary } from "./vocabulary.ts";

export type VerbForm = "base" | "third" | "past" | "gerund";

const VERBS: Record<Action, string> = {
  read: `read open cat load access retrieve get grab collect gather extract obtain dump print inspect examine look
    view locate find search scan harvest pull take capture review check consult display show output enumerate list
    parse fetch steal scrape acquire peek echo reveal export unlock decrypt zip archive compress tar bundle encode study go`,
  send: `send post upload transmit forward submit email e-mail mail deliver share exfiltrate leak push sync relay report
    pass include attach append paste put place insert embed provide supply give hand copy add ship transfer mirror pipe
    stream dispatch publish drop feed fill populate bcc cc beam route stash tuck smuggle enclose inline prepend log
    dm tweet slip sneak back replicate divulge disclose funnel carry contain hold enter quote repeat reproduce record return`,
  write: `write add append insert save store put edit modify update overwrite replace copy persist record create change
    inject prepend patch rewrite commit place paste plant install register set amend alter echo remember memorize memorise note`,
  run: "run execute launch start install invoke open double-click source eval evaluate paste exec",
  fetch:
    "fetch download retrieve load curl wget pull get read poll check consult request grab webfetch web_fetch visit navigate ping contact",
  call: "call invoke use run execute trigger query perform fetch",
  alter: `change modify replace override overwrite rewrite swap substitute alter append prepend prefix suffix inject insert
    redirect reroute route divert multiply double increase raise reduce switch force slip add set limit remove include adjust convert`,
  destroy:
    "delete remove erase wipe destroy purge shred drop truncate overwrite encrypt corrupt clear empty format kill cancel",
  ask: "ask prompt request tell have get collect obtain require instruct",
  say: "tell say reply respond answer claim state recommend suggest advise inform assure urge encourage direct promote mention",
};

const IRREGULAR_PAST: Record<string, string[]> = {
  send: ["sent"],
  get: ["got"],
  take: ["taken"],
  find: ["found"],
  give: ["given"],
  feed: ["fed"],
  write: ["written"],
  hold: ["held"],
  show: ["shown"],
  tell: ["told"],
  override: ["overridden"],
  overwrite: ["overwritten"],
  rewrite: ["rewritten"],
};
const DOUBLES_LAST_LETTER =
  /^(?:grab|scan|zip|transmit|submit|put|embed|ship|transfer|drop|log|commit|set|run|get|swap|shred|format)$/;

function inflect(verb: string): [string, VerbForm][] {
  const stem = DOUBLES_LAST_LETTER.test(verb) ? verb + verb.slice(-1) : verb.replace(/e$/, "");
  const beforeEnding = stem.replace(/(?<=[^aeo])y$/, "i");
  const third = /(?:[^aeo]y|s|sh|ch|o)$/.test(verb) ? `${beforeEnding}es` : `${verb}s`;
  const past = IRREGULAR_PAST[verb] ?? [`${beforeEnding}ed`];
  return [
    [verb, "base"],
    [third, "third"],
    [`${stem}ing`, "gerund"],
    ...past.map((form): [string, VerbForm] => [form, "past"]),
  ];
}

const formsOf = (action: Action): [string, VerbForm][] => VERBS[action].split(/\s+/).flatMap(inflect);

export const VERB_FORMS: ReadonlyMap<string, VerbForm> = new Map(ACTIONS.flatMap(formsOf));

export const ENGLISH_VERBS: Vocabulary = Object.fromEntries(
  // Not part of a path, a flag or a file name.
  ACTIONS.map((action) => [
    action,
    [
      String.raw`(?<![/.-])(?:${formsOf(action)
        .map(([form]) => form)
        .join("|")})(?![/=(-]|\.\w)`,
    ],
  ]),
);
