import { createHash } from "node:crypto";
import { MiB } from "@cupel/contract";
import { notFound } from "../admit.ts";
import { lookUp, type Objection, objectionUnread } from "../decide.ts";
import { type Call, REVALIDATE, type Route, sendFile, sendShelved } from "../http/route.ts";
import { leftOutField, refusal, tellLeftOut } from "../refusal.ts";
import { digestOfHex, download } from "../upstream.ts";
import { FILE_PATH, type PypiIndex, projectName, releaseOfFile } from "./index.ts";
import { asHtml, asJson, coreMetadataOf, type Page } from "./pages.ts";

const JSON_TYPE = "application/vnd.pypi.simple.v1+json";
const TYPES = ["text/html", "application/vnd.pypi.simple.v1+html", JSON_TYPE];
const METADATA_BYTES = 16 * MiB;

function sendPage({ request, response }: Call, html: () => string, json: () => string): void {
  const type = request.accepts(TYPES) || "text/html";
  const text = type === JSON_TYPE ? json() : html();
  const etag = `"${createHash("sha256").update(text).digest("base64url")}"`;
  response.set({ "Content-Type": type, ETag: etag, Vary: "Accept", "Cache-Control": REVALIDATE }).send(text);
}

async function pageOf(pypi: PypiIndex, { gate, caller }: Call, name: string): Promise<Page> {
  const policy = gate.policy.current();
  const project = await pypi.project(name, caller.key);
  if (!project) throw notFound(name);
  const all = [...project.files.values()];
  const { listings } = await lookUp(
    gate.corpus,
    all.map(({ id }) => id),
  );
  const byVersion = new Map<string, Objection>();
  const files = all.filter((file, index) => {
    const objection = objectionUnread(file.id, { listing: listings[index], publishedAt: file["upload-time"] }, policy);
    if (objection) byVersion.set(file.id.version, objection);
    return !objection;
  });
  const leftOut = [...byVersion.values()];
  const last = leftOut.at(-1);
  // Installers take a 403 here for a missing project or a wrong login, so the page is only empty.
  if (last && files.length === 0) await gate.callers.note(caller, [(await refusal(gate, caller, last)).notice]);
  const notice = await tellLeftOut(gate, caller, leftOut);
  return { name, files, status: project.status, extra: leftOutField(leftOut), notice };
}

/** PEP 658. It is text that an installer resolves with, so it is free and needs no verdict. */
async function sendCoreMetadata(pypi: PypiIndex, { gate, caller: { key }, response, parts }: Call): Promise<void> {
  const [project = "", filename = ""] = parts;
  const file = await pypi.file(project, filename, key);
  const metadata = file && coreMetadataOf(file);
  if (!file || !metadata) throw notFound("That file's metadata");
  const url = new URL(file.url);
  url.pathname += ".metadata";
  const digest = typeof metadata === "object" && metadata.sha256 ? digestOfHex("sha256", metadata.sha256) : undefined;
  const order = { upstream: pypi.upstream, url, digest, withLogin: pypi.mayLogIn(key), mostBytes: METADATA_BYTES };
  const name = [url, digest ?? file.hashes?.sha256, order.withLogin].join(" ");
  const shelved = await gate.shelf.obtain(name, (write) => download(order, write));
  await sendShelved(response.type("text/plain").set("Cache-Control", REVALIDATE), shelved);
}

export const pypiRoutes = (pypi: PypiIndex): Route[] => [
  {
    // No installer needs the list of all projects.
    name: "pypi_metadata",
    method: "GET",
    path: /^\/pypi\/simple\/?$/,
    async handle(call) {
      const json = JSON.stringify({ meta: { "api-version": "1.0" }, projects: [] });
      sendPage(
        call,
        () => "<!DOCTYPE html><title>Simple index</title>",
        () => json,
      );
    },
  },
  {
    name: "pypi_metadata",
    method: "GET",
    path: /^\/pypi\/simple\/([^/]+)(\/)?$/,
    async handle(call) {
      const [spelled = "", slash] = call.parts;
      const name = projectName(spelled);
      if (!name) throw notFound("That name");
      if (!slash) return call.response.redirect(301, `${name}/`);
      const page = await pageOf(pypi, call, name);
      sendPage(
        call,
        () => asHtml(page),
        () => asJson(page),
      );
    },
  },
  {
    name: "pypi_metadata",
    method: "GET",
    path: /^\/pypi\/files\/([^/]+)\/([^/]+)\.metadata$/,
    handle: (call) => sendCoreMetadata(pypi, call),
  },
  {
    name: "pypi_file",
    method: "GET",
    path: FILE_PATH,
    async handle(call) {
      const [project = "", filename = ""] = call.parts;
      const id = releaseOfFile(project, filename);
      if (!id) throw notFound("That file");
      await sendFile(call, { id, find: (afresh) => pypi.offer(project, filename, call.caller.key, afresh) });
    },
  },
];
