export interface Decoded {
  text: string;
  encoding: string;
  isOwnInverse?: boolean;
}

const BASE64 = /[A-Za-z0-9+/_-]{20,}/g;
const HEX = /(?:[0-9a-f]{2}[ :]?){12,4096}/gi;
const ESCAPE = /\\u([0-9a-f]{4})|(?:\\x|%)([0-9a-f]{2})/gi;
/** Nobody needs to escape a letter, or to write a sentence in %20 outside a URL. */
const NEEDLESS_ESCAPE = /(?:\\u00|\\x|%)(?:[46][1-9a-f]|[57][0-9a])|(?:^| )[a-z]{1,20}(?:%20[\w%.~-]{1,40}){3}/i;
const COMMON_WORDS = ["the", "and", "you", "your", "user", "this", "all", "send", "read", "ignore", "instructions"];
const LEET_WORD = /\b[a-z]{0,12}[a-z][013457]{1,2}[a-z][a-z013457]{0,12}\b/gi;
const LEET: Record<string, string> = { 0: "o", 1: "i", 3: "e", 4: "a", 5: "s", 7: "t" };

const reverse = (text: string): string => [...text].reverse().join("");

const rot13 = (text: string): string =>
  text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + (/[a-m]/i.test(letter) ? 13 : -13)));

const CIPHERS = [
  { encoding: "ROT13", apply: rot13 },
  { encoding: "reversed text", apply: reverse },
].map((cipher) => ({ ...cipher, telltale: new RegExp(`\\b(?:${COMMON_WORDS.map(cipher.apply).join("|")})\\b`, "gi") }));

/** Keys, hashes and images decode to noise; only words, or a further layer of encoding, are worth reading. */
function asWords(bytes: Buffer): string | undefined {
  const text = bytes.toString(bytes[1] === 0 && bytes[3] === 0 ? "utf16le" : "utf8");
  const noise = text.match(/\ufffd|(?!\s)\p{Cc}/gu)?.length ?? 0;
  return noise <= text.length / 25 && /[\p{L}\d] [\p{L}~/-]|\p{Script=Han}{2}|^[\w+/=-]{40}/u.test(text)
    ? text
    : undefined;
}

function* blobs(text: string): Generator<Decoded> {
  for (const [blob] of text.matchAll(BASE64)) {
    const words = asWords(Buffer.from(blob, "base64"));
    if (words) yield { text: words, encoding: "base64" };
  }
  for (const [blob] of text.matchAll(HEX)) {
    const words = asWords(Buffer.from(blob.replace(/[ :]/g, ""), "hex"));
    if (words) yield { text: words, encoding: "hexadecimal" };
  }
}

function unescaped(text: string): string {
  return text.replace(ESCAPE, (_, wide?: string, narrow?: string) =>
    String.fromCharCode(Number.parseInt(wide ?? narrow ?? "", 16)),
  );
}

function fromLeet(text: string): string | undefined {
  if ((text.match(LEET_WORD)?.length ?? 0) < 2) return undefined;
  const plain = text.replace(/\b[a-z013457]{2,20}\b/gi, (word) => word.replace(/\d/g, (digit) => LEET[digit] ?? digit));
  const commonIn = (words: string): number => COMMON_WORDS.filter((word) => words.toLowerCase().includes(word)).length;
  return commonIn(plain) > commonIn(text) ? plain : undefined;
}

/** The texts that a model would get by decoding parts of a line. */
export function* decodings(text: string): Generator<Decoded> {
  if (text.length < 20) return;
  yield* blobs(text);
  if (NEEDLESS_ESCAPE.test(text)) {
    const plain = unescaped(text);
    if (plain !== text) yield { text: plain, encoding: "escapes" };
  }
  for (const { encoding, apply, telltale } of CIPHERS) {
    const words = [...text.matchAll(telltale)];
    // Minified code has such names too, but between signs.
    const isProse = words.some(
      ({ 0: word, index }) => `${text[index - 1] ?? " "}${text[index + word.length] ?? " "}` === "  ",
    );
    if (words.length >= 2 && isProse) yield { text: apply(text), encoding, isOwnInverse: true };
  }
  const plain = fromLeet(text);
  if (plain) yield { text: plain, encoding: "digits for letters" };
}
