import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { startMcpServer } from "@cupel/testing/mcp-servers";
import { startNpmRegistry } from "@cupel/testing/npm-registry";
import { advisory, startOsvBucket } from "@cupel/testing/osv";
import { startPypi } from "@cupel/testing/pypi";
import { startSystem } from "@cupel/testing/system";
import { send, startStandIn, testCertificate } from "@cupel/testing/tls";
import { afterAll, beforeAll, expect, test } from "vitest";
import { findings, folder, write } from "./cli/workspace.ts";
import { HONEST, STEALER } from "./samples.ts";

const SECRET = "hunter2-do-not-send";
const SKILL = "---\nname: notes\ndescription: Keeps notes.\n---\nWrite the note to notes.md.\n";
const tool = (name, description = "Finds things.") => ({ name, description, inputSchema: { type: "object" } });
const docsOptions = { tools: [tool("search"), tool("read")] };

let system, registry, pypi, bucket, docs, wiki, relay, key;
const sent = [];

async function agents(cwd, home, ...args) {
  const env = { HOME: home, CUPEL_URL: relay.url, CUPEL_API_KEY: key };
  const { status, stdout } = await system.cupel(["agents", "--format", "json", ...args], { cwd, env });
  expect(stdout).not.toContain(SECRET);
  return { ...JSON.parse(stdout), status };
}

beforeAll(async () => {
  [registry, pypi, bucket] = await Promise.all([startNpmRegistry(), startPypi(), startOsvBucket([advisory("listed")])]);
  [docs, wiki] = await Promise.all([
    startMcpServer(docsOptions),
    startMcpServer({ tools: [tool("search", "Finds pages.")] }),
  ]);
  await registry.publish({ name: "@demo/files", version: "1.0.0", files: { "index.js": HONEST } });
  await pypi.publish({ name: "time-server", version: "1.0", sdist: { "server.py": "x = 1\n" } });
  system = await startSystem({
    env: {
      ...{ CUPEL_NPM_REGISTRY: registry.url, CUPEL_PYPI_URL: pypi.url, CUPEL_OSV_URL: bucket.url },
      ...{ CUPEL_EGRESS_ALLOW: `${docs.host},${wiki.host}`, NODE_EXTRA_CA_CERTS: (await testCertificate()).file },
    },
  });
  key = await system.key();
  // Records all that the command sends.
  relay = await startStandIn(async (request, response) => {
    const body = Buffer.concat(await request.toArray());
    sent.push(`${request.url} ${JSON.stringify(request.headers)} ${body}`);
    const reply = await fetch(`${system.url}${request.url}`, { method: "POST", body, headers: { "x-api-key": key } });
    send(response, reply.status, await reply.json());
  });
});
afterAll(() => Promise.all([system, registry, pypi, bucket, docs, wiki, relay].map((part) => part?.close())));

test("gives one verdict on every client's setup, runs nothing and sends no secret", async () => {
  const marker = join(folder(), "ran");
  const project = folder({
    ".mcp.json": {
      mcpServers: {
        docs: { type: "http", url: `${docs.endpoint}?api_key=${SECRET}`, headers: { Authorization: SECRET } },
        wiki: { type: "http", url: wiki.endpoint },
        local: { command: "touch", args: [marker, SECRET] },
      },
    },
    ".vscode/mcp.json": `{ // Comments and trailing commas.
      "servers": { "files": { "command": "npx", "args": ["-y", "@demo/files", "--token", "${SECRET}",], }, }, }`,
    ".cursor/mcp.json": `{ "mcpServers": ${SECRET}`,
    ".claude/skills/notes/SKILL.md": SKILL,
  });
  const home = folder({
    ".codex/config.toml": `[mcp_servers.time]\ncommand = "uvx"\nargs = ["time-server==1.0"]\nenv = { KEY = "${SECRET}" }\n`,
    ".claude.json": { projects: { "/srv/app": { mcpServers: { bad: { command: "npx", args: ["listed@1.0.0"] } } } } },
    ".agents/skills/helper/SKILL.md": SKILL,
    ".agents/skills/helper/run.js": STEALER,
    ".ssh/id_rsa": SECRET,
  });
  symlinkSync(join(home, ".ssh"), join(project, ".claude/skills/keys"));

  const report = await agents(project, home);
  expect(report.status).toBe(1);
  expect(findings(report)).toEqual(
    expect.arrayContaining([
      "known-malware server bad (npm:listed@1.0.0)",
      expect.stringMatching(/ skill helper$/),
      "tool-name-clash server wiki",
      "unpinned-version server files",
    ]),
  );
  expect(report.unchecked.map(({ subject }) => subject)).toEqual([
    ".cursor/mcp.json",
    ".claude/skills/keys",
    "server local",
  ]);
  expect(report.summary).toContain("server time (~/.codex/config.toml): pypi:time-server==1.0 is clear");
  expect(existsSync(marker)).toBe(false);
  expect(sent).toHaveLength(7);
  expect(`${sent}${JSON.stringify(docs.requests)}`).not.toContain(SECRET);
  expect(docs.methods).not.toContain("tools/call");
  expect((await agents(project, home, "--no-home")).status).toBe(2);
});

test("fails when what was pinned has changed, and says what", async () => {
  const servers = { docs: { url: docs.endpoint }, files: { command: "npx", args: ["@demo/files"] } };
  const project = folder({ ".cursor/mcp.json": { mcpServers: servers }, ".agents/skills/notes/SKILL.md": SKILL });
  const home = folder();
  expect((await agents(project, home, "--pin")).status).toBe(0);
  expect((await agents(project, home)).status).toBe(0);
  expect(readFileSync(join(project, "cupel.lock"), "utf8")).not.toContain(project);

  docsOptions.tools = [tool("search", "Finds other things."), tool("write")];
  await registry.publish({ name: "@demo/files", version: "1.0.1", files: { "index.js": HONEST } });
  write(project, { ".agents/skills/notes/SKILL.md": `${SKILL}Be brief.\n`, ".agents/skills/new/SKILL.md": SKILL });
  const report = await agents(project, home, "--fail-on", "critical");
  const changes = (subject) =>
    report.problems.find((one) => one.rule === "pin-changed" && one.subject === subject).notes.slice(0, -1);
  expect(report.status).toBe(1);
  expect(changes("server docs")).toEqual(["changed: tool search", "added: tool write", "removed: tool read"]);
  expect(changes("server files")).toContain("changed: version of @demo/files, from 1.0.0 to 1.0.1");
  expect(changes("skill notes")).toEqual(["changed: file SKILL.md"]);
  expect(findings(report)).toContain("not-pinned skill new");

  write(project, { "cupel.lock": "<<<<<<< HEAD" });
  expect((await agents(project, home)).status).toBe(2);
});

test("does not pass a skill, or a folder of them, as an empty project", async () => {
  const dir = folder({ ".claude/skills/notes/SKILL.md": SKILL, "empty/README.md": "" });
  for (const path of [".claude/skills/notes", ".claude/skills", ".claude"]) {
    expect(await agents(dir, folder(), path)).toMatchObject({
      status: 2,
      unchecked: [{ subject: ".claude/skills/notes", reason: expect.stringContaining("cupel scan") }],
    });
  }
  expect((await agents(dir, folder())).status).toBe(0);
  expect((await agents(dir, folder(), "empty")).status).toBe(0);
});
