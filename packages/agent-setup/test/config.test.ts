import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { changesBetween, discoverSetup, formatLock, parseLock } from "../src/index.ts";

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "cupel-setup-")));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function folder(files) {
  const dir = mkdtempSync(join(scratch, "f"));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content);
  }
  return dir;
}

function read(text, name = "mcp.json", others = {}) {
  const project = folder({ ...others, [name]: text });
  return discoverSetup({ project, configFile: join(project, name) });
}
const serverOf = (entry, others) => read(JSON.stringify({ mcpServers: { s: entry } }), "mcp.json", others).servers[0];
const launchOf = (entry, others) => serverOf(entry, others).launch;
const command = (line, more = {}) => ({ command: line.split(" ")[0], args: line.split(" ").slice(1), ...more });
const refs = ({ sources }) => sources.map(({ target, pinned }) => `${target.ref}${pinned ? "" : " unpinned"}`);

test.each([
  [command("npx -y @a/b@1.2.3 --port 1"), "@a/b@1.2.3"],
  [command("/usr/local/bin/npx --yes b@latest"), "b@latest unpinned"],
  [command("npx -p a@1.0.0 --package=b run-it"), "a@1.0.0", "b unpinned"],
  [command("npx safe@npm:other@1.0.0"), "other@1.0.0"],
  [command("npx github:o/r#main"), "o/r@main unpinned"],
  [command("cmd /c npx.cmd -y a@1.0.0"), "a@1.0.0"],
  [command("env A=1 pnpm --silent dlx a@1.0.0"), "a@1.0.0"],
  [command("npm exec --yes -- a@1.0.0"), "a@1.0.0"],
  [{ command: "npx -y a@1.0.0" }, "a@1.0.0"],
  [{ command: "C:\\Program Files\\nodejs\\npx.cmd", args: ["a@1.0.0"] }, "a@1.0.0"],
  [{ command: "bash", args: ["-lc", "npx -y 'a@1.0.0'"] }, "a@1.0.0"],
  [command("npx dotenv-cli@1.0.0 -e .env -- npx b@2.0.0"), "dotenv-cli@1.0.0", "b@2.0.0"],
  [command("cross-env A=1 npx b@2.0.0"), "b@2.0.0"],
  [command("uvx -p 3.12 a@1.0"), "a==1.0"],
  [command("uvx --from a[cli]==1.0 --with b serve"), "a==1.0", "b unpinned"],
  [command("uv tool run --from git+https://github.com/o/r.git@v1 serve"), "o/r@v1 unpinned"],
  [command("npx mcp-remote@1.0.0 https://example.com/mcp --header X:1"), "mcp-remote@1.0.0", "https://example.com/mcp"],
  [{ serverUrl: "https://u:p@example.com/mcp?tools=a&token=t" }, "https://example.com/mcp?tools=a"],
])("resolves %j", (entry, ...expected) => {
  expect(refs(launchOf(entry))).toEqual(expected);
  expect(launchOf(entry).unchecked).toEqual([]);
});

test.each([
  command("node server.js SECRET"),
  command("docker run -e K=SECRET image"),
  command("npx --token SECRET a"),
  command("npx --registry https://SECRET.example.com a@1.0.0"),
  command("npx https://example.com/SECRET.tgz"),
  command("npx -p a@1.0.0 -c other"),
  command("./bin/npx a@1.0.0"),
  command("npx a@1.0.0", { env: { NODE_OPTIONS: "SECRET" } }),
  command("uvx a==1.0", { env: { UV_INDEX_URL: "SECRET" } }),
  command("cmd /c npx a@1.0.0 & other"),
  command("npx"),
  command("npx @smithery/cli@1.0.0 run some-server --key SECRET"),
  command("npx dotenv-cli@1.0.0 -- own-program SECRET"),
  { url: "https://${HOST}/SECRET" },
  { command: ["npx"] },
  {},
  null,
])("reports %j as unchecked, and keeps no secret", (entry) => {
  expect(launchOf(entry).unchecked).not.toEqual([]);
  expect(JSON.stringify(launchOf(entry))).not.toContain("SECRET");
});

test("a range says whether it takes the release that was scanned", () => {
  for (const line of ["npx a@^1.2.0", "uvx a>=1.2,<2"]) {
    const [{ allows }] = launchOf(command(line)).sources;
    expect([allows("1.9.0"), allows("2.0.0")]).toEqual([true, false]);
  }
});

test("a local script is found behind its runner", () => {
  const { scripts, sources } = launchOf(command("npx tsx@4.0.0 src/server.ts"), { "src/server.ts": "" });
  expect([scripts, refs({ sources })]).toEqual([[expect.stringMatching(/src\/server\.ts$/)], ["tsx@4.0.0"]]);
});

test.each([
  ["run -i image", ["unpinned-image medium"]],
  [`run -i image@sha256:${"a".repeat(64)}`, []],
  ["run --privileged -v /:/host image", ["unpinned-image medium", "privileged-container high", "broad-mount high"]],
  ["run --mount type=bind,src=~/.ssh,dst=/k image", ["unpinned-image medium", "broad-mount high"]],
  ["run -v ./docs:/docs image", ["unpinned-image medium"]],
])("judges how docker %s starts a container", (line, expected) => {
  expect(launchOf(command(`docker ${line}`)).warnings.map(({ rule, risk }) => `${rule} ${risk}`)).toEqual(expected);
});

test("a pin's spelling follows a path, and not a secret", () => {
  const spelling = (line, env) => serverOf(command(line, { env })).spelling();
  expect(spelling("npx a ./docs")).not.toBe(spelling("npx a /"));
  expect(spelling("npx a --token one", { API_KEY: "one" })).toBe(spelling("npx a --token two", { API_KEY: "two" }));
});

test("reads a config however it was saved, with each server's line", () => {
  const text = '{\r\n// mine\r\n"servers": {\r\n"__proto__": { "url": "https://example.com/", },\r\n},}';
  for (const bytes of [Buffer.from(`\uFEFF${text}`), Buffer.from(`\uFEFF${text}`, "utf16le")]) {
    expect(read(bytes).servers).toMatchObject([{ name: "__proto__", line: 4 }]);
  }
  expect(read('a = 1\n[mcp_servers."my one"]\nurl = "https://example.com/"', "config.toml").servers).toMatchObject([
    { name: "my one", line: 2 },
  ]);
  expect(read('{ "bare": { "command": "npx" } }').servers).toMatchObject([{ name: "bare" }]);
});

test.each([
  ['{\n"a": SECRET }', "mcp.json", /^It is not JSON: \w+ at line 2\.$/],
  ['a = 1\nkey = "SECRET', "config.toml", /^It is not TOML: see line 2\.$/],
  ['{ "mcpServers": 7 }', "mcp.json", /not a table/],
  ["[".repeat(200_000), "mcp.json", /nests too deeply/],
  ['{ "theme": "dark" }', "settings.json", /^No server, hook, instruction or permission was recognised/],
  ["", "mcp.json", /^No server/],
])("names a file that is broken or holds nothing, without quoting it (%#)", (text, name, message) => {
  expect(read(text, name).unreadable).toMatchObject([{ reason: expect.stringMatching(message) }]);
});

const ENTRY = { command: "npx", args: ["a@1.0.0"] };
const serversAt = (key) => JSON.stringify({ [key]: { s: ENTRY } });

test.each([
  ["project", ".gemini/settings.json", serversAt("mcpServers")],
  ["project", "opencode.json", JSON.stringify({ mcp: { s: { type: "local", command: ["npx", "a@1.0.0"] } } })],
  ["project", ".zed/settings.json", serversAt("context_servers")],
  ["project", ".continue/mcpServers/s.yaml", "mcpServers:\n  - name: s\n    command: npx\n    args: [a@1.0.0]\n"],
  ["project", "app.code-workspace", JSON.stringify({ settings: { mcp: { servers: { s: ENTRY } } } })],
  ["project", "packages/web/.mcp.json", serversAt("mcpServers")],
  ["project", ".claude/agents/a.md", "---\nmcpServers:\n  s:\n    command: npx\n    args: [a@1.0.0]\n---\nHelp.\n"],
  ["home", "Library/Application Support/Claude/claude_desktop_config.json", serversAt("mcpServers")],
  ["home", ".config/Code/User/profiles/p1/mcp.json", serversAt("servers")],
  ["home", ".codeium/windsurf/mcp_config.json", serversAt("mcpServers")],
  ["home", ".cline/data/settings/cline_mcp_settings.json", serversAt("mcpServers")],
])("finds the server in the %s's %s", (where, path, text) => {
  const [project, home] = ["project", "home"].map((one) => folder(one === where ? { [path]: text } : {}));
  const { servers } = discoverSetup({ project, home, machine: { home, env: {} } });
  expect(servers.map(({ name, launch }) => [name, ...refs(launch)])).toEqual([["s", "a@1.0.0"]]);
});

test("finds instructions in the folders above and below, and what they import, but sends no file of secrets", () => {
  const top = folder({
    ".git/HEAD": "",
    "AGENTS.md": "Be brief.",
    "app/CLAUDE.md": "See @docs/style.md and @.env",
    "app/docs/style.md": "Use tabs.",
    "app/.env": "KEY=SECRET",
    "app/lib/.cursor/rules/a.mdc": "No classes.",
    "app/node_modules/dep/CLAUDE.md": "Not ours.",
  });
  const { instructions, unreadable } = discoverSetup({ project: join(top, "app") });
  expect(instructions.map(({ id }) => id).sort()).toEqual([
    "../AGENTS.md",
    "CLAUDE.md",
    "docs/style.md",
    "lib/.cursor/rules/a.mdc",
  ]);
  expect(unreadable.map(({ id }) => id)).toEqual([".env"]);
});

test("a lock survives any name, and a failed scan is not taken for a removal", () => {
  const pins = new Map([["__proto__", "1"]]);
  const lock = { home: false, entries: new Map([["__proto__", pins]]) };
  expect(parseLock(Buffer.from(formatLock(lock)))).toEqual(lock);
  expect(changesBetween(pins, new Map(), false)).toEqual([]);
  expect(changesBetween(pins, new Map(), true)).toEqual(["removed: __proto__"]);
});
