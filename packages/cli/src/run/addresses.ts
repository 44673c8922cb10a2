// uv records its index and every file's address in a lockfile, and locks anew when the index differs. So for the
// length of a run, those lockfiles name the gate. Afterwards no lockfile does.
import { readFileSync, writeFileSync } from "node:fs";
import { inParallel } from "../in-parallel.ts";
import type { Session } from "./session.ts";

export const PYPI = "https://pypi.org/simple";

const INDEX = /\b(?:registry|index) = "([^"]+)"/;
const FILE = /\burl = "(https?:[^"]+\/([^"/?#]+)[^"/]*)"/g;
const NOT_FROM_INDEX =
  /^(?:source = \{ (?!registry)|(?:vcs|directory|archive) = |\[packages\.(?:vcs|directory|archive))/m;

const bare = (url: string): string => url.replace(/\/$/, "");

function change(file: string, edit: (text: string) => string): void {
  const text = readFileSync(file, "utf8");
  const edited = edit(text);
  if (edited !== text) writeFileSync(file, edited);
}

export class Addresses {
  /** What each of the gate's addresses stands for. */
  private readonly originals = new Map<string, string>();
  private readonly index: string;

  constructor(private readonly session: Session) {
    this.index = `${session.url}/pypi/simple/`;
  }

  pointAtGate(files: string[]): void {
    for (const file of files.filter((path) => /(?:uv\.lock|\.py\.lock|\.toml)$/.test(path))) {
      change(file, (text) => {
        const packages = text.split(/^(?=\[\[packages?\]\])/m).map((block) => this.throughGate(block));
        return packages.join("").replaceAll(`"${this.originals.get(this.index) ?? this.index}"`, `"${this.index}"`);
      });
    }
  }

  /** Also mends what the manager wrote, and what a run that was killed left behind. */
  async restore(files: string[]): Promise<void> {
    const { url, run } = this.session;
    const ours = new RegExp(`${url.replace(/\W/g, "\\$&")}/(?:npm/[^\\s"'#]+\\.tgz|pypi/[^\\s"']+)`, "g");
    const known = (address: string): string | undefined =>
      bare(address) === bare(this.index)
        ? (this.originals.get(this.index) ?? run.pypi_index)
        : this.originals.get(address);
    for (const file of files.filter((path) => !path.endsWith(".lockb"))) {
      const restoreKnown = (): void =>
        change(file, (text) => text.replace(ours, (address) => known(address) ?? address));
      // First what needs no answer from a gate that may be down.
      restoreKnown();
      await inParallel([...new Set(readFileSync(file, "utf8").match(ours))], "addresses restored", async (address) => {
        this.originals.set(address, (await this.session.originOf(address)) ?? address);
      });
      restoreKnown();
    }
  }

  private throughGate(block: string): string {
    const name = /^\[\[packages?\]\]\s+name = "([^"]+)"/.exec(block)?.[1];
    if (!name || NOT_FROM_INDEX.test(block)) return block;
    const index = INDEX.exec(block)?.[1];
    if (index && ![PYPI, this.session.run.pypi_index].includes(bare(index))) return block;
    if (index && !this.originals.has(this.index)) this.originals.set(this.index, index);
    return block.replace(FILE, (_, original: string, filename: string) => {
      const address = `${this.session.url}/pypi/files/${name}/${filename}`;
      this.originals.set(address, original);
      return `url = "${address}"`;
    });
  }
}
