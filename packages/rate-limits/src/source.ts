import ipaddr from "ipaddr.js";

/** Who an address counts as. One subscriber usually holds a whole IPv6 /64. */
export function addressSource(address: string): string {
  // Some proxies forward a port, which changes with every connection.
  const bare = address.replace(/^\[(.*)\](:\d+)?$/, "$1").replace(/^([\d.]+):\d+$/, "$1");
  if (!ipaddr.isValid(bare)) return "unknown";
  const parsed = ipaddr.process(bare);
  if (!(parsed instanceof ipaddr.IPv6)) return parsed.toString();
  return `${new ipaddr.IPv6([...parsed.parts.slice(0, 4), 0, 0, 0, 0])}/64`;
}
