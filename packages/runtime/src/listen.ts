import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import { SetupError } from "./settings.ts";

/** Idle connections are kept longer than load balancers keep theirs, so that it is never we who close one in use. */
export const httpServer = (app: RequestListener): Server =>
  createServer({ keepAliveTimeout: 65_000, headersTimeout: 20_000, requestTimeout: 300_000 }, app);

/** Listens, and gives the function that stops taking requests and waits for those in progress. */
export async function listenOn(
  server: Server,
  { host, port }: { host: string; port: number },
  portSetting: string,
): Promise<() => Promise<void>> {
  await once(server.listen({ host, port, backlog: 4096 }), "listening").catch((error: NodeJS.ErrnoException) => {
    throw new SetupError(
      `Cannot listen on ${host}:${port} (${error.code}). Set CUPEL_HOST and ${portSetting} to a free address.`,
    );
  });
  return async () => {
    const sweeper = setInterval(() => server.closeIdleConnections(), 50);
    server.prependListener("request", (_request, response) => response.setHeader("Connection", "close"));
    await once(server.close(), "close");
    clearInterval(sweeper);
  };
}
