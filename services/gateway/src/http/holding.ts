import type { ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { type CupelError, LIMITS, MiB, unavailable } from "@cupel/contract";
import { Shares } from "@cupel/runtime";

/** Small requests are never turned away on account of large ones. */
export const SMALL_BYTES = 64 * 1024;
/** How long a body may stop arriving, or a reply go unread. */
export const SILENCE_MS = 20_000;

/** Decoded bodies and unread replies. Beside one caller who has all it may, another can still send the largest upload. */
const bytes = new Shares(512 * MiB, 0.5);

/** A request that waits behind another on its connection is never told when that closes. */
const onConnection = new WeakMap<Socket, Set<Holding>>();

/** Whether there is no room for the largest upload, even from a caller who holds nothing. */
export const isCrowded = (): boolean => !bytes.allows("", 2 * LIMITS.downloadBytes - MiB);

export const noRoom = (): CupelError =>
  unavailable("overloaded", "Too many large requests or unread replies are in progress. Try again shortly.");

/** The memory that one request takes up, counted against its caller's share until the reply has left. */
export class Holding {
  private size = 0;

  constructor(
    readonly caller: string,
    private readonly response: ServerResponse,
  ) {}

  /** Whether the caller already holds more than its share, as unread replies can bring about. */
  get isOverShare(): boolean {
    return bytes.heldBy(this.caller) > SMALL_BYTES && !bytes.allows(this.caller, 0);
  }

  grow(amount: number): boolean {
    if (this.size + amount > SMALL_BYTES && !bytes.allows(this.caller, amount)) return false;
    this.resize(this.size + amount);
    return true;
  }

  /** Call once the reply is written. The body is done with, and what the client has yet to read takes its place. */
  replied(): void {
    const { response } = this;
    const { socket } = response.req;
    this.resize(socket.destroyed ? 0 : response.writableLength);
    if (this.size === 0) return;
    const holdings = onConnection.get(socket) ?? new Set();
    if (!onConnection.has(socket)) {
      onConnection.set(socket, holdings);
      socket.once("close", () => {
        for (const holding of holdings) holding.resize(0);
      });
    }
    holdings.add(this);
    response.once("close", () => holdings.delete(this) && this.resize(0));
    if (this.size > SMALL_BYTES) response.setTimeout(SILENCE_MS, () => socket.resetAndDestroy());
  }

  private resize(size: number): void {
    bytes.add(this.caller, size - this.size);
    this.size = size;
  }
}
