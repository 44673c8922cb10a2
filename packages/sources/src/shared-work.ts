import { setMaxListeners } from "node:events";
import { unscannable } from "@cupel/contract";
import type { TimeLimit } from "@cupel/http";

interface Flight<T> {
  result: Promise<T>;
  timeLimit: { signal: AbortSignal; deadline: number };
  controller: AbortController;
  users: number;
}

export interface Share<T> {
  value: T;
  /** Once every user has released its share, or has run out of time, the work's signal aborts. */
  release(): void;
}

const timedOut = () =>
  unscannable("upstream_timeout", "The target could not be fetched within the scan's time limit. Try again later.");

/** Lets concurrent scans share one piece of work, while each keeps its own deadline. */
export class SharedWork<T> {
  private readonly flights = new Map<string, Flight<T>>();

  async join(key: string, deadline: number, work: (timeLimit: TimeLimit) => Promise<T>): Promise<Share<T>> {
    if (deadline <= Date.now()) throw timedOut();
    const flight = this.flights.get(key) ?? this.start(key, deadline, work);
    flight.timeLimit.deadline = Math.max(flight.timeLimit.deadline, deadline);
    flight.users++;

    let timer: NodeJS.Timeout | undefined;
    const release = () => {
      if (!timer) return;
      clearTimeout(timer);
      timer = undefined;
      if (--flight.users > 0) return;
      this.forget(key, flight);
      flight.controller.abort("no scan is waiting");
    };
    const expiry = new Promise<never>((_, reject) => {
      timer = setTimeout(() => {
        reject(timedOut());
        release();
      }, deadline - Date.now());
    });

    try {
      const value = await Promise.race([flight.result, expiry]);
      timer?.unref();
      return { value, release };
    } catch (error) {
      release();
      throw error;
    }
  }

  private start(key: string, deadline: number, work: (timeLimit: TimeLimit) => Promise<T>): Flight<T> {
    const controller = new AbortController();
    setMaxListeners(0, controller.signal);
    const timeLimit = { signal: controller.signal, deadline };
    const result = work(timeLimit).finally(() => this.forget(key, flight));
    const flight: Flight<T> = { result, timeLimit, controller, users: 0 };
    this.flights.set(key, flight);
    return flight;
  }

  private forget(key: string, flight: Flight<T>): void {
    if (this.flights.get(key) === flight) this.flights.delete(key);
  }
}
