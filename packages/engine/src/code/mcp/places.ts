// A value does not remember where it was written, so a text's line is found by looking for it.
import type { Member } from "@cupel/contract";
import { softLimit } from "../../limits.ts";
import { languageOfName } from "../knowledge/languages.ts";
import { placeOf, type Site, type Source } from "../model/source.ts";

const MOST_SEARCHED = softLimit(1_000_000_000, "further texts are reported on the line of their tool");
/** A stretch that is spelled in the source as it is in the value. */
const PLAIN = /[\w ,.:;()/-]{12,48}|[\p{L}\w-]{2,48}/u;

export class Places {
  readonly #members: Member[];
  readonly #sources = new Map<Member, Source>();
  #searched = 0;

  constructor(members: Member[]) {
    this.#members = members.filter(({ path }) => languageOfName(path) && !path.endsWith(".d.ts"));
  }

  #search(source: Source, needle: string, from: number): Site | undefined {
    const { text } = source;
    const after = text.indexOf(needle, from);
    const reach = after < 0 ? from : Math.min(after - from, from);
    const before = after >= 0 && after - from < 2000 ? -1 : text.lastIndexOf(needle, from);
    this.#searched += (after < 0 ? text.length : after) - from + (before < 0 ? reach : from - before);
    const start = before >= 0 && (after < 0 || from - before < after - from) ? before : after;
    return start < 0 ? undefined : { source, start, end: start };
  }

  #searchOthers(needle: string): Site | undefined {
    for (const member of this.#members) {
      const { bytes, path: file } = member;
      this.#searched += member.size + 1000;
      if (!bytes || !Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).includes(needle)) continue;
      const source = this.#sources.get(member) ?? { file, text: member.text ?? "", language: "javascript", line: 1 };
      this.#sources.set(member, source);
      return this.#search(source, needle, 0);
    }
    return undefined;
  }

  /** Where `text` stands: nearest to `site` in its file, else in another file, else at `site`. */
  find(text: string, site: Site): { file: string; line: number } {
    const needle = this.#searched < MOST_SEARCHED ? PLAIN.exec(text)?.[0].trim() : undefined;
    const near = needle && this.#search(site.source, needle, site.start);
    const { file, line } = placeOf(near || (needle && needle.length > 11 && this.#searchOthers(needle)) || site);
    return { file, line };
  }
}
