import { join } from "node:path";
import { findProgram } from "../find.ts";
import type { Installer } from "../kinds.ts";
import { cacheDir, run, which } from "../machine.ts";

export const conda = (tool: string): Installer => ({
  name: `${tool} (conda-forge, into ${cacheDir()})`,
  available: () => which(tool) !== undefined,
  async install(need) {
    const spec = need.kind === "redis" ? "redis-server" : `postgresql${need.major ? `=${need.major}` : ""}`;
    const prefix = join(cacheDir(), `conda-${need.kind}${need.major ?? ""}`);
    await run(tool, [
      "create",
      "--yes",
      "--quiet",
      "--prefix",
      prefix,
      "--override-channels",
      "-c",
      "conda-forge",
      spec,
    ]);
    return findProgram(need);
  },
});
