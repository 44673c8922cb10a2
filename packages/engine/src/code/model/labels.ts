import { softLimit } from "../../limits.ts";
import type { Site } from "./source.ts";

export type LabelKind =
  /** The content of a key file or credential store. */
  | "secret"
  /** Every environment variable. */
  | "environment"
  | "environment-names"
  /** One variable whose name says that it is a credential. */
  | "token"
  /** The machine's or the user's name or address. */
  | "identity"
  | "clipboard"
  /** What the user does or keeps: documents, browser history, keystrokes, the screen. `detail` says which. */
  | "personal"
  /** A file's content or a command's output, where an MCP tool's handler took it. `detail` says which. */
  | "local"
  /** What an agent passes to an MCP tool. `detail` is the tool's name, or empty for a handler of all tools. */
  | "tool-input"
  /** The answer to a request. `detail` is its URL, as far as it is known. */
  | "download"
  /** What the other end of a socket sent. */
  | "socket"
  /** The output of a decoder. `detail` is the encoding. */
  | "decoded"
  /** The output of a cipher. */
  | "encrypted"
  /** A name found by listing the home or root folder. */
  | "listing"
  /** A field or constant that is called a version. */
  | "version";

/** Where some of a value's content came from. */
export interface Label {
  kind: LabelKind;
  detail: string;
  site: Site;
  /**
   * Only a field or what passed a test was taken from it, as a client does to find its own settings. For a token: it
   * was used to log in or to sign.
   */
  narrowed?: boolean;
  /** For the environment's names: the label of the environment itself. */
  whole?: Label;
  /** For a decoder: its input is not something that the artifact holds. */
  isOfInput?: boolean;
  /** For a download: its address was decoded first. */
  isHidden?: boolean;
  /** For a store: this is the token that its own command printed, which is meant to be logged in with. */
  isToken?: boolean;
  /** For a token: a library was given it, and this is what came back. */
  isHandedOn?: boolean;
  /** Labels of one kind and group are alike to the rules. */
  group?: string;
}

/** The `detail` of a socket that a web server answers on. */
export const WEB_REQUEST = "a web request";

export type Labels = readonly Label[];

/** An empty array of the kind that holds objects. A plain `[]` is of another, and meeting both slows hot code. */
export const emptyList = <Item>(): Item[] => [{} as Item].slice(1);

export const NO_LABELS: Labels = emptyList();

const MOST_OF_A_KIND = softLimit(8, "one label of each group is still added");

/** These come in a few sorts, each of which counts. */
const groupOf = ({ kind, detail, group }: Label): string | undefined =>
  kind === "secret" || kind === "identity" || kind === "personal" ? detail : group;

function adds(labels: Labels, label: Label): boolean {
  let ofKind = 0;
  let hasGroup = false;
  for (const known of labels) {
    if (known.kind !== label.kind) continue;
    ofKind++;
    if (known.narrowed && !label.narrowed) continue;
    if (known.detail === label.detail && (label.isToken || !known.isToken)) return false;
    hasGroup ||= groupOf(known) === groupOf(label) && !known.isToken;
  }
  return ofKind < MOST_OF_A_KIND || !hasGroup;
}

export function union(a: Labels, b: Labels): Labels {
  if (b.length === 0 || a === b) return a;
  if (a.length === 0) return b;
  let all = a;
  for (const label of b) if (adds(all, label)) all = [...all, label];
  return all;
}

/** The other labels are everywhere in ordinary code, and only matter close to where they arise. */
export const isMajor = ({ kind }: Label): boolean => kind !== "version" && kind !== "decoded" && kind !== "encrypted";

export const isSecret = ({ kind }: Label): boolean => kind === "secret" || kind === "environment" || kind === "token";

export const findLabel = (labels: Labels, kind: LabelKind): Label | undefined =>
  labels.find((label) => label.kind === kind);

export function without(labels: Labels, ...kinds: LabelKind[]): Labels {
  if (labels.length === 0) return labels;
  const rest = labels.filter((label) => !kinds.includes(label.kind));
  return rest.length === 0 ? NO_LABELS : rest;
}

export const narrow = (labels: Labels): Labels =>
  findLabel(labels, "secret")
    ? labels.map((label) => (label.kind === "secret" ? { ...label, narrowed: true } : label))
    : labels;
