import { Client, type Network } from "@cupel/http";
import { publicRegistryHost } from "./configuration.ts";

export const SERVICE = "The npm registry";

const PUBLIC_HOST = publicRegistryHost();

export const npmClient = (network: Network, upstream: string, egressAllow: string[]): Client =>
  new Client(network, { service: SERVICE, upstream, egressAllow });

/** A mirror may leave the public registry's addresses in its packuments. npm asks the mirror for those too. */
export function tarballUrl(client: Client, text: string): URL {
  const url = client.link(text, client.url(""));
  return url.host === PUBLIC_HOST ? client.url(url.pathname.slice(1)) : url;
}
