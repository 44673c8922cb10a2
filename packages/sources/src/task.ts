/** A piece of upstream work. Its deadline moves when a scan with more time joins it. */
export interface Task {
  readonly signal: AbortSignal;
  /** Epoch milliseconds. */
  readonly deadline: number;
}
