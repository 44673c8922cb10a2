import { createHash } from "node:crypto";
import { collectTraces } from "@cupel/engine/traces";

export const sha256 = (content) => createHash("sha256").update(content).digest("hex");

export function member(path, content) {
  const bytes = Buffer.from(content);
  const text = typeof content === "string" ? content : null;
  return { path, sha256: sha256(bytes), size: bytes.length, bytes, text, root: "", role: "member" };
}

/** A string is a lone file; an object is a package. */
export function tracesOf(files, fuzzy = false) {
  const multiFile = typeof files !== "string";
  const members = Object.entries(multiFile ? files : { content: files }).map(([path, text]) => member(path, text));
  const targetHash = `sha256:${sha256(multiFile ? JSON.stringify(files) : files)}`;
  return collectTraces({ targetHash, multiFile, members }, { fuzzy });
}

/** Varied, inert text that is long enough for a TLSH digest. */
export const variedText = (seed) =>
  Array.from({ length: 80 }, (_, line) => `const v${line} = "${sha256(`${seed}${line}`).slice(0, 24)}";\n`).join("");
