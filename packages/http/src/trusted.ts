import { VERSION } from "@cupel/runtime";
import got, { type Got } from "got";
import { trustedAgents } from "./agents.ts";

export const USER_AGENT = `cupel/${VERSION} (artifact verification)`;

const agentsFor = trustedAgents();

/**
 * A got instance for URLs that the operator configured, never for one that a caller chose: it has no address guard.
 * It honours `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`, afresh after each redirect.
 */
export const trustedHttp: Got = got.extend({
  headers: { "user-agent": USER_AGENT },
  hooks: {
    beforeRequest: [
      (options) => {
        options.agent = agentsFor(new URL(String(options.url)));
      },
    ],
  },
});
