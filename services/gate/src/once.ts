/** Lets those who ask for the same thing at the same time share one piece of work. */
export class Once<T> {
  private readonly running = new Map<string, Promise<T>>();

  run(key: string, work: () => Promise<T>): Promise<T> {
    let result = this.running.get(key);
    if (!result) {
      result = work().finally(() => this.running.delete(key));
      this.running.set(key, result);
    }
    return result;
  }
}
