import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { IncomingMessage, OutgoingHttpHeaders, RequestListener } from "node:http";
import { gzipSync } from "node:zlib";
import { distPath } from "@cupel/runtime";
import { placeOfRoute } from "./page/links.ts";

const FILES = [
  { path: "/", file: "index.html", type: "text/html" },
  { path: "/assets/app.js", file: "app.js", type: "text/javascript" },
  { path: "/assets/app.css", file: "app.css", type: "text/css" },
  { path: "/assets/icon.svg", file: "icon.svg", type: "image/svg+xml" },
];

/** The page shows hostile text, so even a slip of ours could run no script and reach no other origin. */
const POLICY = [
  "default-src 'none'",
  ...["script-src", "style-src", "img-src", "connect-src"].map((kind) => `${kind} 'self'`),
  ...["base-uri", "form-action", "frame-ancestors", "trusted-types"].map((kind) => `${kind} 'none'`),
  "require-trusted-types-for 'script'",
].join("; ");

interface Asset {
  bytes: Buffer;
  gzipped: Buffer;
  headers: OutgoingHttpHeaders;
}

function load(file: string, type: string): Asset {
  const bytes = readFileSync(distPath(`web/${file}`));
  const headers = {
    "Content-Type": `${type}; charset=utf-8`,
    "Content-Security-Policy": POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
    Vary: "Accept-Encoding",
    ETag: `W/"${createHash("sha256").update(bytes).digest("base64url")}"`,
  };
  return { bytes, gzipped: gzipSync(bytes), headers };
}

/** Where a person who opens a report's API address is sent. Programs accept HTML too, but only browsers XHTML. */
function pageFor({ headers }: IncomingMessage, path: string): string | undefined {
  const isPerson = headers.accept?.includes("application/xhtml+xml") && !headers["x-api-key"];
  const place = isPerson && path.startsWith("/v1/") ? placeOfRoute(path) : undefined;
  // Relative, so that it also works below a proxy's prefix.
  return place && "../".repeat(path.split("/").length - 2) + place;
}

/** Serves the page's few files from memory, and leaves every other request to `api`. */
export function withPage(api: RequestListener): RequestListener {
  const assets = new Map(FILES.map(({ path, file, type }) => [path, load(file, type)]));
  return (request, response) => {
    const reading = request.method === "GET" || request.method === "HEAD";
    const path = (reading && request.url?.split("?")[0]) || "";
    const [asset, page] = [assets.get(path), pageFor(request, path)];
    if (page) response.writeHead(302, { Location: page, "Cache-Control": "no-store" }).end();
    else if (!asset) api(request, response);
    else if (request.headers["if-none-match"] === asset.headers.ETag) response.writeHead(304, asset.headers).end();
    else if (!request.headers["accept-encoding"]?.includes("gzip"))
      response.writeHead(200, asset.headers).end(asset.bytes);
    else response.writeHead(200, { ...asset.headers, "Content-Encoding": "gzip" }).end(asset.gzipped);
  };
}
