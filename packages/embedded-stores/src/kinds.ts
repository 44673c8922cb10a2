export type StoreKind = "postgres" | "redis";

export const STORE_NAMES: Record<StoreKind, string> = { postgres: "Postgres", redis: "Redis" };

/** How to run a store: its server binary on this machine, or a container image. */
export type Program = { binary: string; env?: Record<string, string> } | { image: string };

export interface Need {
  kind: StoreKind;
  /** The Postgres major version that wrote the existing data, which no other version can open. */
  major?: number;
}

export interface Installer {
  name: string;
  available(): boolean;
  install(need: Need): Promise<Program | undefined>;
}

export interface StoreOptions {
  /** The store keeps its files in a folder of its own below this one. */
  dir: string;
  /** Whether a missing store may be obtained with the machine's package managers. */
  install: boolean;
  say(line: string): void;
}

export interface Store {
  url: string;
  /** Of the process that the server runs under, when it runs on this machine. */
  pid?: number;
  /** Ends the server as a crash would. It stays down until `start`. */
  crash(): Promise<void>;
  start(): Promise<void>;
  stop(): Promise<void>;
}
