import { expect, test } from "vitest";
import { kindOfPath, startsLikeRequirements } from "../src/files.ts";
import { parseLockfile, readManifest } from "../src/index.ts";
import { ageOfAdvisories } from "../src/wording.ts";
import { refsOf } from "./helpers.ts";
import { SAMPLES, sample } from "./samples.ts";

const namesOf = (entries) => entries.map(({ name }) => name);

test.each(Object.entries(SAMPLES))("no line of %s can go without the answer naming its packages", (_file, [, text]) => {
  const lines = text.split("\n");
  for (const [index] of lines.entries()) {
    const damaged = lines.toSpliced(index, 1).join("\n");
    let lockfile;
    try {
      lockfile = parseLockfile(damaged);
    } catch {
      continue;
    }
    const { packages, skipped, unverified } = lockfile;
    const isNamed = (name) => JSON.stringify([packages, skipped]).includes(name) || unverified.length > 0;
    const isGone = (name) => lines[index].toLowerCase().includes(name) || /^\s*\[\[/.test(lines[index]);
    for (const name of ["leaf", "top"]) expect(isNamed(name) || isGone(name), `without line ${index + 1}`).toBe(true);
  }
});

test.each([
  ["leaf @ https://mirror.example/a/leaf-2.0.0-py3-none-any.whl#sha256=aa", ["leaf@2.0.0"]],
  ["other @ https://mirror.example/a/Leaf-2.0.0%2Bcpu-cp312-cp312-linux_x86_64.whl", ["leaf@2.0.0+cpu"]],
  ["https://mirror.example/a/leaf-2.0.0.tar.gz", ["leaf@2.0.0"]],
  ["other @ https://mirror.example/a/leaf-2.0.0.tar.gz", []],
  ["leaf @ https://git.example/team/leaf/archive/leaf-2.0.0.zip", []],
  ["./wheels/leaf-2.0.0-py3-none-any.whl", []],
])("the address %s names %j", (line, refs) => expect(refsOf(`${line}\ntop==1\n`)).toEqual([...refs, "top@1"]));

test.each([
  ["https://esm.sh/v135/@s/leaf@2.0.0/denonext/leaf.mjs", ["@s/leaf@2.0.0"]],
  ["https://esm.sh/*leaf@2.0.0?target=deno", ["leaf@2.0.0"]],
  ["https://cdn.jsdelivr.net/npm/leaf@2.0.0/+esm", ["leaf@2.0.0"]],
  ["https://unpkg.com/leaf@2.0.0/index.js", ["leaf@2.0.0"]],
  ["https://ga.jspm.io/npm:leaf@2.0.0/index.js", ["leaf@2.0.0"]],
  ["https://cdn.skypack.dev/-/leaf@v2.0.0-aaaaaaaaaaaaaaaaaaaa/dist=es2019/leaf.js", ["leaf@2.0.0"]],
  ["https://esm.sh/gh/team/leaf@2.0.0", []],
  ["https://esm.sh/jsr/@s/leaf@2.0.0", []],
  ["https://cdn.jsdelivr.net/gh/team/leaf@2.0.0/a.js", []],
  ["https://deno.land/x/leaf@2.0.0/mod.ts", []],
])("in deno.lock, %s is checked as %j, or else skipped", (url, refs) => {
  const text = JSON.stringify({ version: "5", remote: { [url]: "aa" } });
  expect(refsOf(text)).toEqual(refs);
  expect(parseLockfile(text).skipped).toHaveLength(1 - refs.length);
});

test("an SBOM's root, a bundled dependency and a constraints file are named", () => {
  expect(namesOf(parseLockfile(sample("bom.json")).skipped)).toContain("app");
  expect(namesOf(parseLockfile(sample("v9.pnpm-lock.yaml")).skipped)).toContain("inner");
  expect(namesOf(parseLockfile("-c pins.txt\ntop==1\n").unverified)).toEqual(["-c pins.txt"]);
});

test.each([
  [
    "lockfile",
    [
      "pnpm-lock.feature!x.yaml",
      "tools/a.py.lock",
      "requirements/py312/prod.txt",
      "dev-requirements.txt",
      "bom.xml",
      "pixi.lock",
    ],
  ],
  ["manifest", ["a/package.json", "pyproject.toml", "setup.cfg", "Pipfile", "requirements.in", "environment-gpu.yaml"]],
  ["unread", ["pom.xml", "app/build.gradle.kts", "composer.lock", "a.spdx", "shrinkwrap.yaml"]],
  [undefined, ["notes.txt", "tsconfig.json", "my-package.json", "requirements.md"]],
])("the role %s is that of %j", (role, paths) => {
  expect(paths.map((path) => kindOfPath(path)?.role)).toEqual(paths.map(() => role));
});

test("a requirements file of any name is told by its start", () => {
  expect(startsLikeRequirements("# prod\n-i https://index.example\nflask\nleaf[x]==2.0 ; os_name == 'nt'\n")).toBe(
    true,
  );
  expect(startsLikeRequirements("To install it, pin\nleaf==2.0\nand go on.\n")).toBe(false);
  expect(startsLikeRequirements("apple\npear\n")).toBe(false);
});

const WHEEL = "https://files.example/leaf-2.0.0-py3-none-any.whl";

test.each([
  ["package-json", '{"dependencies":{"alias":"npm:leaf@2.0.0","top":"^1","fork":"github:a/b"}}', ["top"]],
  ["deno-json", '{"imports":{"a":"npm:leaf@2.0.0/sub","b":"npm:top@^1"}, /* c */}', ["top"]],
  [
    "pyproject",
    '[project]\ndependencies = ["Leaf[x]==2.0.0", "top>=1", "fork==3"]\n[tool.uv.sources]\nfork = { path = "." }',
    ["top"],
  ],
  ["pyproject", '[tool.poetry.dependencies]\npython = "^3"\nleaf = { version = "2.0.0" }\ntop = "^1"', ["top"]],
  ["pipfile-toml", '[[source]]\nname = "a"\n[packages]\nleaf = "==2.0.0"\n[dev-packages]\ntop = "*"', ["top"]],
  [
    "setup-cfg",
    "[options]\npackages = find:\ninstall_requires =\n    leaf==2.0.0  # why\n    top\nzip_safe = no\n",
    ["top"],
  ],
  [
    "setup-py",
    "setup(name='app', # it's ours\n install_requires=['leaf==2.0.0',\n \"top\"], python_requires='>=3')",
    ["top"],
  ],
  ["requirements-in", "leaf==2.0.0\ntop\n", ["top"]],
  ["conda-environment", "dependencies:\n  - fork=3\n  - pip:\n    - leaf==2.0.0\n    - top\n", ["top"]],
  ["pixi-toml", '[dependencies]\nfork = "3"\n[pypi-dependencies]\nleaf = "==2.0.0"\ntop = ">=1"', ["top"]],
  [
    "pixi-lock",
    `version: 6\npackages:\n- conda: https://c.example/fork-3-0.conda\n- pypi: ${WHEEL}\n  name: leaf\n  version: 2.0.0\n`,
    [],
  ],
  [
    "conda-lock",
    `version: 1\npackage:\n- {name: fork, version: '3', manager: conda}\n- {name: leaf, version: 2.0.0, manager: pip, url: "${WHEEL}"}\n`,
    [],
  ],
])("a %s file gives its exact versions and its open names (%#)", (format, text, open) => {
  const { packages, unverified } = readManifest(format, text).required;
  expect(packages).toMatchObject([{ name: "leaf", version: "2.0.0" }]);
  expect(namesOf(unverified)).toEqual(open);
  expect(readManifest(format, text, text).required).toMatchObject({ packages: [], unverified: [] });
});

test("a setup.py that works out its dependencies says so", () => {
  expect(readManifest("setup-py", "setup(install_requires=['a'] + more)").isComputed).toBe(true);
});

test("advisories that have stood still for a week are said to be old", () => {
  const now = Date.parse("2026-06-01T00:00:00Z");
  expect(ageOfAdvisories("2026-01-02T00:00:00Z", now)).toContain("150 days old (2026-01-02)");
  expect(ageOfAdvisories("2026-05-30T00:00:00Z", now)).toBeUndefined();
});
