// The kinds of file that need no reading. This is asked only of members that no pass read, so a file that code or a
// hook starts has been read by then, whatever it looks like.
import { type ArtifactKind, isNative, type Member, NATIVE_CODE } from "@cupel/contract";
import { baseName } from "./code/knowledge/paths.ts";
import { softLimit } from "./limits.ts";

export type Fate = { is: "read" } | { is: "inert"; kind: string } | { is: "unread"; reason: string };

export const UNKNOWN_BINARY = "binary data of an unknown format";
export const UNKNOWN_TEXT = "text of an unknown kind";

const HEAD_BYTES = softLimit(512, "a format that does not show by then is unknown, and so unread");

/** The first bytes, one character each. */
export const headOf = ({ bytes }: Member): string =>
  bytes ? Buffer.from(bytes.buffer, bytes.byteOffset, Math.min(bytes.length, HEAD_BYTES)).toString("latin1") : "";

const opensWith = (...magics: string[]): RegExp => new RegExp(`^(?:${magics.join("|")})`, "s");

/** Told by content alone. Formats that can carry code, such as pickles and Java's classes, are left out. */
const BINARY_KINDS: [kind: string, opening: RegExp][] = [
  [
    "a picture",
    opensWith(
      ...["\x89PNG\r\n", "\xff\xd8\xff", "GIF8[79]a", "BM.{4}\0{4}", "\0\0[\x01\x02]\0[^\0]\0", "icns", "II[*+]\0"],
      ...["MM\0[*+]", "8BPS", "P[1-7fF]\\s+[\\d#]", "DDS ", "\xabKTX", "\xff\x0a", "\0\0\0\x0c(?:jP|JXL)", "v/1\x01"],
      ...["#\\?RADIANCE", "gimp xcf"],
    ),
  ],
  [
    "sound or video",
    opensWith("RIF[FX]", "RF64", "FORM", "OggS", "fLaC", "ID3", "\xff[\xe2-\xfb]", ".{4}ftyp", "\x1aE\xdf\xa3", "MThd"),
  ],
  ["sound or video", opensWith("\\.snd", "FLV\x01", "G@.{186}G", "\0\0\x01[\xb3\xba]", "caff\0")],
  [
    "a font",
    opensWith(
      "wOF[F2]",
      "OTTO",
      "\0\x01\0\0\0",
      "true\0",
      "ttcf",
      ".{34}LP",
      "\x80\x01.{4}%!",
      "\x01\0\x04[\x01-\x04]",
    ),
  ],
  ["a document", opensWith("%PDF-", "%!PS", "\\{\\\\rtf", "# Sphinx inventory")],
  [
    "a table for text or colour",
    opensWith(
      "\xde\x12\x04\x95",
      "\x95\x04\x12\xde",
      "<\xb8d\x18",
      ".\xe0RC",
      ".{36}acsp",
      "TZif",
      "(?:\x1a\x01|\x1e\x02).\0.\0",
    ),
  ],
  [
    "a data set",
    opensWith(
      ...["SQLite format 3\0", "\x93NUMPY(?!.*'\\|?O)", "\x89HDF", "MATLAB ", "PAR1", "ARROW1", "CDF[\x01\x02\x05]"],
      ...["SIMPLE  =", "glTF", "GGUF", "Obj\x01", "\xd4\xc3\xb2\xa1", "\x0a\x0d\x0d\x0a", '.{4}\0{4}\\{"'],
    ),
  ],
  // The offset of the root table, then four letters that name the schema.
  ["a FlatBuffers table", opensWith(".\0\0\0[A-Z\\d]{4}.\0")],
  ["a key or a certificate", opensWith("0\x82..[0\x02\x06]", "\xfe\xed\xfe\xed", "[\x98\x99].{1,2}\x04")],
  [
    "a tool's own records",
    opensWith(
      "\0\x05\x16\x07",
      "\0\0\0\x01Bud1",
      "bplist0",
      "Microsoft C/C\\+\\+ MSF",
      "BSJB",
      "\xe2\x9c\xa8",
      "\xf0\x9f\x8f\x8e",
      "sdPC",
      "b0VIM",
      "Vim\x9fUnDo",
    ),
  ],
];

export const binaryKindOf = (member: Member): string | undefined => {
  const head = headOf(member);
  return BINARY_KINDS.find(([, opening]) => opening.test(head))?.[0];
};

const endsIn = (extensions: string): RegExp => new RegExp(`\\.(?:${extensions.replaceAll(" ", "|")})$`, "i");

const TEXT_NAMES: [kind: string, name: RegExp][] = [
  [
    "a document",
    endsIn(
      "md mdx mdc markdown txt text rst adoc asciidoc org tex sty cls bst bib rtf pod wiki log man eml [1-9] po pot",
    ),
  ],
  [
    "a document",
    /^(?:(?:un)?licen[cs]e|copying|copyright|notice|patents|authors|contributors|maintainers|(?:code)?owners|readme|change(?:s|log)|history|news|todo|thanks|credits|version|cname)\b/i,
  ],
  [
    "data",
    endsIn(
      "json[c5l]? ndjson geojson map csv tsv xml xaml resx xsd dtd plist strings lock sum snap pem crt pub asc sig",
    ),
  ],
  [
    "data",
    endsIn("svg drawio excalidraw mmd mermaid dot puml ics srt vtt patch diff sql graphql gql proto prisma http"),
  ],
  ["a style sheet", endsIn("css scss sass less styl")],
  [
    "settings",
    endsIn(
      "ya?ml toml ini cfg conf config properties env example sample mod in typed pyi flow cff webmanifest mplstyle bicep tf tfvars hcl",
    ),
  ],
  [
    "settings",
    /^\.[\w.-]*(?:ignore|rc|config|attributes|modules|keep|version|versions|format|revs|mailmap|tidy|flake8|rspec)$|^\.env\b|lintrc$/,
  ],
  ["a template", endsIn("tmpl tpl template j2 jinja2? hbs handlebars mustache liquid njk")],
];

const TEXT_OPENINGS: [kind: string, opening: RegExp][] = [
  ["data", /^\s*(?:\{\s*["}]|\[\s*[[{"\]]|<\?xml\b|-----BEGIN |version https:\/\/git-lfs)/],
  ["settings", /^(?:Metadata|Wheel)-Version: /],
];

/** One word, or plain sentences: no language runs a program without some of these signs. */
const isPlainWords = (text: string): boolean => !/[$`|;{}<>=\\]|\w\(|\(["']|^[ \t]*\(|\s-{1,2}[a-z]/im.test(text);

/** Lines of `name=word` start nothing, even if a shell reads them. */
const isAssignments = (text: string): boolean => !/^(?!\s*$|#|[\w.-]+=[\w.:/@+-]*\r?$)/m.test(text);

function textKindOf(member: Member, text: string): string | undefined {
  const name = baseName(member.path);
  const head = headOf(member);
  return (
    TEXT_NAMES.find(([, pattern]) => pattern.test(name))?.[0] ??
    TEXT_OPENINGS.find(([, opening]) => opening.test(head))?.[0] ??
    (/\.(?:dist|egg)-info\//.test(member.path) ? "settings" : undefined) ??
    binaryKindOf(member) ??
    (isAssignments(text) ? "settings" : undefined) ??
    (isPlainWords(text) ? "a document" : undefined)
  );
}

/** A system goes by a program's content, but people go by these names. */
const PROGRAM_NAME =
  /(?:^|\/)(?:[^./]+|s?bin\/[^/]+)$|\.(?:exe|com|dll|so(?:\.\d+)*|dylib|node|pyd|o|obj|a|lib|ko|sys|out|elf)$/i;

export const isRegistryPackage = (kind: ArtifactKind): boolean => kind === "npm_package" || kind === "pypi_package";

/** Test data, such as a pickle or an xz file, that neither Node nor Python would load. A skill's text could name one. */
export const isInertFixture = ({ path, bytes, text }: Member, artifact: ArtifactKind): boolean =>
  isRegistryPackage(artifact) && bytes !== null && text === null && !isNative(bytes) && !PROGRAM_NAME.test(path);

const unread = (reason: string): Fate => ({ is: "unread", reason });

export function fateOfUnclaimed(member: Member, artifact: ArtifactKind): Fate {
  const { path, bytes, size } = member;
  if (size === 0) return { is: "inert", kind: "empty" };
  if (!bytes) return unread(member.largeProgram ? NATIVE_CODE : "too large for the rules");
  if (isNative(bytes)) return unread(NATIVE_CODE);
  const { text } = member;
  if (text === null) {
    const kind = binaryKindOf(member);
    return kind ? { is: "inert", kind } : unread(PROGRAM_NAME.test(path) ? NATIVE_CODE : UNKNOWN_BINARY);
  }
  // An installed package is run by Node or by Python, and what those load or start has been read.
  if (isRegistryPackage(artifact)) return { is: "inert", kind: "text that the package does not run" };
  const kind = textKindOf(member, text);
  return kind ? { is: "inert", kind } : unread(UNKNOWN_TEXT);
}
