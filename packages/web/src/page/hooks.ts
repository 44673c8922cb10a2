import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { ApiError } from "./api.ts";

export interface Task<T> {
  busy: boolean;
  value?: T;
  error?: ApiError;
  /** With `keep`, the last value stays on show meanwhile. Otherwise it goes: it answered another question. */
  run(work: () => Promise<T>, keep?: boolean): Promise<void>;
  /** Takes the answer away, also one that is still to come: the question has changed. */
  clear(): void;
  /** Runs the latest work again. */
  retry(): void;
}

/** One asynchronous job and its state. Only the latest run counts. */
export function useTask<T>(): Task<T> {
  const [state, setState] = useState<Omit<Task<T>, "run" | "clear" | "retry">>({ busy: false });
  const latest = useRef(0);
  const latestWork = useRef<() => Promise<T>>();
  const run = useCallback(async (work: () => Promise<T>, keep = false) => {
    const turn = ++latest.current;
    latestWork.current = work;
    setState((before) => ({ ...(keep && before), busy: true }));
    try {
      const value = await work();
      if (turn === latest.current) setState({ busy: false, value });
    } catch (thrown) {
      const error = thrown instanceof ApiError ? thrown : new ApiError(0, "failed", String(thrown));
      if (turn === latest.current) setState((before) => ({ value: before.value, busy: false, error }));
    }
  }, []);
  const clear = useCallback(() => {
    latest.current++;
    setState({ busy: false });
  }, []);
  return { ...state, run, clear, retry: () => latestWork.current && run(latestWork.current) };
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

/** Goes to a place, unless the person has gone elsewhere while it was being made. */
export function useGoTo(): (place: string) => void {
  const isHere = useRef(true);
  useEffect(() => () => void Object.assign(isHere, { current: false }), []);
  return (place) => isHere.current && location.assign(place);
}
