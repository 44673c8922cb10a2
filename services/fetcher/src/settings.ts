import { type Env, egressAllow, textSetting, urlSetting } from "@cupel/runtime";
import type { SourceSettings } from "@cupel/sources";
import { defaultNpmRegistry, scopedNpmRegistries } from "@cupel/sources";

export async function sourceSettings(env: Env): Promise<SourceSettings> {
  const npmUrl = urlSetting(env, "CUPEL_NPM_REGISTRY");
  // npm's own token belongs to npm's own registry, and goes to no other.
  const npm = npmUrl ? { url: npmUrl, token: undefined } : await defaultNpmRegistry();
  return {
    npmRegistry: npm.url,
    npmToken: textSetting(env, "CUPEL_NPM_TOKEN") ?? npm.token,
    npmScopes: scopedNpmRegistries(),
    pypiUrl: urlSetting(env, "CUPEL_PYPI_URL") ?? "https://pypi.org",
    githubApiUrl: urlSetting(env, "CUPEL_GITHUB_API_URL") ?? "https://api.github.com",
    githubToken: textSetting(env, "CUPEL_GITHUB_TOKEN"),
    clawhubUrl: urlSetting(env, "CUPEL_CLAWHUB_URL") ?? "https://clawhub.ai",
    egressAllow: egressAllow(env),
  };
}
