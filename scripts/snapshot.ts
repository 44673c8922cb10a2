// Rewrites the snapshots that e2e/compatibility.test.ts holds later builds to, and says what that gives up.
import { isDeepStrictEqual } from "node:util";
import { breaksBetween, builtSurfaces, readSnapshots, writeSnapshots } from "../e2e/compatibility/surfaces.ts";

const before = readSnapshots();
const after = await builtSurfaces();
writeSnapshots(after);
console.log("Rewrote the snapshots in e2e/fixtures.");

const breaks = breaksBetween(before, after);
if (breaks.length > 0)
  console.log(`\nThese changes break programs written against the old ones:\n${breaks.join("\n")}`);
if (!isDeepStrictEqual(before.openapi, after.openapi) && before.openapi.info.version === after.openapi.info.version) {
  console.log("\nThe OpenAPI file changed. If the old one was released, raise API_VERSION in packages/discovery.");
}
