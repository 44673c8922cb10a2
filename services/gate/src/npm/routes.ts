import { npmBulkAudit, pnpmAudit } from "@cupel/inventory";
import { notFound } from "../admit.ts";
import { bodyOf } from "../http/body.ts";
import { type Route, sendFile } from "../http/route.ts";
import { HeadStart } from "./head-start.ts";
import { sendManifest, sendPackument, viewOf } from "./metadata.ts";
import { ABBREVIATED, NAME, type NpmRegistries, releaseOfTarball, TARBALL_PATH } from "./registries.ts";

export function npmRoutes(npm: NpmRegistries): Route[] {
  const headStart = new HeadStart(npm);
  return [
    {
      name: "npm_ping",
      method: "GET",
      path: /^\/npm(?:\/|\/-\/ping)?$/,
      handle: async ({ response }) => response.json({}),
    },
    {
      name: "npm_file",
      method: "GET",
      path: TARBALL_PATH,
      async handle(call) {
        const [name = "", stem = ""] = call.parts;
        const id = releaseOfTarball(name, stem);
        if (!id) throw notFound("That tarball");
        headStart.stop(call.caller.key);
        await sendFile(call, { id, find: (afresh) => npm.offer(id, call.caller.key, afresh) });
      },
    },
    {
      name: "npm_metadata",
      method: "GET",
      path: new RegExp(`^/npm/${NAME}(?:/([^/]+))?/?$`),
      async handle(call) {
        const [name = "", version] = call.parts;
        if (version) return sendManifest(call, await viewOf(npm, call, name, "full"), version);
        const form = call.request.headers.accept?.includes(ABBREVIATED) ? "abbreviated" : "full";
        const view = await viewOf(npm, call, name, form);
        await headStart.expect(call, view);
        await sendPackument(call, view);
      },
    },
    {
      name: "npm_audit",
      method: "POST",
      path: /^\/npm\/-\/npm\/v1\/security\/(advisories\/bulk|audits(?:\/quick)?)$/,
      async handle(call) {
        const { corpus, lockfiles } = call.gate;
        const sent = [await bodyOf(call), { caller: call.caller.key.id }] as const;
        call.response.json(
          call.parts[0] === "advisories/bulk"
            ? await npmBulkAudit(corpus, await lockfiles.readNpmBulk(...sent))
            : await pnpmAudit(corpus, await lockfiles.readPnpmAudit(...sent)),
        );
      },
    },
  ];
}
