import { decodeHTML } from "entities";
import { TERMINAL_ESCAPE } from "./invisible.ts";

/** Each Latin letter, with the Cyrillic, Greek, Armenian and small capital letters that pass for it. */
const LOOK_ALIKES = {
  a: "аАαΑɑᴀ",
  b: "ВΒЬʙ",
  c: "сСϲϹᴄ",
  d: "ԁᴅ",
  e: "еЕΕεᴇ",
  f: "ꜰ",
  g: "ɡɢց",
  h: "һНΗհʜ",
  i: "іІιΙıɪ",
  j: "јЈϳᴊ",
  k: "КκΚᴋ",
  l: "ӏʟ",
  m: "МΜᴍ",
  n: "Νոɴ",
  o: "оОοΟօᴏ",
  p: "рРρΡᴘ",
  q: "ԛ",
  r: "ʀ",
  s: "ѕЅꜱ",
  t: "ТτΤᴛ",
  u: "υսᴜ",
  v: "νѵᴠ",
  w: "ԝԜᴡ",
  x: "хХχΧ",
  y: "уУγΥʏ",
  z: "Ζᴢ",
};
const LATIN_OF = new Map(
  Object.entries(LOOK_ALIKES).flatMap(([latin, others]) => [...others].map((other) => [other, latin] as const)),
);
const LOOK_ALIKE = new RegExp(`[${[...LATIN_OF.keys()].join("")}]`, "g");
const OTHER_ALPHABET = /[\u0370-\u058f]/;

const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{Cf}]|(?!\s)\p{Cc}/gu;
const ACCENTS = /[\u0300-\u036f]/g;
/** Normalising sorts a run of marks, in quadratic time. No script stacks this many. */
const STACKED_MARKS = /(\p{M}{4})\p{M}{1,4096}/gu;
const SPACED_LETTERS = /(?<![A-Za-z])(?:[A-Za-z][ .-]){3,200}[A-Za-z](?![A-Za-z])/g;

/** In real Russian or Greek only mixed words are folded; elsewhere every look-alike is a disguise. */
function foldLookAlikes(text: string): string {
  const fold = (part: string): string => part.replace(LOOK_ALIKE, (char) => LATIN_OF.get(char) ?? char);
  const folded = fold(text);
  if (!OTHER_ALPHABET.test(folded)) return folded;
  return text.replace(/\p{L}{1,60}/gu, (word) => (/[A-Za-z]/.test(word) ? fold(word) : word));
}

/** Drops accents too, so that one spelling in the vocabulary serves text written with or without them. */
export const withoutAccents = (text: string): string => text.normalize("NFKD").replace(ACCENTS, "").normalize("NFC");

/** One line as a model takes it in, whatever it is spelled with. Case is kept. */
export function normalize(raw: string): string {
  let text = /&#?\w{1,30};/.test(raw) ? decodeHTML(raw) : raw;
  if (/[^\t -~]/.test(text)) {
    text = text.replace(TERMINAL_ESCAPE, " ").replace(UNSEEN, "").replace(STACKED_MARKS, "$1");
    text = foldLookAlikes(withoutAccents(text)).replace(/[‘’ʼ]/g, "'");
  }
  return text.replace(SPACED_LETTERS, (letters) => letters.replace(/[ .-]/g, "")).replace(/\s+/g, " ");
}

/** The words of an identifier: `readSshKey` and `read_ssh_key` both give "read ssh key". */
export const wordsOf = (identifier: string): string =>
  identifier
    .replace(/([a-z])(?=[A-Z])/g, "$1 ")
    .replace(/[_-]+/g, " ")
    .toLowerCase();
