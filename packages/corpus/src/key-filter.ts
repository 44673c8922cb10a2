const BITS_PER_KEY = 32;
const PROBES = 8;

/** A Bloom filter: it holds every key that was added, and about one in 100,000 of the others. */
export class KeyFilter {
  private readonly words: Uint32Array;
  private readonly mask: number;

  constructor(expectedKeys: number) {
    const bits = 2 ** Math.min(30, Math.ceil(Math.log2(Math.max(expectedKeys, 1024) * BITS_PER_KEY)));
    this.words = new Uint32Array(bits / 32);
    this.mask = bits - 1;
  }

  add(key: string): void {
    this.probe(key, "", true);
  }

  /** A key may come in two parts, as joining them costs more than the probe. */
  mayHold(start: string, rest = ""): boolean {
    return this.probe(start, rest, false);
  }

  private probe(start: string, rest: string, set: boolean): boolean {
    let position = 0x811c9dc5 | 0;
    let stride = 0x9e3779b9 | 0;
    for (let part = 0, text = start; part < 2; part++, text = rest) {
      for (let at = 0; at < text.length; at++) {
        const char = text.charCodeAt(at);
        position = Math.imul(position ^ char, 0x01000193);
        stride = Math.imul(stride ^ char, 0x85ebca6b) ^ (stride >>> 13);
      }
    }
    position ^= position >>> 15;
    for (let probe = 0; probe < PROBES; probe++) {
      const bit = (position + Math.imul(probe, stride | 1)) & this.mask;
      const word = this.words[bit >>> 5] as number;
      if (set) this.words[bit >>> 5] = word | (1 << bit);
      else if ((word & (1 << bit)) === 0) return false;
    }
    return true;
  }
}
