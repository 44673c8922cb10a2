import { createHash } from "node:crypto";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { LIMITS } from "@cupel/contract";
import { Semaphore } from "@cupel/http";
import { notFound } from "../admit.ts";
import { lookUp, type Objection, objectionUnread } from "../decide.ts";
import { type Call, headerText, ownUrl, REVALIDATE, sendShelved } from "../http/route.ts";
import { leftOutField, refusal, tellLeftOut } from "../refusal.ts";
import { tarballBase } from "./addresses.ts";
import { type Edition, edited, manifestOf, type Packument, readdressed, tagsWithout } from "./packument.ts";
import { ABBREVIATED, cleanVersion, type Form, isName, type NpmRegistries } from "./registries.ts";

/** Editing holds a whole packument in memory. */
const editors = new Semaphore(2);

export interface View {
  packument: Packument;
  form: Form;
  edition: Edition;
  /** By the version as the packument spells it. */
  leftOut: Map<string, Objection>;
}

/** A package as this caller may see it. */
export async function viewOf(npm: NpmRegistries, call: Call, name: string, form: Form): Promise<View> {
  const { gate, caller, request } = call;
  const policy = gate.policy.current();
  const packument = isName(name) ? await npm.packument(name, form, caller.key) : undefined;
  if (!packument) throw notFound(isName(name) ? name : "That name");
  // Only the full form has dates.
  const dated = policy.minAge && form !== "full" ? await npm.packument(name, "full", caller.key) : packument;

  const ids = [...packument.value.versions.keys()].map((version) => ({ ecosystem: "npm" as const, name, version }));
  const { listings } = await lookUp(gate.corpus, ids);
  const leftOut = new Map<string, Objection>();
  for (const [index, id] of ids.entries()) {
    const known = { listing: listings[index], publishedAt: dated?.value.times.get(id.version) };
    const objection = objectionUnread(id, known, policy);
    if (objection && cleanVersion(id.version)) leftOut.set(id.version, objection);
  }
  const base = tarballBase(request.headers, ownUrl(call), npm.hasOwnRegistry(name));
  const edition = { name, base, without: new Set(leftOut.keys()), extra: leftOutField([...leftOut.values()]) };
  return { packument, form, edition, leftOut };
}

export async function sendPackument(call: Call, { packument, form, edition, leftOut }: View): Promise<void> {
  const { gate, caller, request, response } = call;
  const objections = [...leftOut.values()];
  const last = objections.at(-1);
  // Of an empty list, managers would only say that no version matches.
  if (last && leftOut.size === packument.value.versions.size) throw await refusal(gate, caller, last);
  const notice = await tellLeftOut(gate, caller, objections);

  const id = createHash("sha256")
    .update(JSON.stringify([packument.id, edition]))
    .digest("base64url");
  const isAbbreviated = form === "abbreviated" && !packument.value.members.has("time");
  // npm prints no notice of a reply that it stores.
  const headers = {
    ...{ ETag: `W/"${id}"`, Vary: "Accept, Accept-Encoding, User-Agent" },
    ...(notice ? { "npm-notice": headerText(notice), "Cache-Control": "no-store" } : { "Cache-Control": REVALIDATE }),
  };
  if (request.headers["if-none-match"]?.includes(`"${id}"`)) return void response.set(headers).status(304).end();

  const file = await gate.shelf.obtain(`edition ${id}`, async (write) => {
    const leave = await editors.acquire(AbortSignal.timeout(LIMITS.scanMs));
    await pipeline(
      Readable.from(edited(gate.shelf, packument, edition), { objectMode: false }),
      createGzip({ level: 1 }),
      write,
    ).finally(leave);
  });
  response.set(headers).type(isAbbreviated ? ABBREVIATED : "application/json");
  if (request.acceptsEncodings("gzip")) await sendShelved(response.set("Content-Encoding", "gzip"), file);
  else await pipeline(file.stream, createGunzip(), response).catch(() => {});
}

/** One version's document, by its number or a tag. */
export async function sendManifest(call: Call, { packument, edition, leftOut }: View, wanted: string): Promise<void> {
  const version =
    tagsWithout(packument.value, edition.without).get(wanted) ?? packument.value.tags.get(wanted) ?? wanted;
  const objection = leftOut.get(version);
  if (objection) throw await refusal(call.gate, call.caller, objection);
  const manifest = await manifestOf(call.gate.shelf, packument, version);
  if (!manifest) throw notFound(`That version of ${edition.name}`);
  call.response.set("Cache-Control", REVALIDATE).json(readdressed(manifest, version, edition));
}
