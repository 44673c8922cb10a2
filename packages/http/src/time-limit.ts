/** How long a piece of upstream work may go on. The deadline moves when a scan with more time joins it. */
export interface TimeLimit {
  readonly signal: AbortSignal;
  /** Epoch milliseconds. */
  readonly deadline: number;
}
