import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { type Address, SetupError } from "@cupel/runtime";
import { refuseBadHttp } from "./bad-http.ts";

/** Listens, and gives the function that stops taking requests and waits for those in progress. */
export async function listen(app: RequestListener, { host, port }: Address): Promise<() => Promise<void>> {
  // Idle connections are kept longer than load balancers keep theirs, so that it is never we who close one in use.
  const server = createServer({ keepAliveTimeout: 65_000, headersTimeout: 20_000, requestTimeout: 300_000 }, app);
  // The go-ahead is given only when a route reads the body, so a refused client need not send it.
  server.on("checkContinue", app);
  refuseBadHttp(server);
  await once(server.listen({ host, port, backlog: 4096 }), "listening").catch((error: NodeJS.ErrnoException) => {
    throw new SetupError(
      `Cannot listen on ${host}:${port} (${error.code}). Set CUPEL_HOST and CUPEL_PORT to a free address.`,
    );
  });
  return async () => {
    const sweeper = setInterval(() => server.closeIdleConnections(), 50);
    server.prependListener("request", (_request, response) => response.setHeader("Connection", "close"));
    await once(server.close(), "close");
    clearInterval(sweeper);
  };
}
