/**
 * Turns a function over many items into one over a single item. A lone call runs at once; calls that arrive
 * while a run is in progress share the next one, so the cost of a round trip is spread as load grows.
 */
export function coalesce<In, Out>(run: (items: In[]) => Promise<Out[]>, most = 200): (item: In) => Promise<Out> {
  const waiting: { item: In; resolve(out: Out): void; reject(error: unknown): void }[] = [];
  let running = false;

  async function drain(): Promise<void> {
    running = true;
    while (waiting.length > 0) {
      const calls = waiting.splice(0, most);
      try {
        const results = await run(calls.map(({ item }) => item));
        for (const [index, call] of calls.entries()) call.resolve(results[index] as Out);
      } catch (error) {
        for (const call of calls) call.reject(error);
      }
    }
    running = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      if (!running) void drain();
    });
}
