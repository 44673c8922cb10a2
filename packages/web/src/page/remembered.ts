import { useEffect, useState } from "preact/hooks";

type Area = "localStorage" | "sessionStorage";

/** A string that survives a reload, and that components can follow. In `localStorage`, all tabs share it. */
export class Remembered {
  private readonly followers = new Set<(value: string) => void>();
  /** Stands in where the browser blocks storage. */
  private unsaved?: string;

  constructor(
    private readonly name: string,
    private readonly area: Area = "localStorage",
  ) {}

  get value(): string {
    try {
      return this.unsaved ?? window[this.area].getItem(this.name) ?? "";
    } catch {
      return "";
    }
  }

  set(value: string): void {
    try {
      if (value) window[this.area].setItem(this.name, value);
      else window[this.area].removeItem(this.name);
    } catch {
      this.unsaved = value;
    }
    for (const follower of this.followers) follower(value);
  }

  follow(follower: (value: string) => void): () => void {
    const tell = (): void => follower(this.value);
    this.followers.add(follower);
    addEventListener("storage", tell);
    tell();
    return () => {
      this.followers.delete(follower);
      removeEventListener("storage", tell);
    };
  }
}

export function useRemembered(remembered: Remembered): string {
  const [value, setValue] = useState(remembered.value);
  useEffect(() => remembered.follow(setValue), [remembered]);
  return value;
}

/** State that belongs to this step of the browser's history, so that Back and a reload bring it back. */
export function useKept<T>(name: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState<T>(history.state?.[name] ?? initial);
  function keep(next: T): void {
    setValue(next);
    try {
      history.replaceState({ ...history.state, [name]: next }, "");
    } catch {
      // Browsers limit its size, and how often it may change.
    }
  }
  return [value, keep];
}
