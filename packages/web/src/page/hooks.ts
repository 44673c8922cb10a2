import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { ApiError } from "./api.ts";

export interface Task<T> {
  busy: boolean;
  value?: T;
  error?: ApiError;
  /** With `keep`, the last value stays on show meanwhile. Otherwise it goes: it answered another question. */
  run(work: () => Promise<T>, keep?: boolean): Promise<void>;
}

/** One asynchronous job and its state. Only the latest run counts. */
export function useTask<T>(): Task<T> {
  const [state, setState] = useState<Omit<Task<T>, "run">>({ busy: false });
  const latest = useRef(0);
  const run = useCallback(async (work: () => Promise<T>, keep = false) => {
    const turn = ++latest.current;
    setState((before) => ({ ...(keep && before), busy: true }));
    try {
      const value = await work();
      if (turn === latest.current) setState({ busy: false, value });
    } catch (thrown) {
      const error = thrown instanceof ApiError ? thrown : new ApiError(0, "failed", String(thrown));
      if (turn === latest.current) setState((before) => ({ value: before.value, busy: false, error }));
    }
  }, []);
  return { ...state, run };
}

/** Loads when `inputs` change, and again after each load for which `againIn` gives a delay. */
export function useLoad<T>(
  work: () => Promise<T>,
  inputs: unknown[],
  againIn?: (task: Task<T>) => number | false,
): Task<T> {
  const task = useTask<T>();
  useEffect(() => void task.run(work), inputs);
  useEffect(() => {
    const delay = !task.busy && (task.value !== undefined || task.error) && againIn?.(task);
    const timer = delay ? setTimeout(() => task.run(work, true), delay) : undefined;
    return () => clearTimeout(timer);
  }, [task.busy, task.value, task.error]);
  return task;
}
