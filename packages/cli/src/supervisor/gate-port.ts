import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { freePort } from "@cupel/embedded-stores";
import { address, type Env, gatePort, readIfPresent, writeSecret } from "@cupel/runtime";

async function isFree(host: string, port: number): Promise<boolean> {
  const server = createServer();
  try {
    await once(server.listen(port, host), "listening");
    await once(server.close(), "close");
    return true;
  } catch {
    return false;
  }
}

/** The port that is set, or else a free one. That is kept, since it stands in people's .npmrc files. */
export async function chooseGatePort(dir: string, env: Env, say: (line: string) => void): Promise<number> {
  const given = gatePort(env);
  if (given) return given;
  const file = join(dir, "gate.port");
  const kept = Number(readIfPresent(file));
  if (kept && (await isFree(address(env).host, kept))) return kept;
  const port = await freePort();
  if (kept) say(`The gate's port ${kept} is taken, so it uses ${port} this time`);
  else writeSecret(file, `${port}\n`);
  return port;
}
