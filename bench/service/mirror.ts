// A loopback registry in a process of its own. It takes `{ name, version, file? }` releases and answers with its URL.
import { readFileSync } from "node:fs";
import { startNpmRegistry } from "@cupel/testing/npm-registry";

process.on("disconnect", () => process.exit());
process.once("message", async (releases) => {
  const registry = await startNpmRegistry();
  for (const { name, version, file } of releases) {
    const files = { "index.js": `export const name = ${JSON.stringify(name)};\n` };
    await registry.publish(file ? { name, version, tarball: readFileSync(file) } : { name, version, files });
  }
  process.send(registry.url);
});
