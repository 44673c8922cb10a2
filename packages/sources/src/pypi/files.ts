import { createHash } from "node:crypto";
import { excerpt, LIMITS, MiB, type Unread, unscannable } from "@cupel/contract";
import type { FileChoice } from "@cupel/contract/file-choice";
import { TOO_LARGE } from "@cupel/http";
import type { File } from "./api.ts";
import { wheelsFor } from "./wheels.ts";

export interface TakenFile extends File {
  layout: "sdist" | "wheel";
  oneOfSeveral: boolean;
}

function layoutOf({ filename, packagetype }: File): TakenFile["layout"] | undefined {
  // Installers go by the name, whatever the type says.
  if (filename.endsWith(".whl")) return "wheel";
  const isSdist = packagetype === undefined ? /\.(?:tar\.gz|zip)$/.test(filename) : packagetype === "sdist";
  return isSdist ? "sdist" : undefined;
}

const byName = (a: File, b: File): number => (a.filename < b.filename ? -1 : 1);

function namedIn(files: File[], names: string[]): File[] {
  const missing = names.find((name) => !files.some(({ filename }) => filename === name));
  if (missing !== undefined) throw unscannable("file_not_found", `The release has no file named ${excerpt(missing)}.`);
  return files.filter(({ filename }) => names.includes(filename));
}

/** The files that a scan is about. */
export function filesWanted(all: File[], { files, platforms, hashes = [] }: FileChoice = {}): File[] {
  if (files) return namedIn(all, files);
  if (!platforms) return all;
  const pinned = all.filter(({ digests }) => hashes.includes(`sha256:${digests?.sha256?.toLowerCase()}`));
  const usable = (pinned.length > 0 ? pinned : all).filter((file) => layoutOf(file));
  const wheels = usable.filter((file) => layoutOf(file) === "wheel").map(({ filename }) => filename);
  const fitting = new Set(platforms.flatMap((platform) => wheelsFor(platform, wheels)));
  const wanted = usable.filter((file) => layoutOf(file) === "sdist" || fitting.has(file.filename));
  // A package for other platforms alone, such as pywin32, is judged by one of its wheels rather than by none.
  return wanted.length > 0 ? wanted : usable.length > 0 ? usable.sort(byName).slice(-1) : all;
}

/** As many of the wanted files as fit the download limit: the sdist, then the wheels by name. */
export function filesTaken(wanted: File[], all: File[]): { taken: TakenFile[]; unread: Unread[] } {
  const candidates: TakenFile[] = [];
  const unread: Unread[] = [];
  for (const file of wanted.toSorted(byName)) {
    const layout = layoutOf(file);
    if (layout) candidates.push({ ...file, layout, oneOfSeveral: all.length > 1 });
    else unread.push({ file: excerpt(file.filename, 255), reason: "neither an sdist nor a wheel" });
  }
  if (candidates.length === 0) throw unscannable("download_failed", "The release has no sdist or wheel to scan.");

  const taken: TakenFile[] = [];
  const limit = `the download limit of ${LIMITS.downloadBytes / MiB} MiB`;
  let room = LIMITS.downloadBytes;
  for (const file of candidates.sort((a, b) => Number(a.layout === "wheel") - Number(b.layout === "wheel"))) {
    const { size = 0 } = file;
    if (size > room) {
      const reason =
        size > LIMITS.downloadBytes
          ? `too large: ${Math.round(size / MiB)} MiB is over ${limit}`
          : `left out by ${limit}`;
      unread.push({ file: excerpt(file.filename, 255), reason });
    } else {
      taken.push(file);
      room -= size;
    }
  }
  if (taken.length > 0) return { taken, unread };
  const names = candidates.slice(0, 3).map(({ filename }) => excerpt(filename));
  throw unscannable(TOO_LARGE, `Every file to scan is larger than ${limit}: ${names.join(", ")}.`);
}

/** One digest for the names and bytes of all the files, if each has a strong one. */
export function digestOf(files: TakenFile[]): string | undefined {
  if (!files.every(({ digests }) => digests?.sha256)) return undefined;
  const listed = files.map((file) => [file.filename, file.layout, file.oneOfSeveral, file.digests?.sha256]);
  return `pypi-${createHash("sha256").update(JSON.stringify(listed)).digest("hex")}`;
}

export const sha256Of = (bytes: Uint8Array): string => createHash("sha256").update(bytes).digest("hex");

export function verifyFile({ filename, digests }: File, bytes: Uint8Array): void {
  const algorithm = digests?.sha256 ? "sha256" : "md5";
  const expected = digests?.[algorithm]?.toLowerCase();
  if (!expected || expected === createHash(algorithm).update(bytes).digest("hex")) return;
  throw unscannable(
    "integrity_mismatch",
    `${excerpt(filename)} does not match the ${algorithm} digest that the index lists for it. Do not install it.`,
  );
}
