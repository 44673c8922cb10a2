import { bundledExecutable } from "./bundled-executable.ts";
import { cryptoMiner } from "./crypto-miner.ts";
import { decodeAndRun } from "./decode-and-run.ts";
import { destruction } from "./destruction.ts";
import { downloadAndRun } from "./download-and-run.ts";
import { dynamicCode } from "./dynamic-code.ts";
import { hiddenCode } from "./hidden-code.ts";
import { hostDetails } from "./host-details.ts";
import { installNetwork } from "./install-network.ts";
import { manifestMismatch } from "./manifest-mismatch.ts";
import { obfuscatedCode } from "./obfuscated-code.ts";
import { persistence } from "./persistence.ts";
import { remoteShell } from "./remote-shell.ts";
import type { CodeRule } from "./rule.ts";
import { secretAccess } from "./secret-access.ts";
import { secretExfiltration } from "./secret-exfiltration.ts";
import { selfPropagation } from "./self-propagation.ts";
import { urlDependency } from "./url-dependency.ts";
import { walletTampering } from "./wallet-tampering.ts";

export const CODE_RULES: CodeRule[] = [
  secretExfiltration,
  secretAccess,
  hostDetails,
  installNetwork,
  downloadAndRun,
  decodeAndRun,
  dynamicCode,
  remoteShell,
  persistence,
  destruction,
  selfPropagation,
  walletTampering,
  cryptoMiner,
  obfuscatedCode,
  hiddenCode,
  bundledExecutable,
  urlDependency,
  manifestMismatch,
];
