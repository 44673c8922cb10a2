// What `cupel run` asks of the gate, beside what the package manager does.
import { createHash } from "node:crypto";
import { CupelError, type GateRun, invalidRequest } from "@cupel/contract";
import { z } from "zod";
import { admit, notFound } from "./admit.ts";
import { bodyOf } from "./http/body.ts";
import type { Call, Route } from "./http/route.ts";
import { ALIAS_HOST } from "./npm/addresses.ts";
import { cleanVersion, isName, type NpmRegistries, releaseOfTarball, TARBALL_PATH } from "./npm/registries.ts";
import { FILE_PATH, type PypiIndex } from "./pypi/index.ts";
import { refusal } from "./refusal.ts";

const Entry = z.object({
  name: z.string(),
  version: z.string(),
  digests: z.array(z.string().regex(/^sha(?:1|256|384|512)-[A-Za-z0-9+/=]+$/)).max(20),
});

function entryIn(body: Buffer): z.infer<typeof Entry> {
  try {
    return Entry.parse(JSON.parse(body.toString()));
  } catch {
    throw invalidRequest("Send JSON with a name, a version and a list of digests.");
  }
}

/** Judges a lockfile's entry that will be downloaded elsewhere. Its digests must all be those of the judged bytes. */
async function judgeEntry(npm: NpmRegistries, call: Call): Promise<void> {
  const { gate, caller, response } = call;
  const { name, digests, ...entry } = entryIn(await bodyOf(call));
  const version = cleanVersion(entry.version);
  if (!isName(name) || !version) throw notFound("That release");
  const id = { ecosystem: "npm", name, version } as const;
  const wanted = { id, find: (afresh: boolean) => npm.offer(id, caller.key, afresh) };
  const { digest, file } = await admit(gate, caller, wanted, (judged) => digests.every((one) => one === judged));

  const hashes = digests.map((one) => ({ one, hash: createHash(one.slice(0, one.indexOf("-"))) }));
  for await (const chunk of file?.stream ?? []) for (const { hash } of hashes) hash.update(chunk);
  if (file && hashes.some(({ one, hash }) => !one.endsWith(`-${hash.digest("base64")}`))) {
    const lines = ["integrity-mismatch: The lockfile pins other bytes than the registry has for this version."];
    throw await refusal(gate, caller, { id, rule: "integrity-mismatch", lines });
  }
  response.json({ digest });
}

export const runRoutes = (npm: NpmRegistries, pypi: PypiIndex): Route[] => [
  {
    name: "run",
    method: "POST",
    path: /^\/-\/cupel\/run$/,
    async handle({ gate, caller, response }) {
      if (caller.run)
        throw new CupelError(403, "key_required", "A run starts with an API key, not with a run's token.");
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
  { name: "judge", method: "POST", path: /^\/-\/cupel\/judge$/, handle: (call) => judgeEntry(npm, call) },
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
