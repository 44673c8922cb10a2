import { expect, test } from "vitest";
import { homePlaces } from "../src/clients.ts";
import { changesBetween, formatLock, parseLock, readConfig } from "../src/index.ts";

const read = (text, name = "mcp.json") => readConfig(Buffer.from(text), name);
const launchOf = (entry) => read(JSON.stringify({ mcpServers: { s: entry } }))[0].launch;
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
  command("npx -p a@1.0.0 -c SECRET"),
  command("./bin/npx a@1.0.0"),
  command("npx a@1.0.0", { env: { NODE_OPTIONS: "SECRET" } }),
  command("uvx a==1.0", { env: { UV_INDEX_URL: "SECRET" } }),
  command("cmd /c npx a@1.0.0 & SECRET"),
  command("npx"),
  { url: "http://localhost:3000/SECRET" },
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

test("reads a config however it was saved, with each server's line", () => {
  const text = '{\r\n// mine\r\n"servers": {\r\n"__proto__": { "url": "https://example.com/", },\r\n},}';
  for (const bytes of [Buffer.from(`\uFEFF${text}`), Buffer.from(`\uFEFF${text}`, "utf16le")]) {
    expect(readConfig(bytes, "mcp.json")).toMatchObject([{ name: "__proto__", line: 4 }]);
  }
  expect(read('a = 1\n[mcp_servers."my one"]\nurl = "https://example.com/"', "config.toml")).toMatchObject([
    { name: "my one", line: 2 },
  ]);
  expect(read('{ "bare": { "command": "npx" } }')).toMatchObject([{ name: "bare" }]);
  expect(read("")).toEqual([]);
});

test.each([
  ['{\n"a": SECRET }', "mcp.json", /^It is not JSON: \w+ at line 2\.$/],
  ['a = 1\nkey = "SECRET', "config.toml", /^It is not TOML: see line 2\.$/],
  ['{ "mcpServers": [{}] }', "mcp.json", /not a table/],
  ["[".repeat(200_000), "mcp.json", /nests too deeply/],
])("refuses a broken config without quoting it (%#)", (text, name, message) => {
  expect(() => read(text, name)).toThrow(message);
});

test("knows where each client keeps its settings", () => {
  const { configs } = homePlaces({ home: "/h", env: { APPDATA: "/a" } }, () => ["p1"]);
  expect(configs.map(({ path }) => path)).toEqual(
    expect.arrayContaining([
      "/h/Library/Application Support/Claude/claude_desktop_config.json",
      "/a/Claude/claude_desktop_config.json",
      "/h/.config/Code/User/profiles/p1/mcp.json",
      "/h/.codeium/windsurf/mcp_config.json",
    ]),
  );
});

test("a lock survives any name, and a failed scan is not taken for a removal", () => {
  const pins = new Map([["__proto__", "1"]]);
  const lock = { home: false, entries: new Map([["__proto__", pins]]) };
  expect(parseLock(Buffer.from(formatLock(lock)))).toEqual(lock);
  expect(changesBetween(pins, new Map(), false)).toEqual([]);
  expect(changesBetween(pins, new Map(), true)).toEqual(["removed: __proto__"]);
});
