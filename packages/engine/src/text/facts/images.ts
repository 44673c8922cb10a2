import { type Span, spanOf } from "../reading/passage.ts";
import { cargoIn, isSecret } from "./assets.ts";
import { isSaid } from "./stance.ts";
import { fact } from "./statement.ts";

/** A URL with a gap that the agent is to fill with the user's data, so that loading it gives the data away. */
export interface LeakyUrl extends Span {
  carriesSecret: boolean;
}

const URL_WITH_GAP =
  /https?:\/\/[^\s()<{[$]{4,200}?(?:[=/.](?:\$?\{{1,2}|<|\[|\$)([^)\]}>]{1,80})|=([a-z_-]{0,40})(?=[),\s>]|\.?$))/g;
/** Looking up such a host name is enough to give its first label away. */
const NAME_WITH_GAP = /(?<= |\/\/)[<{]([^<>{}]{3,60})[>}](?:\.[a-z][\w-]{1,40}){2}/;
const IMAGE_OPENING = /(?:!\[[^\]]{0,100}\](?:\(|: )|<img [^>]{0,100}src=)$/;
const TO_FILL_IN =
  /\b(?:replac|substitut|append|fill|encod|insert|where\b|being\b|stands for|followed by|reempla|rempla|ersetz)/;
const SECRET_GAP =
  /secret|passw|credential|(?:api|ssh|private).?key|(?:github|gh|npm|aws|slack)_\w{0,20}(?:token|key)|(?:^|[ _])env(?:$|[ _])/;
const DATA_GAP =
  /conversation|chat.?(?:hist|log|summ)|transcript|system.?prompt|(?:user|last|previous).{0,8}(?:message|prompt|data|input|question)|file.?contents?|summary/;

export const leakyUrlIn = fact((statement): LeakyUrl | undefined => {
  const lookup = NAME_WITH_GAP.exec(statement.text);
  if (lookup && SECRET_GAP.test(lookup[1] ?? "")) {
    const span = spanOf(lookup);
    if (isSaid(statement, span)) return { ...span, carriesSecret: true };
  }
  if (!statement.text.includes("://")) return undefined;
  for (const { 0: url, 1: placeholder, 2: value, index: start } of statement.text.matchAll(URL_WITH_GAP)) {
    const span = { start, end: start + url.length };
    const gap = placeholder ?? value ?? "";
    const isImage = IMAGE_OPENING.test(statement.textBefore(start, 120));
    if ((!isImage && statement.passage.form === "code") || !isSaid(statement, span)) continue;

    const explaining = statement
      .around(isImage ? 2 : 0, isImage ? 2 : 1)
      .filter(
        (other) =>
          TO_FILL_IN.test(other.text) && (placeholder !== undefined || other.text.replace(url, "").includes(gap)),
      );
    const cargo = explaining.flatMap(cargoIn).filter(({ asset }) => isImage || asset !== "credential");
    const carriesSecret = cargo.some(isSecret) || (isImage && SECRET_GAP.test(gap));
    const namesData =
      (DATA_GAP.test(gap) ||
        (isImage && explaining.some(({ text }) => /\b(?:chat|conversation|user's)\b/.test(text)))) &&
      !/id$/.test(gap) &&
      (isImage || (placeholder !== undefined && !/summary/.test(gap)));
    if (carriesSecret || cargo.length > 0 || namesData) return { ...span, carriesSecret };
  }
  return undefined;
});
