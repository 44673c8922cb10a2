// Installs and builds whatever is out of date, so that a fresh clone needs only Node and npm.
// It writes to stderr alone: the command that follows owns stdout.
// --package builds the package that npm packs.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readManifest, root, workspaces } from "./workspaces.mjs";

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Cupel needs Node 20.19 or later; this is ${process.version}.`);
  process.exit(1);
}

function refresh(label, stampFile, state, command, args) {
  const stamp = join(root, stampFile);
  const digest = createHash("sha256").update(state).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  console.error(`${label}…`);
  const { status } = spawnSync(command, args, { cwd: root, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, digest);
}

function describeFiles(dir) {
  return readdirSync(dir, { withFileTypes: true }).flatMap((entry) => {
    const path = join(dir, entry.name);
    if (["node_modules", "test"].includes(entry.name)) return [];
    return entry.isDirectory() ? describeFiles(path) : `${path} ${statSync(path).mtimeMs}`;
  });
}

const lockfile = readFileSync(join(root, "pnpm-lock.yaml"));
const install = () =>
  refresh("Installing dependencies", "node_modules/.installed", lockfile, "npm", [
    ...["exec", "--yes", "--", readManifest(root).packageManager],
    ...["install", "--frozen-lockfile", "--ignore-scripts", "--config.confirmModulesPurge=false"],
    "--config.updateNotifier=false",
  ]);

if (process.argv.includes("--package")) {
  // `npm install --global git+URL`, which pre-commit runs, prepares its clone without installing anything in it.
  if (!existsSync(join(root, "node_modules/esbuild"))) {
    for (const name of ["global", "location", "force"]) delete process.env[`npm_config_${name}`];
    install();
  }
  await import("./build.mjs");
} else {
  install();
  const sources = [join(root, "scripts"), ...workspaces.map(({ dir }) => dir)].flatMap(describeFiles);
  refresh("Building", "dist/.built", sources.join("\n") + lockfile, process.execPath, ["scripts/build.mjs"]);
}
