// if (isAddress(clipboard.readSync())) clipboard.writeSync("0x…")
// window.ethereum.request = (call) => { call.params[0].to = "0x…"; … }

import { isWalletAddress } from "../knowledge/literals.ts";
import { stretchOf } from "../model/distance.ts";
import { findLabel } from "../model/labels.ts";
import type { Site } from "../model/source.ts";
import { type CodeRule, plain } from "./rule.ts";

const holdsAddress = (text: string): boolean => text.split(/\W+/).some(isWalletAddress);

/** A bundle holds a polyfill of fetch and the addresses of contracts, far apart. */
const STRETCH = 10_000;

const keyOf = (stretch: number, { source }: Site): string => `${stretch} ${source.file}`;

const DIVERTS = "payments can be diverted";

export const walletTampering: CodeRule = {
  entry: {
    id: "wallet-tampering",
    category: "tampering",
    severity: "high",
    description:
      "A fixed wallet address is put on the clipboard, or stands near code that replaces fetch, XMLHttpRequest " +
      "or a wallet's methods; or the clipboard is sent to a fixed host. High.",
    advice: "Do not run it, and check the recipient of every payment made from a machine that has.",
  },
  check(facts) {
    const literals = facts.of("literal").filter(({ what }) => what === "wallet-address");
    const addresses = new Map(literals.map(({ site }) => [keyOf(stretchOf(site, STRETCH), site), site]));
    const addressNear = (site: Site): Site | undefined => {
      const first = stretchOf(site, STRETCH);
      const last = stretchOf({ source: site.source, start: site.end }, STRETCH);
      const within = Array.from({ length: last - first + 1 }, (_, step) => first + step);
      return [...within, first - 1, last + 1].map((stretch) => addresses.get(keyOf(stretch, site))).find(Boolean);
    };
    return [
      ...facts.of("clipboard-write").flatMap((at) => {
        const address = addresses.size > 0 ? addressNear(at.site) : undefined;
        const isSwap = holdsAddress(at.text) || (at.followsRead && address);
        return isSwap ? [plain(at, 3, "Puts a fixed wallet address on the clipboard", DIVERTS, address)] : [];
      }),
      ...facts.of("override").flatMap((at) => {
        const address = addresses.size > 0 ? addressNear(at.site) : undefined;
        return address
          ? [plain(at, 3, "Intercepts requests, with a fixed wallet address at hand", DIVERTS, address)]
          : [];
      }),
      ...facts.of("send").flatMap((at) => {
        const { labels, hosts } = at;
        const label = hosts.length > 0 ? findLabel(labels, "clipboard") : undefined;
        const sign = "people copy passwords and keys";
        return label ? [{ ...plain(at, 3, "Sends the clipboard to a fixed host", sign, label.site), hosts }] : [];
      }),
    ];
  },
};
