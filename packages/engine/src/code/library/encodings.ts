import { decode, encodingIn } from "../model/decode.ts";
import { decoded, serialize } from "../model/effects.ts";
import type { Run } from "../model/run.ts";
import {
  constantNumber,
  constantText,
  copyOf,
  handleValue,
  joinTexts,
  labelsOf,
  labelsOfAll,
  objectValue,
  textValue,
  UNKNOWN,
  unknown,
  type Value,
} from "../model/value.ts";
import { deliver, type Model, type Models } from "./model.ts";

function asBytes(value: Value): Value {
  if (value.text === undefined) return value;
  const bytes = copyOf(value);
  bytes.isBytes = true;
  return bytes;
}

function fromCharCodes(run: Run, codes: Value[]): Value {
  const numbers = codes.map(constantNumber);
  const labels = labelsOfAll(codes);
  if (numbers.length === 0 || numbers.includes(undefined)) return unknown(labels);
  const text = numbers.map((code) => String.fromCharCode(code ?? 0)).join("");
  // A line break or a quote written by its number hides nothing.
  return /[a-z]/i.test(text) ? decoded(run, textValue(text, labels), "character codes") : textValue(text, labels);
}

function toBytes(run: Run, [content = UNKNOWN, encoding]: Value[]): Value {
  const name = encodingIn(run, encoding);
  if (name) return asBytes(decode(run, content, name));
  if (content.items) return content.exact ? asBytes(fromCharCodes(run, content.items)) : unknown(labelsOf(content));
  return content.text === undefined ? unknown(labelsOf(content)) : asBytes(content);
}

function unescapePercents(run: Run, [text = UNKNOWN]: Value[]): Value {
  const hidesLetters = /%[4-7][\da-f]%[4-7][\da-f]/i.test(constantText(text) ?? "");
  return hidesLetters ? decode(run, text, "percent escapes") : text;
}

function codec(run: Run, [content = UNKNOWN, encoding]: Value[]): Value {
  const name = encodingIn(run, encoding);
  return name ? decode(run, content, name) : content;
}

function decipher(run: Run): Value {
  const cipher = objectValue();
  cipher.labels = [run.label("decoded", "a cipher")];
  return cipher;
}

const decoder =
  (encoding: string): Model =>
  (run, args) =>
    deliver(run, args, asBytes(decode(run, args[0] ?? UNKNOWN, encoding)));

export const encodingModels = (): Models => [
  ["atob", (run, [text = UNKNOWN]) => decode(run, text, "base64")],
  ["base64.{b64decode,urlsafe_b64decode,standard_b64decode,decodebytes} binascii.a2b_base64", decoder("base64")],
  ["base64.b32decode", decoder("base32")],
  ["base64.{b85decode,a85decode}", decoder("base85")],
  ["base64.b16decode binascii.{unhexlify,a2b_hex} builtins.{bytes,bytearray}.fromhex", decoder("hex")],
  [
    "zlib.{inflate,inflateRaw,gunzip,unzip,brotliDecompress}{,Sync} {zlib,gzip,lzma,bz2}.decompress",
    decoder("compression"),
  ],
  ["marshal.loads", decoder("bytecode")],
  ["codecs.decode", codec],
  ["codecs.encode", (run, args) => (/rot/.test(args[1]?.text ?? "") ? codec(run, args) : unknown(labelsOfAll(args)))],
  ["crypto.createDecipher{,iv} crypto-js.AES.decrypt cryptography.fernet.Fernet fernet.Fernet", decipher],
  ["Buffer Buffer.from Uint8Array Uint8Array.from builtins.{bytes,bytearray}", toBytes],
  [
    "Buffer.concat",
    (_, [list = UNKNOWN]) => (list.exact && list.items?.length ? joinTexts(list.items, "") : unknown(labelsOf(list))),
  ],
  ["String.{fromCharCode,fromCodePoint} builtins.chr", fromCharCodes],
  ["decodeURIComponent decodeURI unescape urllib.parse.unquote", unescapePercents],
  [
    "JSON.stringify util.inspect querystring.stringify json.dumps pickle.dumps urllib.parse.urlencode builtins.repr",
    (run, args) => serialize(run, args.slice(0, 1)),
  ],
  [
    "crypto.{createHash,createHmac,createSign,hash,sign} hashlib.{md5,sha1,sha256,sha512,blake2b,new} hmac.new",
    () => handleValue({ kind: "digest" }),
  ],
];
