import { createHash } from "node:crypto";
import { excerpt, LIMITS, MiB, type Unread, unscannable } from "@cupel/contract";
import { TOO_LARGE } from "@cupel/http";
import type { File } from "./api.ts";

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

const rank = ({ layout, filename }: TakenFile): string => `${layout === "sdist" ? 0 : 1}${filename}`;

/** The sdist, then the wheels by name, as far as they fit the download limit. */
export function chooseFiles(files: File[]): { taken: TakenFile[]; unread: Unread[] } {
  const candidates: TakenFile[] = [];
  const unread: Unread[] = [];
  for (const file of files) {
    const layout = layoutOf(file);
    if (layout) candidates.push({ ...file, layout, oneOfSeveral: files.length > 1 });
    else unread.push({ file: excerpt(file.filename, 255), reason: "neither an sdist nor a wheel" });
  }
  if (candidates.length === 0) throw unscannable("download_failed", "The release has no sdist or wheel to scan.");

  const taken: TakenFile[] = [];
  const limit = `the download limit of ${LIMITS.downloadBytes / MiB} MiB`;
  let room = LIMITS.downloadBytes;
  for (const file of candidates.sort((a, b) => (rank(a) < rank(b) ? -1 : 1))) {
    const { size = 0 } = file;
    if (size > room) {
      unread.push({ file: excerpt(file.filename, 255), reason: `left out by ${limit}` });
    } else {
      taken.push(file);
      room -= size;
    }
  }
  if (taken.length === 0) throw unscannable(TOO_LARGE, `Every file of the release is larger than ${limit}.`);
  return { taken, unread };
}

/** One digest for the names and bytes of all the files, if each has a strong one. */
export function digestOf(files: TakenFile[]): string | undefined {
  if (!files.every(({ digests }) => digests?.sha256)) return undefined;
  const listed = files.map((file) => [file.filename, file.layout, file.oneOfSeveral, file.digests?.sha256]);
  return `pypi-${createHash("sha256").update(JSON.stringify(listed)).digest("hex")}`;
}

export function verifyFile({ filename, digests }: File, bytes: Uint8Array): void {
  const algorithm = digests?.sha256 ? "sha256" : "md5";
  const expected = digests?.[algorithm]?.toLowerCase();
  if (!expected || expected === createHash(algorithm).update(bytes).digest("hex")) return;
  throw unscannable(
    "integrity_mismatch",
    `${excerpt(filename)} does not match the ${algorithm} digest that the index lists for it. Do not install it.`,
  );
}
