import { type Env, SETTINGS, type ServiceName, type Setting } from "@cupel/runtime";

/** What Node and the system need. Nothing else of the operator's environment reaches a service. */
const SYSTEM = /^(PATH|HOME|TMPDIR|TZ|LANG|NODE_\w+|SSL_CERT_\w+)$/;
const PROXY = /^((HTTPS?|NO|ALL)_PROXY)$/i;
/** npm's own configuration. An .npmrc usually names its token as one of these. */
const NPM = [/^npm_config_/i, /^NPM_\w*TOKEN$/];

/** The variables of other programs that a service reads. */
const BORROWED: Record<ServiceName, RegExp[]> = {
  gateway: [PROXY],
  fetcher: [...NPM, PROXY],
  analyzer: [],
  signer: [],
  "advisory-sync": [PROXY],
  gate: [...NPM, PROXY],
};

const OURS = new Map<string, Setting>(Object.entries(SETTINGS));

/** Each service gets only its own settings. */
export function serviceEnv(service: ServiceName, env: Env): Env {
  const gets = (name: string): boolean =>
    OURS.get(name)?.for.includes(service) ?? [SYSTEM, ...BORROWED[service]].some((pattern) => pattern.test(name));
  return Object.fromEntries(Object.entries(env).filter(([name]) => gets(name)));
}
