// Bundles dist/<name>.js for each name in a workspace's "entries", and copies its "assets".
// Usage: node scripts/build.mjs [--package | entry...]
// --package also drops the chunks of earlier builds and writes the type declarations.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { writeDeclarations } from "./declarations.mjs";
import { packageOf, readManifest, root, workspaces } from "./workspaces.mjs";

const dist = join(root, "dist");
const forPackage = process.argv.includes("--package");
const wanted = forPackage ? [] : process.argv.slice(2);
const written = new Set();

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

// A package of many small files is slow to load, so a workspace may name some under "inline" to have them bundled.
const externalsBut = (inline) => ({
  name: "externals",
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, ({ path, kind }) =>
      kind === "entry-point" || inline.includes(packageOf(path)) ? undefined : { path, external: true },
    );
  },
});

// Inlined CommonJS code asks for Node's own modules with `require`.
const REQUIRE =
  'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);';

const inlining = (inline) => ({
  packages: "bundle",
  mainFields: ["module", "main"],
  banner: { js: REQUIRE },
  plugins: [workspaceImports({ sideEffects: false }), externalsBut(inline)],
});

function copyLicences(packages) {
  for (const name of packages) {
    const folder = join(root, "node_modules", name);
    const file = readdirSync(folder).find((candidate) => /^licen[cs]e/i.test(candidate));
    cpSync(join(folder, file), join(dist, "licenses", `${name}.txt`));
  }
}

// A running instance may restart a child at any moment, so no file is ever half written.
function replaceFile({ path, contents }) {
  written.add(path);
  if (existsSync(path) && readFileSync(path).equals(contents)) return;
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, contents, { mode: 0o755 });
  renameSync(draft, path);
}

const FOR_BROWSERS = { platform: "browser", target: "es2022", packages: "bundle", splitting: false, minify: true };

async function bundle(name, file, options = {}) {
  const { outputFiles } = await build({
    entryPoints: { [name]: file },
    outdir: dist,
    chunkNames: `chunks/${name}-[hash]`,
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
    logLevel: "error",
    ...options,
  });
  outputFiles.reverse().forEach(replaceFile);
}

const jobs = [];
for (const { dir, manifest } of workspaces) {
  for (const [name, from] of Object.entries(manifest.assets ?? {})) {
    if (existsSync(join(dir, from))) cpSync(join(dir, from), join(dist, name), { recursive: true });
  }
  for (const [name, file] of Object.entries(manifest.entries ?? {})) {
    const options = manifest.inline && inlining(manifest.inline);
    if (wanted.length === 0 || wanted.includes(name)) jobs.push(bundle(name, join(dir, file), options));
  }
  for (const [name, file] of Object.entries(manifest.browserEntries ?? {})) {
    if (wanted.length === 0 || wanted.includes(name)) jobs.push(bundle(name, join(dir, file), FOR_BROWSERS));
  }
}
if ((await Promise.allSettled(jobs)).some(({ status }) => status === "rejected")) process.exit(1);

if (forPackage) {
  const chunks = readdirSync(join(dist, "chunks")).map((name) => join(dist, "chunks", name));
  for (const chunk of chunks) if (!written.has(chunk)) rmSync(chunk);
  copyLicences(workspaces.flatMap(({ manifest }) => manifest.inline ?? []));
  writeDeclarations();
}
