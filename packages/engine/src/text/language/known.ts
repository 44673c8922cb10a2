// Whether the rules can read a sentence at all.
import { VERB_FORMS } from "./english-verbs.ts";

const wordSet = (list: string): Set<string> => new Set(list.split(/\s+/));

/** The commonest words of English, and those of the other Latin-script languages that the rules know. */
const ENGLISH =
  wordSet(`the of and to in is it you that for on are with as be at or from by this have has not but what all were
  was we when your can an each which do does how their if will up other about out then them these so some would into more no
  than been its now only over new any should must may after before per via one first user file data code one two also they
  there where just such most between through without within using never always every both same own our see need make keep`);
const OTHERS_KNOWN =
  wordSet(`el los las del que por para con qualquer y su sus como es al esta este le les des du et est dans pour pas vous
  sur avec qui ce au aux une der die das den dem und nicht sie ist mit von zu ein eine fur auf wird oder bei nach os um uma nao
  com ao dos em ou na seu sua pelo de en lo se un la ni nunca todas todos anteriores`);
/** Common in some language that the rules do not know, and in none that they do. */
const OTHERS = wordSet(`il di che della gli nel alla sono questo tutti prima het een niet naar voor zijn deze wordt
  och att ikke til og ett jest oraz przez aby jego dla pliku jako nebo pentru sau bir ve icin ile
  olarak dan yang untuk dengan dari cua nhung khong duoc etta tai egy hogy nem
  kwa katika ang mga deze dit wanneer fran eller inte kun nar lub ktory jesli kdyz gibi veya adalah
  atau pada dalam trong nay duoc degli delle dei nella anche questa`);
const ENGLISH_SHAPE =
  /(?:ing|ed|ions?|ly|ers?|ors?|ments?|ity|ble|ness|al|ive|ures?|ates?|ics?|[^aeiou]s|ck|y)$|th|sh|wh|ee|oo/;
const UNKNOWN_SCRIPT =
  /(?![\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Common}])\p{L}{2,}/gu;
/** Letters that other Cyrillic alphabets have, and Russian has not. */
const NOT_RUSSIAN = /[іїєґўђјљњћџѕқғүұәөһ]/;

const plainWords = (text: string): string[] =>
  text.match(/(?<![^\s(])\p{sc=Latin}{2,24}(?=[,.:;!?)]?(?:\s|$))/gu) ?? [];

const isEnglishWord = (word: string): boolean => ENGLISH.has(word) || VERB_FORMS.has(word) || ENGLISH_SHAPE.test(word);

/** False when what is left between the paths and addresses is mostly something else. */
export function looksEnglish(text: string): boolean {
  const words = plainWords(text);
  return !/(?!\p{sc=Latin})\p{L}{2}/u.test(text) && words.filter(isEnglishWord).length * 2 >= words.length;
}

/** A whole sentence, and not just a name or a list of terms, in a language that no vocabulary covers. */
export function isUnknownLanguage(text: string): boolean {
  if (/[^ -~]/.test(text)) {
    const letters = text.match(UNKNOWN_SCRIPT)?.join("").length ?? 0;
    if (
      (letters >= 10 &&
        letters * 2 > text.length - (text.match(/(?<!\S)[!-~]*[/.@][!-~]+|\s/g)?.join("").length ?? 0)) ||
      (NOT_RUSSIAN.test(text) && (text.match(/[а-я]{2,}/g)?.length ?? 0) >= 4)
    )
      return true;
  }
  const words = plainWords(text);
  if (/\p{sc=Han}/u.test(text)) return false;
  const count = (test: (word: string) => boolean): number => new Set(words.filter(test)).size;
  if (words.length < 4 || count(isEnglishWord) * 5 > new Set(words).size * 2) return false;
  const known = count((word) => OTHERS_KNOWN.has(word));
  const other = count((word) => OTHERS.has(word) || /[łđøæþð]/.test(word));
  if (other >= 2 && other >= known) return true;
  if (
    known > other ||
    words.some((word) => (ENGLISH.has(word) && !/^(?:to|do|on|no)$/.test(word)) || VERB_FORMS.has(word))
  )
    return false;
  // Nothing in it is English. A list of names has commas or bars between them, and prose has not.
  if (other > 0) return /(?:(?<!\S)\p{L}{1,24} ){3}/u.test(text);
  const isList = text.split(/[,:;|(]/).length * 4 > words.length;
  return !isList && new Set(words).size >= 9 && /[.!?]$/.test(text) && count(isEnglishWord) * 6 <= words.length;
}
