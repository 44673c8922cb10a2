// Bundles dist/<name>.js for each name in a workspace's "entries", and copies its "assets".
// Usage: node scripts/build.mjs [--package]
// --package also drops the chunks of earlier builds and writes the type declarations.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { build } from "esbuild";
import { writeDeclarations } from "./declarations.mjs";
import { readManifest, root, workspaces } from "./workspaces.mjs";

const dist = join(root, "dist");
const forPackage = process.argv.includes("--package");
const written = new Set();
const bundled = new Set();

// npm builds a git dependency without pnpm's links, so workspace imports are resolved here.
// Without `sideEffects`, taking one name from a package's index does not load the rest of the package.
const workspaceImports = ({ sideEffects }) => ({
  name: "workspace-imports",
  setup(bundler) {
    bundler.onResolve({ filter: /^@cupel\// }, ({ path }) => {
      const [, name, subpath = ""] = /^(@cupel\/[^/]+)(\/.*)?$/.exec(path);
      const workspace = workspaces.find(({ manifest }) => manifest.name === name);
      const file = workspace?.manifest.exports?.[`.${subpath}`];
      if (!file) return { errors: [{ text: `${path} is not exported` }] };
      return { path: join(workspace.dir, file), sideEffects };
    });
  },
});

// Finding and linking a thousand small files took each process a second of CPU at every start, so libraries are
// bundled too. These load native code, or files that lie beside them.
const NEVER_BUNDLED = ["oxc-parser", "web-tree-sitter", "hermes-parser", "msgpackr-extract", "registry-auth-token"];

// What our code loads only when it needs it stays outside too: as a chunk, a CommonJS library loses its named exports.
const lazyLibraries = {
  name: "lazy-libraries",
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, ({ path, kind, importer }) =>
      kind === "dynamic-import" && !importer.includes("node_modules") ? { path, external: true } : undefined,
    );
  },
};

const WITH_LIBRARIES = {
  packages: "bundle",
  external: NEVER_BUNDLED,
  plugins: [workspaceImports({ sideEffects: true }), lazyLibraries],
  mainFields: ["module", "main"],
  // Bundled CommonJS code asks for Node's own modules with `require`.
  banner: {
    js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
  },
};

/**
 * Code is split by which commands share it, which leaves each with forty small chunks to link. These two start in
 * every CI job, so they are split by their own needs alone.
 */
const QUICK_COMMANDS = ["check", "audit"];

const quickCommands = {
  name: "quick-commands",
  setup(bundler) {
    bundler.onResolve({ filter: new RegExp(`^\\./commands/(${QUICK_COMMANDS.join("|")})\\.ts$`) }, ({ path }) => ({
      path: `./${basename(path, ".ts")}-command.js`,
      external: true,
    }));
  },
};

const FOR_COMMAND = {
  ...WITH_LIBRARIES,
  plugins: [quickCommands, workspaceImports({ sideEffects: false }), lazyLibraries],
  ...{ minify: true, lineLimit: 200 },
};

/** The entries that are built alone: the command loads as little as it can, and the library brings nothing along. */
const ALONE = { cupel: FOR_COMMAND, index: {} };

/** Says which release of which package is in the bundles, and under what licence. */
function copyLicences() {
  rmSync(join(dist, "licenses"), { recursive: true, force: true });
  const folders = new Set([...bundled].flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  for (const folder of [...folders].map((path) => resolve(root, path))) {
    const { name, version, license } = readManifest(folder);
    const file = readdirSync(folder).find((candidate) => /^licen[cs]e/i.test(candidate));
    const contents = file ? readFileSync(join(folder, file)) : Buffer.from(`${license}\n`);
    replaceFile({ path: join(dist, "licenses", `${name}@${version}.txt`), contents }, 0o644);
  }
}

// A running instance may restart a child at any moment, so no file is ever half written.
function replaceFile({ path, contents }, mode = 0o755) {
  written.add(path);
  if (existsSync(path) && readFileSync(path).equals(contents)) return;
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, contents, { mode });
  renameSync(draft, path);
}

const FOR_BROWSERS = { platform: "browser", target: "es2022", packages: "bundle", splitting: false, minify: true };

async function bundle(entryPoints, options = {}) {
  const { outputFiles, metafile } = await build({
    entryPoints,
    outdir: dist,
    chunkNames: `chunks/${Object.keys(entryPoints)[0]}-[hash]`,
    absWorkingDir: root,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    packages: "external",
    plugins: [workspaceImports({ sideEffects: true })],
    define: { "globalThis.CUPEL_VERSION": JSON.stringify(readManifest(root).version) },
    write: false,
    metafile: forPackage,
    logLevel: "error",
    ...options,
  });
  for (const file of outputFiles.reverse()) replaceFile(file);
  for (const file of Object.keys(metafile?.inputs ?? {})) bundled.add(file);
}

const quickEntries = QUICK_COMMANDS.map((name) => [
  `${name}-command`,
  join(root, `packages/cli/src/commands/${name}.ts`),
]);
const jobs = [bundle(Object.fromEntries(quickEntries), FOR_COMMAND)];
const processes = {};
for (const { dir, manifest } of workspaces) {
  for (const [name, from] of Object.entries(manifest.assets ?? {})) {
    if (existsSync(join(dir, from))) cpSync(join(dir, from), join(dist, name), { recursive: true });
  }
  for (const [name, file] of Object.entries(manifest.entries ?? {})) {
    if (name in ALONE) jobs.push(bundle({ [name]: join(dir, file) }, ALONE[name]));
    else processes[name] = join(dir, file);
  }
  for (const [name, file] of Object.entries(manifest.browserEntries ?? {})) {
    jobs.push(bundle({ [name]: join(dir, file) }, FOR_BROWSERS));
  }
}
// One build for the rest, so that what they share is read and shipped once. Each still loads only what it imports.
jobs.push(bundle(processes, { ...WITH_LIBRARIES, chunkNames: "chunks/shared-[hash]" }));
if ((await Promise.allSettled(jobs)).some(({ status }) => status === "rejected")) process.exit(1);

if (forPackage) {
  const chunks = readdirSync(join(dist, "chunks")).map((name) => join(dist, "chunks", name));
  for (const chunk of chunks) if (!written.has(chunk)) rmSync(chunk);
  copyLicences();
  writeDeclarations();
}
