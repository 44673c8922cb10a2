import { createHash } from "node:crypto";

const nameOf = (index: number): string => `${index % 3 === 0 ? `'@scope-${index % 97}/` : "'"}package-${index}`;
const versionOf = (index: number): string => `${index % 9}.${index % 23}.${index % 7}`;

/** A pnpm 9 lockfile in which a package takes about as many lines and bytes as in a real one. */
export function generateLockfile(count: number): Buffer {
  const packages: string[] = [];
  const snapshots: string[] = [];
  for (let index = 0; index < count; index += 1) {
    const key = `  ${nameOf(index)}@${versionOf(index)}':\n`;
    const digest = createHash("sha512").update(key).digest("base64");
    const dependencies = [1, 2, 3, 4].map((step) => (index + step * 31) % count);
    packages.push(`${key}    resolution: {integrity: sha512-${digest}}\n    engines: {node: '>=18'}\n\n`);
    snapshots.push(
      `${key}    dependencies:\n`,
      ...dependencies.map((to) => `      ${nameOf(to)}': ${versionOf(to)}\n`),
      "\n",
    );
  }
  const importers = `  .:\n    dependencies:\n      ${nameOf(0)}':\n        specifier: '*'\n        version: ${versionOf(0)}\n`;
  const sections = `importers:\n\n${importers}\npackages:\n\n${packages.join("")}snapshots:\n\n${snapshots.join("")}`;
  return Buffer.from(`lockfileVersion: '9.0'\n\n${sections}`);
}

/** The largest such file that fits in `bytes`, give or take a percent. */
export function lockfileOfSize(bytes: number): Buffer {
  const probe = 90_000;
  return generateLockfile(Math.floor((0.995 * probe * bytes) / generateLockfile(probe).length));
}
