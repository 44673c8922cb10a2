// What the outside looked like when a release's dump was made, and looks like when it is opened.
import { startNpmRegistry } from "@cupel/testing/npm-registry";
import { advisory, startOsvBucket } from "@cupel/testing/osv";
import { HONEST, STEALER } from "../samples.ts";

export const RELEASES = new URL("../fixtures/releases/", import.meta.url);
export const PACKAGES = ["honest@1.0.0", "stealer@1.0.0", "turns-bad@1.0.0", "listed@1.0.0"];
export const INDICATOR = "ab".repeat(32);

export async function startWorld(alsoListed = []) {
  const registry = await startNpmRegistry();
  const later = alsoListed.map((name) => advisory(name, { modified: new Date().toISOString() }));
  const bucket = await startOsvBucket([advisory("listed"), advisory("py", { ecosystem: "PyPI" }), ...later]);
  for (const name of ["honest", "stealer", "turns-bad"]) {
    await registry.publish({ name, version: "1.0.0", files: { "index.js": name === "stealer" ? STEALER : HONEST } });
  }
  return {
    env: { CUPEL_NPM_REGISTRY: registry.url, CUPEL_OSV_URL: bucket.url, CUPEL_BASE_URL: "https://cupel.example.com" },
    close: () => Promise.all([registry.close(), bucket.close()]),
  };
}
