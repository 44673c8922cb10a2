import { spawnSync } from "node:child_process";
import type { Installer } from "../kinds.ts";
import { run } from "../machine.ts";

export const docker: Installer = {
  name: "Docker",
  // The client is often installed where no engine runs.
  available: () => spawnSync("docker", ["info"], { stdio: "ignore", timeout: 10_000 }).status === 0,
  async install({ kind, major }) {
    const image = kind === "redis" ? "redis:8" : `postgres:${major ?? 17}`;
    await run("docker", ["image", "inspect", image]).catch(() => run("docker", ["pull", "--quiet", image]));
    return { image };
  },
};

/** `docker run` passes signals on to the container, so it can be supervised like the server itself. */
export const dockerRun = (dir: string, port: number, user: string): string[] => [
  ...["docker", "run", "--rm", "--user", user],
  ...["--publish", `127.0.0.1:${port}:${port}`, "--volume", `${dir}:/store`],
];
