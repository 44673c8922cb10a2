// Parsing a large body holds up every other request, so a caller who does it again and again is made to pause.
import { setTimeout as sleep } from "node:timers/promises";
import { MiB, unavailable } from "@cupel/contract";

/** Work up to this long is no burden to anybody. */
const FREE_MS = 25;
/** The pause is this many times the work, which leaves the thread to the others 96% of the time. */
const REST_FACTOR = 24;
/** A larger lockfile is parsed in another process, and costs the thread later: its entries come back, and go into a reply. */
const HANDED_ON_BYTES = 2 * MiB;
const LATER_MS_PER_MIB = 40;
const LONGEST_REST_MS = 10_000;
const LONGEST_WAIT_MS = 20_000;
const COMPANY_MS = 5000;

/** For each caller, when its last body will have been worked on and its pause be over. */
const lines = new Map<string, Promise<void>>();
let latest = { caller: "", at: Number.NEGATIVE_INFINITY };
let latestOther = latest;

/** Notes a request. One who has the gateway alone is never made to pause. */
export function noteCaller(caller: string): void {
  if (caller !== latest.caller) latestOther = latest;
  latest = { caller, at: performance.now() };
}

const hasCompany = (caller: string): boolean =>
  performance.now() - (caller === latest.caller ? latestOther : latest).at < COMPANY_MS;

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** What `begin` and the promises that it settles cost: nothing else runs between two neighbouring immediates. */
function costOf(begin: () => void): Promise<number> {
  return new Promise((resolve) => {
    let [wall, cpu] = [0, 0];
    setImmediate(() => {
      [wall, cpu] = [performance.now(), cpuMs()];
      begin();
    });
    setImmediate(() => resolve(Math.min(performance.now() - wall, cpuMs() - cpu)));
  });
}

/** Resolves when the caller may have the thread. What follows, up to its first real wait, counts as the caller's work. */
export function turnFor(caller: string, gone: () => boolean, lockfileBytes = 0): Promise<void> {
  const [before, since] = [lines.get(caller), performance.now()];
  return new Promise((resolve, reject) => {
    async function take(): Promise<void> {
      await before;
      if (gone() || performance.now() - since > LONGEST_WAIT_MS) {
        return reject(unavailable("overloaded", "Too many of your large requests are waiting. Send fewer at once."));
      }
      const later = lockfileBytes > HANDED_ON_BYTES ? (lockfileBytes / MiB) * LATER_MS_PER_MIB : 0;
      const ms = (await costOf(resolve)) + later;
      if (ms > FREE_MS && hasCompany(caller)) await sleep(Math.min(ms * REST_FACTOR, LONGEST_REST_MS));
    }
    const line = take().then(() => void (lines.get(caller) === line && lines.delete(caller)));
    lines.set(caller, line);
  });
}
