import { CupelError, excerpt, invalidRequest, LIMITS, type LockfileChanges } from "@cupel/contract";
import { decode } from "./decode.ts";
import { diff } from "./diff.ts";
import { Entries } from "./entries.ts";
import { readAuditTree } from "./formats/audit-tree.ts";
import type { Tracer } from "./graph.ts";
import { addNpm } from "./identity/npm.ts";
import { type Reading, readEmbedded, readLockfile } from "./read.ts";
import { parseJson } from "./syntax/json.ts";
import { isTable, type Table, textsOf } from "./syntax/values.ts";
import type { Lockfile, LockfileData } from "./types.ts";

export interface Parsed {
  data: LockfileData & { changes?: LockfileChanges };
  trace?: Tracer;
}

type Parser = (input: Uint8Array | string, libraries: boolean) => Parsed;

const LIMIT = LIMITS.packagesPerCheck;
const clip = <Item>(items: Item[]): Item[] => items.slice(0, LIMIT);

export function withinLimits(reading: Reading, entries: Pick<Entries, "packages" | "skipped" | "unverified">): Parsed {
  const { packages, skipped, unverified } = entries;
  const data: LockfileData = {
    format: reading.format,
    packages: clip(packages),
    skipped: clip([...skipped.values()]),
    unverified: clip([...unverified.values()]),
    truncated: packages.length > LIMIT || unverified.size > LIMIT,
    totals: { packages: packages.length, skipped: skipped.size },
    folders: clip([...reading.entries.folders]),
    webhookUrl: reading.webhookUrl,
    name: reading.name,
  };
  return { data, trace: reading.trace };
}

function jsonObject(input: Uint8Array | string, libraries: boolean, shape: string): Table {
  const text = decode(input);
  const body = text.trimStart().startsWith("{") ? parseJson(text, libraries) : undefined;
  if (!isTable(body)) throw invalidRequest(`The body must be JSON: ${shape}.`);
  return body;
}

function readSide(body: Table, side: "base" | "head", libraries: boolean): Reading {
  try {
    return readEmbedded(body[side], side, libraries);
  } catch (error) {
    throw error instanceof CupelError ? new CupelError(error.status, error.code, `${side}: ${error.message}`) : error;
  }
}

const lockfile: Parser = (input, libraries) => {
  const reading = readLockfile(input, libraries);
  return withinLimits(reading, reading.entries);
};

const comparison: Parser = (input, libraries) => {
  const body = jsonObject(input, libraries, '{ "base": "<lockfile>", "head": "<lockfile>" }');
  const head = readSide(body, "head", libraries);
  const isNew = body.base === null || (typeof body.base === "string" && body.base.trim() === "");
  const base = isNew ? { format: head.format, entries: new Entries() } : readSide(body, "base", libraries);
  const { changes, entries } = diff(base, head);
  const parsed = withinLimits(head, entries);
  const { added, removed, upgraded, altered } = changes;
  parsed.data.changes = {
    added: clip(added),
    removed: clip(removed),
    upgraded: clip(upgraded),
    altered: clip(altered),
  };
  parsed.data.truncated ||= removed.length > LIMIT || altered.length > LIMIT;
  return parsed;
};

const npmBulk: Parser = (input, libraries) => {
  const entries = new Entries(libraries);
  for (const [name, value] of Object.entries(jsonObject(input, libraries, '{ "<name>": ["<version>"] }'))) {
    const versions = textsOf(value);
    if (!Array.isArray(value) || versions.length < value.length) {
      throw invalidRequest(`The versions of ${excerpt(name)} must be a list of texts.`);
    }
    for (const version of versions) addNpm(entries, { name, version });
  }
  return withinLimits({ format: "packages", entries }, entries);
};

const pnpmAudit: Parser = (input, libraries) => {
  const shape = '{ "dependencies": { "<workspace>": { "dependencies": { ... } } } }';
  const body = jsonObject(input, libraries, shape);
  // npm 6 sends packages on the first level of the same route, and they must not pass as workspaces.
  const isPnpms =
    isTable(body.dependencies) &&
    Object.values(body.dependencies).every(
      (project) => isTable(project) && isTable(project.dependencies) && !project.integrity,
    );
  if (!isPnpms || body.name !== undefined) throw invalidRequest(`The body must be as pnpm audit sends it: ${shape}.`);
  const entries = new Entries(libraries);
  return withinLimits({ format: "packages", entries, trace: readAuditTree(body, entries) }, entries);
};

/** The kinds of request body that hold packages. */
export const PARSERS = { lockfile, comparison, npmBulk, pnpmAudit };
export type RequestKind = keyof typeof PARSERS;

export const withVia = ({ data, trace }: Parsed): Lockfile & Parsed["data"] => ({
  ...data,
  via: async (packages) => (trace && packages.length > 0 ? trace(packages) : packages.map(() => undefined)),
});

/**
 * Reads a raw lockfile in any encoding, `{ lockfile }` or `{ packages }`, or throws a 400 that names the cause.
 * It runs on the calling thread, so a server uses `LockfileReader` instead.
 */
export const parseLockfile = (input: Uint8Array | string): Lockfile => withVia(lockfile(input, true));
