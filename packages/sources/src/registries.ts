// The operator's package registries, for the fetcher and the gate, which must see the same ones.
// Nothing here opens an address that a caller chose.
import { type Env, egressAllow, textSetting, urlSetting } from "@cupel/runtime";
import { defaultNpmRegistry, scopedNpmRegistries } from "./npm/configuration.ts";
import type { SourceSettings } from "./types.ts";

export { credentialsIn } from "./credentials.ts";
export { indexJson } from "./json-index.ts";
export { npmClient, tarballUrl } from "./npm/client.ts";
export { authorizationOf, publicRegistryHost } from "./npm/configuration.ts";
export { integrityOf } from "./npm/integrity.ts";
export { pypiClient } from "./pypi/client.ts";
export { type ProjectFile, readProject, SIMPLE_ACCEPT, versionInFileName } from "./pypi/simple.ts";

export type RegistrySettings = Pick<
  SourceSettings,
  "npmRegistry" | "npmToken" | "npmScopes" | "pypiUrl" | "egressAllow"
>;

export async function registrySettings(env: Env): Promise<RegistrySettings> {
  const npmUrl = urlSetting(env, "CUPEL_NPM_REGISTRY");
  // npm's own token belongs to npm's own registry, and goes to no other.
  const npm = npmUrl ? { url: npmUrl, token: undefined } : await defaultNpmRegistry();
  return {
    npmRegistry: npm.url,
    npmToken: textSetting(env, "CUPEL_NPM_TOKEN") ?? npm.token,
    npmScopes: scopedNpmRegistries(),
    pypiUrl: urlSetting(env, "CUPEL_PYPI_URL") ?? "https://pypi.org",
    egressAllow: egressAllow(env),
  };
}
