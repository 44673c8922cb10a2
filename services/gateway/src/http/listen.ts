import type { RequestListener } from "node:http";
import { type Address, httpServer, listenOn } from "@cupel/runtime";
import { refuseBadHttp } from "./bad-http.ts";

/** Listens, and gives the function that stops taking requests and waits for those in progress. */
export function listen(app: RequestListener, address: Address): Promise<() => Promise<void>> {
  const server = httpServer(app);
  // The go-ahead is given only when a route reads the body, so a refused client need not send it.
  server.on("checkContinue", app);
  refuseBadHttp(server);
  return listenOn(server, address, "CUPEL_PORT");
}
