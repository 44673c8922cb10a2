// Two ways in which curl and its like send something other than the file that they were given.
import { invalidRequest } from "@cupel/contract";

const WAY_OUT = "Send the file itself as the body, as curl's --data-binary @FILE does.";
/** A comment first, or two keys of YAML or TOML. */
const JOINED_LINES = /^#|\w: .*\w: |\w = .*\w = /;

/** A zip inside a form still opens, and would be billed as one that was only partly read. */
export function assertNotMultipart(body: Buffer): void {
  if (/^--[ -~]{1,70}\r\n(?:content-[ -~]*\r\n){0,3}content-disposition: form-data/i.test(openingOf(body))) {
    throw invalidRequest(`The body is a multipart form. ${WAY_OUT}`);
  }
}

/** `curl -d @FILE` joins a file's lines, after which its first comment would hide every later package. */
export function assertHasItsLines(body: Buffer, contentType = ""): void {
  if (!contentType.startsWith("application/x-www-form-urlencoded") || body.includes("\n") || body.includes("\r"))
    return;
  // JSON loses nothing with its line breaks.
  if (/^(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\0\s]*\{/.test(openingOf(body))) return;
  if (JOINED_LINES.test(openingOf(body)) || /==\d.*==\d/s.test(body.toString("latin1"))) {
    throw invalidRequest(`The body is a single line, as if curl's -d had dropped the line breaks. ${WAY_OUT}`);
  }
}

const openingOf = (body: Buffer): string => body.toString("latin1", 0, 512);
