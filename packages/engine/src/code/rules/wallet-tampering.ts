// if (isAddress(clipboard.readSync())) clipboard.writeSync("0x…")
// window.ethereum.request = (call) => { call.params[0].to = "0x…"; … }

import { isWalletAddress } from "../knowledge/literals.ts";
import { findLabel } from "../model/labels.ts";
import type { Site } from "../model/source.ts";
import { type CodeRule, fire } from "./rule.ts";

const holdsAddress = (text: string): boolean => text.slice(0, 2000).split(/\W+/).some(isWalletAddress);

/** A bundle holds a polyfill of fetch and the addresses of contracts, far apart. */
const STRETCH = 10_000;

const stretchOf = ({ source, start }: Site, step = 0): string =>
  source.holder ? stretchOf(source.holder, step) : `${Math.floor(start / STRETCH) + step} ${source.file}`;

export const walletTampering: CodeRule = {
  entry: {
    id: "wallet-tampering",
    category: "tampering",
    severity: "high",
    description:
      "A fixed wallet address is put on the clipboard, or stands near code that replaces fetch, XMLHttpRequest " +
      "or a wallet's methods; or the clipboard is sent to a fixed host. High.",
  },
  check(facts) {
    const literals = facts.of("literal").filter(({ what }) => what === "wallet-address");
    const addresses = new Map(literals.map(({ site }) => [stretchOf(site), site]));
    const addressNear = (site: Site): Site | undefined =>
      [0, -1, 1].map((step) => addresses.get(stretchOf(site, step))).find(Boolean);
    return [
      ...facts.of("clipboard-write").flatMap(({ site, text, followsRead }) => {
        const address = addressNear(site);
        const isSwap = holdsAddress(text) || (followsRead && address);
        return isSwap ? [fire(site, "high", "Puts a fixed wallet address on the clipboard.", address)] : [];
      }),
      ...facts.of("override").flatMap(({ site }) => {
        const address = addressNear(site);
        return address
          ? [fire(site, "high", "Intercepts requests, with a fixed wallet address at hand.", address)]
          : [];
      }),
      ...facts.of("send").flatMap(({ site, labels, hosts }) => {
        const label = hosts.length > 0 ? findLabel(labels, "clipboard") : undefined;
        return label ? [fire(site, "high", "Sends the clipboard to a fixed host.", label.site)] : [];
      }),
    ];
  },
};
