import { clearProgress, showProgress } from "./terminal.ts";

const AT_ONCE = 4;

/** Maps a few items at a time, with a progress bar. The results keep the items' order. */
export async function inParallel<Item, Result>(
  items: Item[],
  label: string,
  work: (item: Item) => Promise<Result>,
  atOnce = AT_ONCE,
): Promise<Result[]> {
  const results: Result[] = [];
  const queue = items.entries();
  let done = 0;
  async function worker(): Promise<void> {
    for (const [index, item] of queue) {
      showProgress(done, items.length, label);
      results[index] = await work(item);
      done++;
    }
  }
  await Promise.all(Array.from({ length: atOnce }, worker));
  clearProgress();
  return results;
}
