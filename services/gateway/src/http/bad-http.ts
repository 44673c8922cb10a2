import { type RequestListener, type Server, type ServerResponse, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { CupelError, invalidRequest } from "@cupel/contract";

function refusalOf({ code }: NodeJS.ErrnoException): CupelError {
  if (code === "HPE_HEADER_OVERFLOW") {
    return new CupelError(431, "headers_too_large", "The URL and the headers are over 16 KiB together.");
  }
  if (code === "ERR_HTTP_REQUEST_TIMEOUT") {
    return new CupelError(408, "request_timeout", "The request took too long to arrive.");
  }
  return invalidRequest(`This is not a well-formed HTTP request (${code}). Percent-encode any space in its URL.`);
}

/** Node refuses some requests before any route sees them, and with no body. These get the usual one. */
export function refuseBadHttp(server: Server): void {
  const replies = new WeakMap<Duplex, ServerResponse>();
  const note: RequestListener = ({ socket }, response) => void replies.set(socket, response);
  server.prependListener("request", note).prependListener("checkContinue", note);

  server.on("clientError", (error, socket) => {
    const reply = replies.get(socket);
    const isAnswered = reply?.headersSent && !(reply.writableFinished && reply.req.complete);
    if (socket.writable && !isAnswered) {
      const { status, body } = refusalOf(error);
      const text = JSON.stringify(body);
      const headers = `Content-Type: application/json\r\nContent-Length: ${Buffer.byteLength(text)}\r\nConnection: close`;
      socket.write(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${headers}\r\n\r\n${text}`);
    }
    socket.destroy();
  });

  server.on("checkExpectation", (_request, response) => {
    const { status, body } = new CupelError(417, "expectation_failed", "The Expect header takes only 100-continue.");
    response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(body));
  });
}
