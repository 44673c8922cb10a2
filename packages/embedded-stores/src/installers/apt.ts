import { mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findProgram } from "../find.ts";
import type { Installer } from "../kinds.ts";
import { cacheDir, run, which } from "../machine.ts";

/** Unpacks the packages instead of installing them, which needs no root and starts no system-wide server. */
export const apt: Installer = {
  name: `apt (unpacked into ${cacheDir()})`,
  available: () => which("apt-get") !== undefined && which("dpkg-deb") !== undefined,
  async install(need) {
    const work = mkdtempSync(join(tmpdir(), "cupel-apt-"));
    const settings = [`Dir::State::Lists=${work}/lists`, `Dir::Cache=${work}`, "Debug::NoLocking=1"];
    const aptGet = (...args: string[]): Promise<string> =>
      run("apt-get", [...settings.flatMap((setting) => ["-o", setting]), "-qq", ...args]);
    try {
      for (const folder of ["lists/partial", "archives/partial"]) mkdirSync(join(work, folder), { recursive: true });
      await aptGet("update");
      const name = need.kind === "redis" ? "redis-server" : `postgresql${need.major ? `-${need.major}` : ""}`;
      await aptGet("install", "--yes", "--download-only", "--no-install-recommends", name);
      const root = join(cacheDir(), `apt-${need.kind}${need.major ?? ""}`);
      for (const deb of readdirSync(join(work, "archives")).filter((file) => file.endsWith(".deb"))) {
        await run("dpkg-deb", ["--extract", join(work, "archives", deb), root]);
      }
    } finally {
      rmSync(work, { recursive: true, force: true });
    }
    return findProgram(need);
  },
};
