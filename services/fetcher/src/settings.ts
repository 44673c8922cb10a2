import { type Env, textSetting, urlSetting } from "@cupel/runtime";
import type { SourceSettings } from "@cupel/sources";
import { registrySettings } from "@cupel/sources/registries";

export async function sourceSettings(env: Env): Promise<SourceSettings> {
  return {
    ...(await registrySettings(env)),
    githubApiUrl: urlSetting(env, "CUPEL_GITHUB_API_URL") ?? "https://api.github.com",
    githubToken: textSetting(env, "CUPEL_GITHUB_TOKEN"),
    clawhubUrl: urlSetting(env, "CUPEL_CLAWHUB_URL") ?? "https://clawhub.ai",
  };
}
