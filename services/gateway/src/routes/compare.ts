import { CompareRequest, Comparison } from "@cupel/contract";
import { compareWithKey, subjectOf } from "@cupel/scans";
import type { Route } from "../route.ts";
import { SCAN_BODY_BYTES } from "./scan.ts";

export const compareRoute: Route = {
  id: "compare",
  method: "POST",
  path: "/v1/compare",
  summary: "Scan two targets of one type, and say what the second gained",
  description: "Two credits. If either side is an error, nothing is billed.",
  rate: "standard",
  auth: "key",
  request: { json: CompareRequest },
  response: { schema: Comparison },
  errors: [402, 409, 422],
  async handle(call, gateway) {
    const { base, head } = await call.json(CompareRequest, 2 * SCAN_BODY_BYTES);
    const { egressAllow } = gateway.settings;
    const subjects = { base: subjectOf(base, egressAllow), head: subjectOf(head, egressAllow) };
    return { body: await compareWithKey(gateway, call.customer(), subjects) };
  },
};
