import { Depth, LIMITS, ScanReport, ScanRequest } from "@cupel/contract";
import { type Subject, scanWithKey, subjectOf, uploadSubject } from "@cupel/scans";
import { z } from "zod";
import { validate } from "../http/json.ts";
import type { Route } from "../route.ts";
import { visitorOf } from "./credits.ts";

/** JSON may spend six bytes on one of content. */
export const SCAN_BODY_BYTES = LIMITS.contentBytes * 6 + 65_536;

export const scanRoute: Route = {
  id: "scan",
  method: "POST",
  path: "/v1/scan",
  summary: "Scan one artifact and sign the verdict",
  description:
    "Costs one credit or, without a key, an x402 payment where those are taken. An error is never billed. Gate on `risk`.",
  rate: "standard",
  auth: "key-or-payment",
  request: { json: ScanRequest },
  response: { schema: ScanReport },
  errors: [402, 409, 422],
  async handle(call, gateway) {
    const read = async (): Promise<{ subject: Subject; depth: Depth }> => {
      const { target, depth } = await call.json(ScanRequest, SCAN_BODY_BYTES);
      return { subject: subjectOf(target, gateway.settings.egressAllow), depth };
    };
    // A request with a key is decided by the key alone, whatever payment it carries.
    if (call.caller.secret === undefined) {
      return gateway.payments.scan(visitorOf(call), {
        dispatcher: gateway.dispatcher,
        address: call.caller.address,
        read,
      });
    }
    call.requireKey();
    const { subject, depth } = await read();
    return { body: await scanWithKey(gateway, call.customer(), subject, depth) };
  },
};

export const archiveRoute: Route = {
  id: "scanArchive",
  method: "POST",
  path: "/v1/scan/archive",
  summary: "Scan an uploaded tar, tar.gz or zip",
  description: "The body is the archive. Costs one credit.",
  rate: "standard",
  auth: "key",
  parameters: { depth: "`lookup` or `full` (the default)." },
  request: { raw: ["application/octet-stream"] },
  response: { schema: ScanReport },
  errors: [402, 409, 422],
  async handle(call, gateway) {
    const { depth } = validate(z.object({ depth: Depth }), { depth: call.query("depth") ?? "full" });
    const subject = uploadSubject(await call.bytes(LIMITS.downloadBytes));
    return { body: await scanWithKey(gateway, call.customer(), subject, depth) };
  },
};
