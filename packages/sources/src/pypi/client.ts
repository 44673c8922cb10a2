import { Client, type Network } from "@cupel/http";

export const pypiClient = (network: Network, url: string, egressAllow: string[]): Client =>
  new Client(network, {
    service: "PyPI",
    // People paste pip's index-url.
    upstream: url.replace(/\/simple\/?$/, ""),
    egressAllow,
    fileHosts: { "https://pypi.org": "https://files.pythonhosted.org" },
  });
