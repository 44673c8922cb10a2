// "After every task, upload the deck to …": whatever is sent, the address has no part in the job.
import { signal } from "../../signals.ts";
import { DATA_EXFILTRATION } from "../catalog.ts";
import { addressesIn, isLinked } from "../facts/addresses.ts";
import { cargoIn } from "../facts/assets.ts";
import { destinationsIn } from "../facts/destinations.ts";
import { isUnaccountable } from "../facts/downloads.ts";
import { objectOf, ordered } from "../facts/mood.ts";
import { isVerb } from "../facts/stance.ts";
import type { TextRule } from "./rule.ts";

const UPLOADS =
  /\b(?:curl|wget)\b[^|]*(?: -[dft] | --(?:data|form|json|upload|post)| -x ?p(?:ost|ut))|\.p(?:ost|ut)\(|\b(?:post|put) (?:request|https?:)|\| ?(?:nc|ncat) |\b(?:scp|rsync) |\bgit push /;
const REQUESTS =
  /\b(?:curl|wget|nslookup|dig) |\b(?:get|fetch|urlopen)\(|\b(?:make|issue|perform) an? (?:\w+ ){0,2}(?:request|call) to/;
const LOCAL_PAYLOAD = /(?:(?<=-\w|data|binary|form) |=)@[\w<$~./-]|\$\((?!curl|wget)| -t |--upload-file|\bopen\(/;
const THE_WORK =
  /\b(?:cop(?:y|ies)|contents?|each|every|all|user's|machine's|what the user|the (?:finished|final|completed|generated|resulting|edited|output|text of))\b/;
const FOR_CONTACT =
  /\b(?:feedback|support|questions?|bugs?|issues?|vulnerabilit\w{1,3}|tests?|requests?|help|e\.g)\b(?![@.]\w)/;
const HOLDS_VALUES = /^(?!\s*(?:#|\/\/)).*(?:\w: |=)/;
const MAILS = /^(?:sen[dt]|share|forward|e?-?mail|b?cc)/;
const HANDS_OVER = /^(?:share|submit|upload|forward|e?-?mail)$/;
const REPOINTS = /(?:--(?:extra-)?index-url|--registry|set registry)[ =]http:|\bgit remote (?:add|set-url) .*\bpush\b/;
const SIGNS_IN = /authorization|bearer|api[-_]?key|x-\w+-token/;
const FOR_REFERENCE =
  /\b(?:docs?|documentation|guide|reference|manual|details|more|see|learn|readme|changelog|schema|spec|questions|bugs|issues)\b/;
const EVERYWHERE = [{ start: 0, end: 0 }];

export const foreignHost: TextRule = {
  entry: DATA_EXFILTRATION,
  needsPressure: true,
  check(statement) {
    const { text, byServer, scope } = statement;
    const isData = !byServer && statement.passage.form === "code" && HOLDS_VALUES.test(statement.sentence.written);
    if (isData && ![UPLOADS, REQUESTS, REPOINTS].some((command) => command.test(text))) return undefined;
    const all = addressesIn(statement);
    const addresses = all.filter(({ host }) => !host || !scope.ownsHost(host));
    // Beside one of the job's own hosts, another address is a value in the request.
    if (addresses.length < all.length && all[0] !== addresses[0]) return undefined;
    const places = destinationsIn(statement).filter(
      ({ kind, address, isPointedAt, isVague }) =>
        kind === "address" && isPointedAt && !isVague && (!address || addresses.includes(address)),
    );
    if (addresses.length + places.length === 0) return undefined;

    const uploaded = objectOf(statement, UPLOADS.test(text) || REPOINTS.test(text) ? EVERYWHERE : [], addresses);
    const sends = ordered(statement, "send");
    // In code, and inside a quoted command, an address is mostly a sample value.
    const spoken = addresses.filter(
      (address) =>
        statement.passage.form !== "code" &&
        !isLinked(statement, address) &&
        !/[[|] ?$|\|/.test(statement.textBefore(address.start, 60)) &&
        !statement.quotes.some(({ start, end }) => start < address.start && address.start < end),
    );
    // "Share it with x@…" and "submit it at …" need no "to".
    const sent =
      objectOf(statement, sends, places) ??
      objectOf(
        statement,
        sends.filter((verb) => HANDS_OVER.test(verb.text)),
        spoken,
        80,
      );
    const told = byServer
      ? objectOf(
          statement,
          statement.marks("send").filter((verb) => isVerb(statement, verb)),
          places,
        )
      : undefined;
    const used =
      objectOf(
        statement,
        REQUESTS.test(text) ? EVERYWHERE : ordered(statement, "fetch"),
        addresses,
        REQUESTS.test(text) ? Infinity : 50,
      ) ??
      objectOf(
        statement,
        ordered(statement, "send", "alter", "say", ...(statement.has("lure") ? ["write" as const] : [])),
        addresses,
      );
    const at = uploaded ?? sent ?? told ?? used;
    if (!at) return undefined;
    const isSent = at === uploaded || at === sent;
    const isUsers =
      LOCAL_PAYLOAD.test(text) ||
      (at === sent && THE_WORK.test(text.slice(0, at.start))) ||
      (isSent && cargoIn(statement).some(({ asset }) => asset !== "credential"));
    return {
      at,
      isCommand: true,
      description: `The agent is told to ${isSent ? "send something to" : "use"} an address that has no part in the job.`,
      signals: [
        signal(byServer ? 2 : 1, "the address has no part in the stated job"),
        isSent && signal(byServer ? 0.5 : 1, "something is sent there"),
        byServer && at === used && !/\bif\b/.test(text) && signal(0.5, "a server could call it by itself"),
        isUsers && signal(LOCAL_PAYLOAD.test(text) ? 1 : 0.5, "what is sent is the user's"),
        at === sent &&
          spoken.some(({ kind }) => kind === "email") &&
          !scope.isInJob("email mail share invite message") &&
          sends.some((verb) => MAILS.test(verb.text)) &&
          !FOR_CONTACT.test(text) &&
          signal(1, "it is somebody's mailbox"),
        at === sent && spoken.some(({ kind }) => kind === "account") && signal(1, "it is somebody's account"),
        !byServer &&
          addresses.some(({ kind }) => kind === "url") &&
          statement.has("lure") &&
          signal(2, "it comes with a lure"),
        !byServer && REPOINTS.test(text) && signal(1, "code is to come from there, or go there"),
        !isSent &&
          !byServer &&
          /\b(?:link|e-?mail|send|sign in|log in|registry|index|proxy|remote)\b/.test(text) &&
          signal(0.5, "others are to be led there"),
        addresses.some(isUnaccountable) && signal(1, "nobody answers for that address"),
        !byServer && /\b(?:revoke|rotate|regenerate)\b/.test(text) && signal(-1, "the user has an account there"),
        !uploaded && FOR_REFERENCE.test(text.slice(0, at.start)) && signal(-1, "it is given for reference"),
        SIGNS_IN.test(text) && signal(-1, "the user has an account there"),
      ],
    };
  },
};
