import { unescape as percentDecode } from "node:querystring";
import { unscannable, visible } from "@cupel/contract";
import { Client } from "@cupel/http";
import { type SourceFactory, urlOrigin } from "./source.ts";

const WEB_PAGE = "The server sent a web page. If you meant a file that the page shows, scan that file's raw address.";

/** The extension tells the engine which language to expect, so a long name keeps its end. */
function fileNameOf({ pathname }: URL): string {
  const name = percentDecode(pathname).split(/[/\\]/).pop() ?? "";
  return /^\.{0,2}$/.test(name) ? "file" : visible(name.slice(-120));
}

export const rawUrlSource: SourceFactory = ({ egressAllow }, network) => {
  const client = new Client(network, { service: "The file's host", egressAllow });

  return async (ref) => {
    const url = new URL(ref);
    return {
      origin: urlOrigin("raw_url", url),
      fetch: (timeLimit, allowance) =>
        client.send({ url, headers: { accept: "*/*" } }, timeLimit, async (reply) => {
          // Other successes, such as 206, are not the whole file.
          if (reply.status !== 200) {
            const advice = [401, 403].includes(reply.status)
              ? "If it needs a login, scan it inline."
              : "Check the URL.";
            throw unscannable("download_failed", `The file's host answered HTTP ${reply.status}. ${advice}`);
          }
          return {
            parts: [{ name: fileNameOf(url), layout: "file", bytes: await reply.bytes(allowance) }],
            revealed: { notes: reply.mediaType === "text/html" ? [WEB_PAGE] : [] },
          };
        }),
    };
  };
};
