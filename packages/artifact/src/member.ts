import { isNative, LIMITS, type Member, MiB } from "@cupel/contract";
import { sha256 } from "./hash.ts";
import type { PlacedFile } from "./tree.ts";

export type Decode = (bytes: Buffer, path: string) => string | null;

const CACHED_CHARACTERS = 8 * MiB;
/** It is searched for addresses as one string. */
const LARGEST_PROGRAM = 256 * MiB;

/** Decoded text can take twice the room of its bytes, so only the latest texts of an artifact are kept. */
export class TextCache {
  private readonly texts = new Map<Member, string | null>();
  private characters = 0;

  get(member: Member, decode: () => string | null): string | null {
    const cached = this.texts.get(member);
    if (cached !== undefined) return cached;
    if (this.characters + member.size > CACHED_CHARACTERS) {
      this.texts.clear();
      this.characters = 0;
    }
    const text = decode();
    this.characters += text?.length ?? 0;
    this.texts.set(member, text);
    return text;
  }
}

export class LazyMember implements Member {
  // One getter for all members, yet an own property, so that a copy of a member has its text too.
  static readonly #textProperty = {
    enumerable: true,
    get(this: LazyMember): string | null {
      const { bytes, path } = this;
      return bytes && this.#cache.get(this, () => this.#decode(bytes, path));
    },
  };

  readonly path: string;
  readonly sha256: string;
  readonly size: number;
  readonly bytes: Buffer | null;
  readonly largeProgram: Buffer | undefined;
  readonly root: string;
  readonly role: Member["role"];
  declare readonly text: string | null;
  readonly #cache: TextCache;
  readonly #decode: Decode;

  constructor({ path, bytes, role }: PlacedFile, root: string, cache: TextCache, decode: Decode) {
    this.path = path;
    this.sha256 = sha256(bytes);
    this.size = bytes.length;
    this.bytes = bytes.length <= LIMITS.ruleFileBytes ? bytes : null;
    this.largeProgram = !this.bytes && bytes.length <= LARGEST_PROGRAM && isNative(bytes) ? bytes : undefined;
    this.root = root;
    this.role = role;
    this.#cache = cache;
    this.#decode = decode;
    Object.defineProperty(this, "text", LazyMember.#textProperty);
  }
}
