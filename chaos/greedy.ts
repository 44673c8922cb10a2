// Callers who take all they can. Each runs until its process is ended, and reports the statuses that it gets.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { MiB } from "@cupel/contract";
import { tar } from "@cupel/testing/archives";
import { heavySource } from "../bench/service/measure.ts";
import { HONEST, inline } from "../e2e/samples.ts";

const GZIP = { "content-encoding": "gzip" };
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));

/** Loops that pause only after a refusal, as briefly as a careless retry would. */
const clients = (count, act) =>
  Promise.all(
    times(count, async (client) => {
      for (let round = 0; ; round++) if (!((await act(client + round)) < 400)) await sleep(250);
    }),
  );

/** A request on a connection that reads nothing. `length` may promise more than `body` holds. */
export function rawPost(url, path, body, length = body.length) {
  const { hostname, port } = new URL(url);
  const socket = connect(Number(port), hostname).on("error", () => {});
  socket.write(
    `POST ${path} HTTP/1.1\r\nHost: cupel.test\r\nContent-Encoding: gzip\r\nContent-Length: ${length}\r\n\r\n`,
  );
  socket.write(body);
  return socket;
}

/** Inflates to just under a lockfile's limit, and then never ends. */
export const endlessGzip = () => gzipSync(Buffer.alloc(31 * MiB, " ")).subarray(0, -8);

/** Every entry comes back in the reply, with a reason. */
const unpinned = () => gzipSync(times(40_000, (n) => `${"a-long-name-".repeat(12)}${n}>=1.0\n`).join(""));

async function heavyArchives() {
  const mark = randomUUID();
  const bytes = await tar(Object.fromEntries(times(4, (n) => [`${n}.js`, `// ${mark}\n${heavySource(n, 12_000)}`])));
  const at = bytes.indexOf(mark);
  return () => Buffer.from(bytes).fill(randomUUID(), at, at + mark.length);
}

const smallPackages = (n) => ({ packages: times(5, (more) => `pkg-${(n + more) % 100}@1.0.0`) });

export const GREEDY = {
  "slow-uploads"({ url }) {
    const body = endlessGzip();
    return clients(20, async () => {
      const socket = rawPost(url, "/v1/lockfile", body, MiB);
      await Promise.race([once(socket, "data"), once(socket, "close")]).catch(() => {});
      socket.destroy();
    });
  },

  "unread-replies"({ url }) {
    const body = unpinned();
    return clients(40, async () => {
      const socket = rawPost(url, "/v1/lockfile", body);
      await sleep(30_000);
      socket.destroy();
    });
  },

  "json-bombs"({ post, key }) {
    const body = gzipSync(`{"target":[${"{},".repeat(7_900_000)}{}]}`);
    const paths = ["/v1/scan", "/mcp", "/v1/compare", "/v1/lockfile"];
    return clients(4, (n) => post(paths[n % paths.length], body, { key, headers: GZIP }));
  },

  "slow-yaml"({ post, key }) {
    const body = gzipSync(
      `lockfileVersion: '9.0'\npackages: {${times(400_000, (n) => `p${n}@1.0.0: {}`).join(", ")}}\n`,
    );
    const paths = ["/v1/lockfile", "/v1/watch", "/v1/audits", "/v1/scan/batch"];
    return clients(4, (n) => post(paths[n % paths.length], body, { key, headers: GZIP }));
  },

  async "abandoned-scans"({ url, key }) {
    const archive = await heavyArchives();
    const headers = { "x-api-key": key };
    return clients(10, async () => {
      const signal = AbortSignal.timeout(1500);
      await fetch(`${url}/v1/scan/archive`, { method: "POST", headers, body: archive(), signal }).catch(() => {});
      await sleep(3000);
    });
  },

  async "heavy-scans"({ post, key }) {
    const archive = await heavyArchives();
    return clients(10, () => post("/v1/scan/archive", archive(), { key }));
  },

  "many-scans": ({ post, key }) => clients(64, () => post("/v1/scan", inline(`${HONEST}// ${randomUUID()}`), { key })),

  "stored-bytes"({ post, trialKey: key }) {
    const body = unpinned();
    const paths = ["/v1/audits", "/v1/scan/batch", "/v1/watch"];
    return clients(2, (n) => post(paths[n % 3], body, { key, headers: { ...GZIP, "idempotency-key": randomUUID() } }));
  },

  "mixed-writes"({ post, key }) {
    const paths = ["/v1/watch", "/v1/audits", "/v1/scan/batch"];
    return clients(12, (n) => post(paths[n % 3], smallPackages(n), { key }));
  },
};
