import { mkdirSync } from "node:fs";
import { messageOf } from "@cupel/contract";
import { SetupError } from "@cupel/runtime";
import { findProgram } from "./find.ts";
import { apt } from "./installers/apt.ts";
import { conda } from "./installers/conda.ts";
import { docker } from "./installers/docker.ts";
import { homebrew } from "./installers/homebrew.ts";
import { type Need, type Program, STORE_NAMES, type StoreOptions } from "./kinds.ts";
import { cacheDir } from "./machine.ts";

const INSTALLERS = [conda("micromamba"), conda("mamba"), conda("conda"), docker, homebrew, apt];

function advice({ kind, major }: Need): string {
  const [variable, debian, brew] =
    kind === "redis"
      ? ["REDIS_URL", "redis-server", "redis"]
      : ["DATABASE_URL", major ? `postgresql-${major}` : "postgresql", `postgresql@${major ?? 17}`];
  const command = process.platform === "darwin" ? `brew install ${brew}` : `sudo apt-get install ${debian}`;
  return `Run \`${command}\`, or set ${variable} to a server of your own.`;
}

/** An installed server, or else one obtained with whatever this machine has. */
export async function obtainProgram(need: Need, { install, say }: Omit<StoreOptions, "dir">): Promise<Program> {
  const found = await findProgram(need);
  if (found) return found;
  const name = `${STORE_NAMES[need.kind]}${need.major ? ` ${need.major}` : ""}`;
  if (!install) throw new SetupError(`${name} is not installed. Run \`cupel up\`, which obtains it.`);

  for (const installer of INSTALLERS) {
    if (!installer.available()) continue;
    say(`${name} is not installed; getting it with ${installer.name}`);
    try {
      mkdirSync(cacheDir(), { recursive: true });
      const program = await installer.install(need);
      if (program) return program;
      say("That gave no server that runs here");
    } catch (error) {
      say(`That failed: ${messageOf(error).trim().split("\n").at(-1)}`);
    }
  }
  throw new SetupError(`${name} is not installed and could not be obtained. ${advice(need)}`);
}
