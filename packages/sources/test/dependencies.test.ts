import { startNpmRegistry } from "@cupel/testing/npm-registry";
import { startPypi } from "@cupel/testing/pypi";
import { afterAll, expect, test } from "vitest";
import { sourcesWith } from "./harness.ts";

const [npm, pypi] = await Promise.all([startNpmRegistry(), startPypi()]);
const sources = await sourcesWith({ npmRegistry: npm.url, pypiUrl: pypi.url });
afterAll(() => Promise.all([npm.close(), pypi.close()]));

async function dependenciesOf(type, ref, dependencies = {}) {
  const { packages, unresolved } = (await sources.fetch(type, ref, { dependencies })).origin.dependencies;
  return [
    ...packages.map(({ via, name, version }) => [...via, `${name} ${version}`].join(" > ")),
    ...unresolved.map(({ name }) => `unresolved ${name}`),
  ];
}

test("an npm package brings what npm would choose, through aliases and cycles", async () => {
  const publish = (name, version, packageJson) => npm.publish({ name, version, packageJson });
  await publish("a", "1.2.0", { dependencies: { top: "*", deep: "~3.0.0" } });
  await publish("a", "2.0.0");
  for (const name of ["deep", "real"]) await publish(name, "3.0.1");
  await publish("top", "1.0.0", {
    dependencies: { a: "^1", alias: "npm:real@3", removed: "0.0.7", gone: "^1", far: "https://example.com/a.tgz" },
  });
  expect(await dependenciesOf("npm_package", "top")).toEqual([
    "top > a 1.2.0",
    "top > real 3.0.1",
    "top > removed 0.0.7",
    "top > a > top 1.0.0",
    "top > a > deep 3.0.1",
    "unresolved gone",
    "unresolved far",
  ]);
  expect((await sources.fetch("npm_package", "top")).origin.dependencies).toBeUndefined();
});

test("a PyPI package brings the newest that fits, and only the extras that are asked for", async () => {
  const publish = (name, version, requires) => pypi.publish({ name, version, sdist: { "a.py": "" }, requires });
  await publish("lib", "1.5", ["Deep_One ; python_version < '3.11'"]);
  for (const name of ["lib", "deep-one", "tool"]) await publish(name, "2.0");
  await publish("top", "1.0", ["lib (>=1,<2)", 'tool; extra == "cli"', "far @ https://example.com/a.whl"]);
  const plain = ["top > lib 1.5", "top > lib > deep-one 2.0", "unresolved far"];
  expect(await dependenciesOf("pypi_package", "top")).toEqual(plain);
  expect(await dependenciesOf("pypi_package", "top", { extras: ["cli"] })).toContain("top > tool 2.0");
});
