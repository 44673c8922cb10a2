import { bun } from "./bun.ts";
import { cargo } from "./cargo.ts";
import { cyclonedx } from "./cyclonedx.ts";
import { cyclonedxXml } from "./cyclonedx-xml.ts";
import { deno } from "./deno.ts";
import { gemfile } from "./gemfile.ts";
import { goMod, goSum } from "./go.ts";
import { nuget } from "./nuget.ts";
import { packageList } from "./package-list.ts";
import { packageLock } from "./package-lock.ts";
import { pdm } from "./pdm.ts";
import { pipfile } from "./pipfile.ts";
import { pnpm } from "./pnpm/index.ts";
import { poetry } from "./poetry.ts";
import { pylock } from "./pylock.ts";
import { requirements } from "./requirements/index.ts";
import { spdx } from "./spdx.ts";
import { uv } from "./uv.ts";
import { yarnBerry } from "./yarn-berry.ts";
import { yarnV1 } from "./yarn-v1.ts";

/** Every format, under the syntax that it is written in. A new one is registered here. */
export const FORMATS = {
  json: [packageLock, bun, deno, pipfile, nuget, cyclonedx, spdx, packageList],
  yaml: [pnpm, yarnBerry],
  toml: [uv, poetry, pdm, pylock, cargo],
  xml: [cyclonedxXml],
  yarn: [yarnV1],
  requirements: [requirements],
  "go-mod": [goMod],
  "go-sum": [goSum],
  gemfile: [gemfile],
};
