// The real package managers, through the gate.
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { MISSING } from "./managers.ts";

const needing = (...programs) => test.concurrent.skipIf(programs.some((name) => MISSING.includes(name)));
const manifest = (dependencies) => ({ name: "app", version: "1.0.0", private: true, dependencies });
const TREE = { "@acme/tools": "^1.0.0", alias: "npm:renamed@1.0.0", hijacked: "^1.0.0" };
const pyproject = (need) =>
  `[project]\nname = "app"\nversion = "1"\nrequires-python = ">=3.8"\ndependencies = ["${need}"]\n`;

const WHY = /cupel: Refused thief@1\.0\.0\n {2}[\w-]+ \(critical\) in setup\.js:3: .+\n(?:.+\n)* {2}Report: http\S+/;
const OWN_WORDS = /Cupel refused \S*thief\S+ [\w-]+ \(critical\)/;

function expectOk({ status, stdout, stderr }) {
  expect({ status, output: status === 0 ? "" : stdout + stderr }).toEqual({ status: 0, output: "" });
}

export function installs(world) {
  describe("npm's managers", () => {
    for (const [manager, lockfile, again, saysWhy] of [
      ["npm", "package-lock.json", "ci", true],
      ["pnpm", "pnpm-lock.yaml", "install --frozen-lockfile", true],
      ["yarn", "yarn.lock", "install --frozen-lockfile", false],
      ["berry", "yarn.lock", "install --immutable", true],
      ["bun", "bun.lock", "install --frozen-lockfile", false],
    ]) {
      needing(manager)(`${manager} installs, and its lockfile neither names the gate nor leads around it`, async () => {
        const { project, url, registry, publish } = world();
        const own = `later-refused-${manager}`;
        await publish(own);
        const app = project({ "package.json": manifest({ ...TREE, [own]: "1.0.0" }) });
        const first = await app.run(`${manager} install`);
        expectOk(first);
        expect(first.stderr).toContain("cupel: Left out hijacked@1.1.0");
        expect(JSON.parse(app.read("node_modules/hijacked/package.json")).version).toBe("1.0.0");
        expect(JSON.parse(app.read("node_modules/alias/package.json")).name).toBe("renamed");
        const locked = app.read(lockfile);
        expect(locked).toContain("leaf");
        expect(locked).not.toMatch(new RegExp(`${new URL(url).port}/|${registry.host}|%3A${new URL(url).port}`));

        // The operator lists a locked version, so the manager itself must ask the gate for it.
        app.write("listed.jsonl", { type: "package", value: `npm:${own}@1.0.0`, source: "our-list" });
        expectOk(await world().system.cupel(["indicators", "import", join(app.cwd, "listed.jsonl")]));
        rmSync(join(app.cwd, "node_modules"), { recursive: true });
        const second = await app.run(`${manager} ${again}`);
        expect(second.status).not.toBe(0);
        expect(second.stderr).toContain(`cupel: Refused ${own}@1.0.0\n  known-malware (our-list)`);
        expect(second.stderr).not.toContain("Nothing was run");
        expect((second.stdout + second.stderr).includes(`Cupel refused ${own}@1.0.0. known-malware`)).toBe(saysWhy);
        expect(existsSync(join(app.cwd, "node_modules", own, "index.js"))).toBe(false);
        expect(app.read(lockfile)).toBe(locked);
      });
    }

    test.concurrent("npm is refused a thief that nobody has listed, and the link opens its report", async () => {
      const app = world().project({ "package.json": manifest({ thief: "^1.0.0" }) });
      const { status, stderr } = await app.run("npm install");
      expect(status).toBe(1);
      expect(stderr).toMatch(WHY);
      expect(stderr).toMatch(OWN_WORDS);
      expect(readdirSync(app.cwd, { recursive: true }).filter((path) => path.endsWith("setup.js"))).toEqual([]);
      const report = await (
        await fetch(/Report: (\S+)/.exec(stderr)[1], { headers: { accept: "application/json" } })
      ).json();
      expect(report).toMatchObject({ target: { ref: "thief@1.0.0" }, risk: "critical" });
    });

    test.concurrent("npx runs a tool, with only the tool's output on stdout", async () => {
      expect(await world().project().run("npx --yes greeter")).toMatchObject({
        status: 0,
        stdout: "ran\n",
        stderr: "",
      });
    });

    test.concurrent("npm works with the two settings that `cupel up` prints, audit included", async () => {
      const { project, url, key } = world();
      const npmrc = `registry=${url}/npm/\n${url.slice("http:".length)}/npm/:_authToken=${key}\n`;
      const app = project({ "package.json": manifest(TREE), ".npmrc": npmrc });
      const { stdout, stderr } = await app.bare("npm install");
      expect(stdout).toContain("found 0 vulnerabilities");
      expect(stderr).toContain("npm notice Cupel left out hijacked@1.1.0. known-malware (MAL-2025-1)");
    });
  });

  describe("a lockfile that leads around the gate", () => {
    async function locked(name) {
      const { registry } = world();
      const { dist } = await (await fetch(`${registry.url}/${name}/1.0.0`)).json();
      return { version: "1.0.0", resolved: dist.tarball, integrity: dist.integrity };
    }
    const packageLock = (packages) => ({
      "package.json": manifest({}),
      "package-lock.json": { lockfileVersion: 3, packages: { "": {}, ...packages } },
    });

    test.concurrent("is judged first, and nothing runs if it pins a thief", async () => {
      const { resolved, integrity } = await locked("thief");
      const text = `# yarn lockfile v1\n\n\nthief@1.0.0:\n  version "1.0.0"\n  resolved "${resolved}"\n  integrity ${integrity}\n`;
      const app = world().project({ "package.json": manifest({ thief: "1.0.0" }), "yarn.lock": text });
      const { status, stdout, stderr } = await app.run("yarn install");
      expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
      expect(stderr).toMatch(WHY);
      expect(app.read("yarn.lock")).toBe(text);
    });

    test.concurrent("may not pin other bytes under an honest name, not even in a second copy", async () => {
      const [honest, thief] = [await locked("leaf"), await locked("thief")];
      const second = { ...honest, integrity: `${honest.integrity} ${thief.integrity}` };
      const app = world().project(
        packageLock({ "node_modules/leaf": honest, "node_modules/a/node_modules/leaf": second }),
      );
      const { status, stderr } = await app.run("npm --version");
      expect(status).toBe(1);
      expect(stderr).toContain("Refused leaf@1.0.0\n  integrity-mismatch");
    });

    test.concurrent("runs once it has passed, and names what no gate sees", async () => {
      const git = { version: "1.0.0", resolved: `git+https://git.example.com/a/b.git#${"a".repeat(40)}` };
      const app = world().project({
        ...packageLock({ "node_modules/leaf": await locked("leaf"), "node_modules/from-git": git }),
        ".npmrc": "@corp:registry=https://npm-registry.example/\n",
      });
      const [loose, strict] = await Promise.all([app.run("npm --version"), app.run("npm --version", ["--strict"])]);
      expect(loose.status).toBe(0);
      expect(loose.stderr).toMatch(/does not see:\n.*\.npmrc names\n {2}from-git, from git\+https:\S+\n$/);
      expect(strict).toMatchObject({ status: 2, stdout: "" });
    });
  });

  describe("Python's managers", () => {
    needing("pip")("pip resolves with PEP 658 metadata, and says why it is refused", async () => {
      const app = world().project();
      const [good, bad] = await Promise.all([
        app.run("pip install --target site py-tool"),
        app.run("pip install --target other py-thief"),
      ]);
      expectOk(good);
      expect(good.stdout).toContain("py_tool-1.0-py3-none-any.whl.metadata");
      expect(readdirSync(join(app.cwd, "site"))).toContain("py_hijacked-1.0.dist-info");
      expect(bad.status).toBe(1);
      expect(bad.stderr).toMatch(OWN_WORDS);
      expect(bad.stderr).toContain("cupel: Refused py-thief==1.0");
      expect(existsSync(join(app.cwd, "other"))).toBe(false);
    });

    needing("uv")("uv leaves the lockfile that it would have made without the gate", async () => {
      const { project, pypi } = world();
      const [gated, plain] = [project({ "pyproject.toml": pyproject("py-hijacked<1.1") }), project()];
      plain.write("pyproject.toml", gated.read("pyproject.toml"));
      expectOk(await gated.run("uv add --raw py-tool"));
      expectOk(await plain.bare("uv add --raw py-tool", { UV_INDEX_URL: `${pypi.url}/simple` }));
      for (const file of ["pyproject.toml", "uv.lock"]) expect(gated.read(file)).toBe(plain.read(file));
      rmSync(join(gated.cwd, ".venv"), { recursive: true });
      expectOk(await gated.run("uv sync --locked"));
      expect(gated.read("uv.lock")).toBe(plain.read("uv.lock"));
    });

    needing("uv")("uv fails on a refused version that is locked, and the lockfile stays", async () => {
      const { project, pypi } = world();
      const app = project({ "pyproject.toml": pyproject("py-hijacked") });
      const upstream = { UV_INDEX_URL: `${pypi.url}/simple` };
      expectOk(await app.bare("uv export --quiet --output-file pylock.toml", upstream));
      const files = () => [app.read("uv.lock"), app.read("pylock.toml")];
      const before = files();
      for (const line of ["uv sync", "uv sync --frozen", "uv pip install --target site -r pylock.toml"]) {
        const { status, stderr } = await app.run(line);
        expect(status).not.toBe(0);
        expect(stderr).toContain("Cupel refused py-hijacked==1.1. known-malware (MAL-2025-3)");
        expect(files()).toEqual(before);
      }
    });

    needing("uv")("uvx runs a tool, and no thief", async () => {
      const app = world().project();
      expect(await app.run("uvx py-tool")).toMatchObject({ status: 0, stdout: "ran\n" });
      // Nothing would be run even if it were served: the wheel has no such program.
      expect((await app.run("uvx --from py-thief absent")).stderr).toContain("cupel: Refused py-thief==1.0");
    });
  });

  describe("cupel run", () => {
    test.concurrent("passes on the exit status, and gives a token that ends with the run", async () => {
      const { project, gate, system, key } = world();
      const app = project({ "show.cjs": "console.log(process.env.BUN_CONFIG_TOKEN); process.exit(7);" });
      const { status, stdout } = await app.run("node show.cjs");
      const token = stdout.trim();
      expect({ status, isKey: token === key }).toEqual({ status: 7, isKey: false });
      expect((await gate.get("/npm/leaf", { key: token })).status).toBe(401);
      expect((await system.get("/v1/usage", { key: token })).status).toBe(401);
      expect((await app.run("no-such-program")).status).toBe(127);
    });
  });
}
