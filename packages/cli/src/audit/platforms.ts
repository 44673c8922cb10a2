// Which of a Python release's wheels an audit reads.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "@cupel/runtime/decode";
import { foldersUpToRepository } from "../files/paths.ts";

const SYSTEMS: Partial<Record<NodeJS.Platform, string>> = { darwin: "macos", win32: "windows" };
const PROCESSORS: Record<string, string> = { x64: "x86_64", arm64: "aarch64", ia32: "i686", ppc64: "ppc64le" };

const isMusl = (): boolean => existsSync("/etc/alpine-release");

/** What the project asks for, or else what this machine has. Without either, the service takes the newest. */
function pythonVersion(): string {
  const pinned = foldersUpToRepository(process.cwd())
    .map((folder) => join(folder, ".python-version"))
    .find(existsSync);
  try {
    if (pinned) return decodeText(readFileSync(pinned));
    // From the top of the disk, so that no relative entry of PATH leads into the project.
    return execFileSync("python3", ["--version"], { cwd: "/", encoding: "utf8", timeout: 5000, stdio: "pipe" });
  } catch {
    return "";
  }
}

export function thisPlatform(): string {
  const system = SYSTEMS[process.platform] ?? (isMusl() ? "musllinux" : "linux");
  const [, minor, freeThreaded = ""] = /(?<![\d.])3\.(\d{1,2})(?:\.\d+)?(t)?/.exec(pythonVersion()) ?? [];
  return `${system}-${PROCESSORS[process.arch] ?? process.arch}${minor ? `-cp3${minor}${freeThreaded}` : ""}`;
}
