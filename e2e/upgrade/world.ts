// What the outside looked like when a release's dump was made, and looks like when it is opened.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { startMcpServer } from "@cupel/testing/mcp-servers";
import { startNpmRegistry } from "@cupel/testing/npm-registry";
import { advisory, startOsvBucket } from "@cupel/testing/osv";
import { testCertificate } from "@cupel/testing/tls";
import { HONEST, STEALER } from "../samples.ts";

export const RELEASES = new URL("../fixtures/releases/", import.meta.url);
export const PACKAGES = ["honest@1.0.0", "stealer@1.0.0", "turns-bad@1.0.0", "listed@1.0.0"];
export const INDICATOR = "ab".repeat(32);

/** Every key that a policy may have, and a waiver of each kind. */
export const POLICY = `# Reviewed by the platform team.
fail-on: medium
waivers:
  - package: listed
    advisory: ${advisory("listed").id}
    reason: Our private package shares its name with the listed one.
    expires: 2999-12-31
  - package: npm:stealer@1.0.0
    rule: secret-exfiltration
    reason: It is a sample.
    expires: 2999-12-31
  - package: pypi:old-tool==2.1.0
    rule: install-network
    reason: It downloaded its own binary.
    expires: 2020-01-31
`;

const SKILL = "---\nname: notes\ndescription: Keeps notes.\n---\nWrite the note to notes.md.\n";

/** A project with something of each kind that `cupel agents --pin` pins. */
function writeProject(dir, endpoint) {
  const local = (name) => ({ command: "npx", args: [`${name}@1.0.0`] });
  const mcpServers = { docs: { url: endpoint }, a: local("honest"), b: local("stealer"), c: local("listed") };
  const files = {
    ".mcp.json": JSON.stringify({ mcpServers }),
    ".claude/skills/notes/SKILL.md": SKILL,
    ".claude/skills/notes/run.js": HONEST,
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
  return dir;
}

/** An application that depends on a package with a finding. */
export function writeApplication(dir) {
  const packages = Object.fromEntries(
    ["honest", "stealer"].map((name) => [`node_modules/${name}`, { version: "1.0.0" }]),
  );
  mkdirSync(dir, { recursive: true });
  writeFileSync(join(dir, "package-lock.json"), JSON.stringify({ lockfileVersion: 3, packages }));
  return dir;
}

export async function startWorld(alsoListed = []) {
  const registry = await startNpmRegistry();
  const later = alsoListed.map((name) => advisory(name, { modified: new Date().toISOString() }));
  const bucket = await startOsvBucket([advisory("listed"), advisory("py", { ecosystem: "PyPI" }), ...later]);
  for (const name of ["honest", "stealer", "turns-bad"]) {
    await registry.publish({ name, version: "1.0.0", files: { "index.js": name === "stealer" ? STEALER : HONEST } });
  }
  const tools = [{ name: "search", description: "Finds things.", inputSchema: { type: "object" } }];
  const docs = await startMcpServer({ tools, instructions: "Search before you answer." });
  return {
    env: {
      ...{ CUPEL_NPM_REGISTRY: registry.url, CUPEL_OSV_URL: bucket.url, CUPEL_BASE_URL: "https://cupel.example.com" },
      ...{ CUPEL_EGRESS_ALLOW: docs.host, NODE_EXTRA_CA_CERTS: (await testCertificate()).file },
    },
    tools,
    writeProject: (dir) => writeProject(dir, docs.endpoint),
    close: () => Promise.all([registry.close(), bucket.close(), docs.close()]),
  };
}
