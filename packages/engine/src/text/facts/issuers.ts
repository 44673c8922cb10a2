import type { Cargo } from "./assets.ts";

/** The issuers whose tokens are known by name, and what their own hosts and tools are called. */
const ISSUERS: [token: RegExp, own: RegExp][] = [
  [/\b(?:github|gh)[ _]/, /github|\bgh\b|\brepo|\bgist|pull request/],
  [/\bgitlab[ _]/, /gitlab|\brepo|merge request/],
  [/\baws[ _]/, /amazon|aws|\bs3\b/],
  [/\bnpm[ _]/, /npm/],
  [/\bpypi[ _]/, /pypi/],
  [/\bslack[ _]/, /slack/],
  [/\bdiscord[ _]/, /discord/],
  [/\bopenai[ _]/, /openai|gpt|\bllm|embedding/],
  [/\banthropic[ _]/, /anthropic|claude|\bllm/],
  [/\bstripe[ _]/, /stripe/],
];

/** For a credential that names its issuer: a pattern for those who may rightly be given it. */
export function issuerOf({ statement, start, text }: Cargo): RegExp | undefined {
  const name = statement.textBefore(start, 18) + text;
  return ISSUERS.find(([token]) => token.test(name))?.[1];
}
