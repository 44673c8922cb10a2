// A page in a browser can reach a server on loopback, directly or by pointing its own name at 127.0.0.1.
export interface Site {
  /** The address that the gateway listens on. */
  host: string;
  port: number;
  baseUrl: string;
  /** Further origins whose pages may call the endpoint. */
  mcpOrigins: string[];
}

const isLoopback = (hostname: string): boolean => /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(hostname);

const parse = (url: string): URL | undefined => (URL.canParse(url) ? new URL(url) : undefined);

export function allowsOrigin(origin: string, { port, baseUrl, mcpOrigins }: Site): boolean {
  if (origin === new URL(baseUrl).origin || mcpOrigins.includes(origin)) return true;
  const url = parse(origin);
  return (
    url?.origin === origin && url.protocol === "http:" && isLoopback(url.hostname) && Number(url.port || 80) === port
  );
}

/** On any other address the service has names that it cannot know, so only a loopback one is particular. */
export function allowsHost(header: string, { host, baseUrl }: Site): boolean {
  if (!isLoopback(host)) return true;
  const hostname = header.toLowerCase().replace(/:\d*$/, "");
  return isLoopback(hostname) || hostname === new URL(baseUrl).hostname;
}
