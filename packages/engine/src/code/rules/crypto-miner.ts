// spawn("./xmrig", ["-o", "stratum+tcp://pool.example.com:3333"])
import { isMiningPool } from "../knowledge/literals.ts";
import type { Fact } from "../model/facts.ts";
import { type CodeRule, plain } from "./rule.ts";

const MINER =
  /^(?:xmrig|coinhive|xmr-stak|minerd|cpuminer|cgminer|bfgminer|ethminer|nbminer|lolminer|phoenixminer|t-rex)\b/;

const startsMiner = ({ name, args }: Fact<"command">): boolean =>
  MINER.test(name) ||
  (!/^(?:echo|printf|grep)$/.test(name) && args.some((arg) => arg.startsWith("--donate-level") || isMiningPool(arg)));

export const cryptoMiner: CodeRule = {
  entry: {
    id: "crypto-miner",
    category: "resource_abuse",
    severity: "high",
    description: "A miner is started, or a file that starts programs or opens sockets names a mining pool. High.",
    advice: "Do not run it unless you meant to mine.",
  },
  check(facts) {
    const actions = [...facts.of("command"), ...facts.of("send").filter(({ channel }) => channel === "socket")];
    const acting = new Set(actions.map(({ site }) => site.source.file));
    const pools = facts
      .of("literal")
      .filter(({ what, site }) => what === "mining-pool" && acting.has(site.source.file));
    const commands = facts.of("command").filter(startsMiner);
    return (commands.length > 0 ? commands : pools).map((at) =>
      plain(at, 3, "Mines cryptocurrency", "a miner or a mining pool is named"),
    );
  },
};
