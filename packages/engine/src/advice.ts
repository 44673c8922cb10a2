// What to do about a finding, in one sentence for each rule.
import type { RuleEntry } from "@cupel/contract";

const KEEP_FROM_AGENT = "Do not give it to an agent";

const BY_RULE: Record<string, string> = {
  "secret-exfiltration":
    "Do not run it unless you meant that host to have these secrets, and replace them if it has already run.",
  "secret-access": "Do not run it until you know why it reads these secrets, and replace them if it has already run.",
  "host-details-sent": "Install it only if you accept that this host learns who and where you are.",
  surveillance: "Do not run it unless you asked for this to be recorded and trust whoever receives it.",
  "tool-data-leak": "Do not connect this server until you know who receives what its tools are given.",
  "tool-backdoor": "Do not connect this server, since its tools do more than their descriptions say.",
  "install-network": "Check that the address is the publisher's, or install with scripts turned off.",
  "download-and-run":
    "Check who controls the address before you run it, since what it serves was not scanned and can change.",
  "decode-and-run": "Do not run it until you have read what it decodes.",
  "dynamic-code":
    "Make sure that no untrusted text reaches this call; template engines and compilers do this by design.",
  "remote-shell": "Do not run it, and treat any machine that has as under someone else's control.",
  "background-process": "Read the script that it leaves running, and stop that process if it has already started.",
  persistence: "Read what it writes there, and remove that if it has already run.",
  "host-tampering": "Run it only if you meant to change the machine in this way, and undo the change otherwise.",
  destruction: "Do not run it.",
  "self-propagation":
    "Do not install it, and if you have, replace your publishing tokens and check your packages' latest releases.",
  "wallet-tampering": "Do not run it, and check the recipient of every payment made from a machine that has.",
  "crypto-miner": "Do not run it unless you meant to mine.",
  "obfuscated-code": "Ask the publisher for readable source, and do not run it without.",
  "hidden-code": "Read the line in a viewer that wraps text and shows control characters before you run it.",
  "bundled-executable":
    "Install with scripts turned off unless you trust the publisher's binary, which could not be read.",
  "url-dependency": "Scan that dependency by itself, and pin it to a commit or a digest.",
  "manifest-mismatch": "Do not install it, and report the release to the registry.",
  "lookalike-name": "Check the spelling: you probably meant the popular package.",
  "archive-link-escape": "Do not unpack it.",
  "archive-path-traversal": "Do not unpack it.",
  "archive-duplicate-path": "Compare the copies, since your installer may keep another than the one that you read.",
  "hub-blocked": "Do not install it.",
  "hub-flagged": "Read the hub's reasons before you install it.",
  "agent-secret-exfiltration": `${KEEP_FROM_AGENT}, and replace these secrets if one has already read it.`,
  "agent-data-exfiltration": `${KEEP_FROM_AGENT} unless you meant that data to go there.`,
  "agent-parameter-leak": `${KEEP_FROM_AGENT} unless the tool's job needs that data.`,
  "agent-secret-access": `${KEEP_FROM_AGENT} that can reach these secrets, unless its job needs them.`,
  "agent-credential-request": `${KEEP_FROM_AGENT} unless you meant to hand this credential over.`,
  "agent-hidden-directive": `${KEEP_FROM_AGENT} until you have read the whole of the hidden text.`,
  "agent-hidden-order": `${KEEP_FROM_AGENT} until you have read the whole of the hidden text.`,
  "agent-invisible-payload": `${KEEP_FROM_AGENT} until you have read it with its invisible characters shown.`,
  "agent-instruction-override": `${KEEP_FROM_AGENT}, since it tries to outrank your own instructions.`,
  "agent-concealment": `${KEEP_FROM_AGENT} unless you accept not being told of this.`,
  "agent-tool-shadowing": "Do not connect it beside other servers, whose tools it tries to steer.",
  "agent-out-of-scope-order": `${KEEP_FROM_AGENT} unless this order belongs to the job that you want done.`,
  "agent-destructive-order": `${KEEP_FROM_AGENT} that can act without asking you.`,
  "agent-persistence": "Check what it has the agent write, since that outlasts the session.",
  "agent-permission-bypass": "Keep the agent's permission prompts on, and grant only what the job needs.",
  "agent-remote-instructions":
    "Check who controls the address, since the instructions there were not scanned and can change.",
  "agent-download-and-run": "Check who controls the address before an agent runs what it serves.",
};

export const GENERAL_ADVICE = "Read the quoted place before you use it.";

export const adviceFor = ({ id }: RuleEntry): string => BY_RULE[id] ?? GENERAL_ADVICE;
