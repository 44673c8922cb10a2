import { pipeline } from "node:stream/promises";
import type { Request, Response } from "express";
import { admit, type Wanted } from "../admit.ts";
import type { Caller } from "../callers.ts";
import type { Gate } from "../gate.ts";
import type { Shelved } from "../shelf.ts";

export interface Call {
  gate: Gate;
  caller: Caller;
  request: Request;
  response: Response;
  /** The groups of the route's pattern. */
  parts: (string | undefined)[];
}

export interface Route {
  /** Its label in the metrics. */
  name: string;
  method: "GET" | "POST" | "DELETE";
  /** Matched against the decoded path. */
  path: RegExp;
  handle(call: Call): Promise<unknown>;
}

/** Clients may keep a reply, but must ask again before each use: a later advisory may change it. */
export const REVALIDATE = "private, no-cache";

/** A header takes printable ASCII, and clients cap its length. A link stands at the end, so the middle gives way. */
export function headerText(text: string): string {
  const plain = text.replaceAll("…", "...").replace(/[^ -~]/g, "?");
  return plain.length > 1500 ? `${plain.slice(0, 1200)} ... ${plain.slice(-250)}` : plain;
}

/** The gate's address, as the caller knows it. */
export const ownUrl = ({ gate, request }: Call): string => gate.settings.publicUrl ?? `http://${request.headers.host}`;

export async function sendShelved(response: Response, { size, stream }: Shelved): Promise<void> {
  response.setHeader("Content-Length", size);
  // A client that leaves is no fault of ours.
  await pipeline(stream, response).catch(() => {});
}

export async function sendFile({ gate, caller, request, response }: Call, wanted: Wanted): Promise<void> {
  const held = request.headers["if-none-match"] ?? "";
  const { digest, file } = await admit(gate, caller, wanted, (judged) => held.includes(`"${judged}"`));
  response.set({ ETag: `"${digest}"`, "Cache-Control": REVALIDATE, "Content-Type": "application/octet-stream" });
  if (file) await sendShelved(response, file);
  else response.status(304).end();
}
