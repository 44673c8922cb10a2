import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import http from "node:http";
import https from "node:https";
import { isIP, type LookupFunction } from "node:net";
import type { Agents } from "got";
import { HttpProxyAgent } from "http-proxy-agent";
import { HttpsProxyAgent } from "https-proxy-agent";
import { getProxyForUrl } from "proxy-from-env";
import { isPublicAddress } from "./address-guard.ts";

export type Resolver = (hostname: string) => Promise<LookupAddress[]>;
export type AgentsFor = (url: URL) => Agents;

export const REFUSED_ADDRESS = "CUPEL_REFUSED_ADDRESS";

/** Idle sockets close before the five seconds after which many servers drop them. */
const POOL = { keepAlive: true, timeout: 4000, maxFreeSockets: 16 };

export const systemResolver: Resolver = (hostname) => lookup(hostname, { all: true });

/** A name that does not resolve fails just like a private one, so that nobody can map the inside network. */
export async function publicAddressesOf(
  hostname: string,
  resolve: Resolver,
): Promise<[LookupAddress, ...LookupAddress[]]> {
  const answers = await resolve(hostname).catch(() => []);
  const [first, ...others] = answers;
  if (first && answers.every(({ address }) => isPublicAddress(address))) return [first, ...others];
  throw Object.assign(new Error("The host has no public address."), { code: REFUSED_ADDRESS });
}

/** The socket gets the very answers that were vetted, so a second DNS answer cannot swap them. */
function vettingLookup(resolve: Resolver): LookupFunction {
  return (hostname, options, done) => {
    publicAddressesOf(hostname, resolve).then(
      (answers) => (options.all ? done(null, answers) : done(null, answers[0].address, answers[0].family)),
      (error) => done(error, ""),
    );
  };
}

/** Asks the proxy for the vetted address instead of the name, which it might resolve to something else. */
export class VettingProxyAgent extends HttpsProxyAgent<string> {
  constructor(
    proxy: string,
    private readonly resolve: Resolver,
  ) {
    super(proxy, { keepAlive: true });
  }

  override async connect(...[request, options]: Parameters<HttpsProxyAgent<string>["connect"]>) {
    const host = options.host ?? "";
    if (isIP(host)) return super.connect(request, options);
    const answers = await publicAddressesOf(host, this.resolve);
    const { address } = answers.find(({ family }) => family === 4) ?? answers[0];
    const pinned = { ...options, host: address, servername: host };
    return super.connect(request, pinned);
  }
}

function byProxy(direct: Agents, through: (proxy: string) => Agents): AgentsFor {
  const proxied = new Map<string, Agents>();
  return (url) => {
    const proxy = getProxyForUrl(url.href);
    if (!proxy) return direct;
    const agents = proxied.get(proxy) ?? through(proxy);
    proxied.set(proxy, agents);
    return agents;
  };
}

/** For addresses that the operator chose. */
export function trustedAgents(): AgentsFor {
  return byProxy({ http: new http.Agent(POOL), https: new https.Agent(POOL) }, (proxy) => ({
    http: new HttpProxyAgent(proxy, { keepAlive: true }),
    https: new HttpsProxyAgent(proxy, { keepAlive: true }),
  }));
}

/** For https addresses that anyone else chose. They have their own pool, so every socket in it was vetted. */
export function guardedAgents(resolve: Resolver): AgentsFor {
  return byProxy({ https: new https.Agent({ ...POOL, lookup: vettingLookup(resolve) }) }, (proxy) => ({
    https: new VettingProxyAgent(proxy, resolve),
  }));
}
