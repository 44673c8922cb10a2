// What `cupel run` asks of the gate, beside what the package manager does.
import { CupelError, type GateRun, invalidRequest } from "@cupel/contract";
import type { Route } from "./http/route.ts";
import { ALIAS_HOST } from "./npm/addresses.ts";
import { type NpmRegistries, releaseOfTarball, TARBALL_PATH } from "./npm/registries.ts";
import { FILE_PATH, type PypiIndex } from "./pypi/index.ts";

export const runRoutes = (npm: NpmRegistries, pypi: PypiIndex): Route[] => [
  {
    name: "run",
    method: "POST",
    path: /^\/-\/cupel\/run$/,
    async handle({ gate, caller, response }) {
      if (caller.run) throw new CupelError(403, "key_required", "A run starts with an API key, not with a run's token.");
      const token = await gate.callers.startRun(caller.key);
      response.json({ token, npm_alias_host: ALIAS_HOST, pypi_index: pypi.url } satisfies GateRun);
    },
  },
  {
    name: "run",
    method: "DELETE",
    path: /^\/-\/cupel\/run$/,
    async handle({ gate, caller, response }) {
      if (!caller.run) throw invalidRequest("A run ends with its own token.");
      response.json({ notices: await gate.callers.endRun(caller.run) });
    },
  },
  {
    // The upstream's address for a file of the gate's, to stand in a lockfile.
    name: "origin",
    method: "GET",
    path: /^\/-\/cupel\/origin(\/.+)$/,
    async handle({ caller: { key }, response, parts: [path = ""] }) {
      const [, project, file = ""] = FILE_PATH.exec(path) ?? [];
      const [, name, tarball = ""] = TARBALL_PATH.exec(path) ?? [];
      const id = name && releaseOfTarball(name, tarball);
      const offer = project ? await pypi.offer(project, file, key) : id ? await npm.offer(id, key) : undefined;
      // A login or a signature in the address is the operator's.
      response.json({ url: offer ? `${offer.url.origin}${offer.url.pathname}` : null });
    },
  },
];
