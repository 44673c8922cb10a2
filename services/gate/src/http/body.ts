import { promisify } from "node:util";
import express from "express";
import type { Call } from "./route.ts";

/** An audit of 50,000 packages takes a few megabytes. */
const read = promisify(express.raw({ type: () => true, limit: "16mb" }));

export async function bodyOf({ request, response }: Call): Promise<Buffer> {
  await read(request, response);
  return request.body ?? Buffer.alloc(0);
}
