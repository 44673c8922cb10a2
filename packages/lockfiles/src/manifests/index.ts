// Files that only the command reads, since it knows them by their names. The routes take lockfiles alone.
import { decode } from "../decode.ts";
import { diff } from "../diff.ts";
import { Entries } from "../entries.ts";
import type { Reading } from "../read.ts";
import { withinLimits, withVia } from "../requests.ts";
import type { Lockfile } from "../types.ts";
import { condaEnvironment, condaLock, pixiLock } from "./conda.ts";
import type { Declarations } from "./manifest.ts";
import { denoJson, packageJson } from "./npm.ts";
import { cargoToml, gemLines, nugetXml, paketLock } from "./others.ts";
import { pipfileToml, pixiToml, pyproject, requirementsIn, setupCfg, setupPy } from "./python.ts";

const READERS = {
  "package-json": packageJson,
  "deno-json": denoJson,
  pyproject,
  "pipfile-toml": pipfileToml,
  "setup-cfg": setupCfg,
  "setup-py": setupPy,
  "requirements-in": requirementsIn,
  "conda-environment": condaEnvironment,
  "conda-lock": condaLock,
  "pixi-toml": pixiToml,
  "pixi-lock": pixiLock,
  "cargo-toml": cargoToml,
  "gem-lines": gemLines,
  "nuget-xml": nugetXml,
  "paket-lock": paketLock,
};

export type ManifestFormat = keyof typeof READERS;

export type Manifest = Omit<Declarations, "required" | "optional"> & { required: Lockfile; optional: Lockfile };

function declarationsIn(format: ManifestFormat, input: Uint8Array | string): Declarations {
  const found = { required: new Entries(), optional: new Entries() };
  const text = decode(input);
  if (text.trim() !== "") READERS[format](text, found);
  return found;
}

/** With `before`, only what a change adds. Throws a 400 that names the cause. */
export function readManifest(format: ManifestFormat, input: Uint8Array | string, before = ""): Manifest {
  const [head, base] = [declarationsIn(format, input), declarationsIn(format, before)];
  const added = (need: "required" | "optional"): Lockfile => {
    const [earlier, now] = [base, head].map((side): Reading => ({ format: "packages", entries: side[need] })) as [
      Reading,
      Reading,
    ];
    return withVia(withinLimits(now, diff(earlier, now).entries));
  };
  return {
    ...head,
    isComputed: head.isComputed && !base.isComputed,
    required: added("required"),
    optional: added("optional"),
  };
}
