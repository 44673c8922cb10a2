import { findProgram } from "../find.ts";
import type { Installer } from "../kinds.ts";
import { isRoot, run, which } from "../machine.ts";

export const homebrew: Installer = {
  name: "Homebrew",
  available: () => which("brew") !== undefined && !isRoot(),
  async install(need) {
    await run("brew", ["install", need.kind === "redis" ? "redis" : `postgresql@${need.major ?? 17}`]);
    return findProgram(need);
  },
};
