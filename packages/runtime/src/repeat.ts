import { setTimeout as sleep } from "node:timers/promises";

/** Runs `task` now and again `ms` after each ending. The result stops it and waits for a run in progress. */
export function repeat(
  ms: number,
  task: () => Promise<unknown>,
  onError: (error: unknown) => void,
): () => Promise<void> {
  const stopper = new AbortController();
  const loop = (async () => {
    while (!stopper.signal.aborted) {
      await task().catch(onError);
      await sleep(ms, undefined, { signal: stopper.signal }).catch(() => {});
    }
  })();
  return () => {
    stopper.abort();
    return loop;
  };
}
