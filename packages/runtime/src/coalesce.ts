const MOST_IN_RUN = 200;
const LONGEST_LINGER_MS = 15;

/**
 * Turns a function over many items into one over a single item. A lone call runs at once; calls that arrive
 * while a run is in progress share the next one, so the cost of a round trip is spread as load grows.
 * With `lingerMs`, the next run is put off by that much for each call past the second, so that more share it.
 */
export function coalesce<In, Out>(
  run: (items: In[]) => Promise<Out[]>,
  { lingerMs = 0 } = {},
): (item: In) => Promise<Out> {
  const waiting: { item: In; resolve(out: Out): void; reject(error: unknown): void }[] = [];
  let running = false;

  async function drain(): Promise<void> {
    running = true;
    while (waiting.length > 0) {
      const calls = waiting.splice(0, MOST_IN_RUN);
      try {
        const results = await run(calls.map(({ item }) => item));
        for (const [index, call] of calls.entries()) call.resolve(results[index] as Out);
      } catch (error) {
        for (const call of calls) call.reject(error);
      }
      const pause = Math.min((calls.length + waiting.length - 2) * lingerMs, LONGEST_LINGER_MS);
      if (pause > 0 && waiting.length < MOST_IN_RUN) await new Promise((resume) => setTimeout(resume, pause));
    }
    running = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      if (!running) void drain();
    });
}
