// OSV records, and a stand-in for the bucket that serves them: as a folder for `file:`, or over loopback.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { ECOSYSTEMS, type Ecosystem } from "@cupel/contract";
import { zip } from "./archives.ts";

export type OsvEvent = Partial<Record<"introduced" | "fixed" | "last_affected" | "limit", string>>;

export interface OsvRecord {
  id: string;
  modified: string;
  affected: { package: { ecosystem: string; name: string }; [field: string]: unknown }[];
  [field: string]: unknown;
}

export interface AdvisoryOptions {
  /** By default a `MAL-` id that follows from the name. */
  id?: string;
  ecosystem?: Ecosystem;
  /** With neither `versions` nor `events`, every version is affected. */
  versions?: string[];
  events?: OsvEvent[];
  aliases?: string[];
  modified?: string;
  cweIds?: string[];
  /** `database_specific.iocs`: `domains`, `ips`, `urls`, `files`. */
  iocs?: Record<string, unknown>;
  /** `affected[].database_specific.indicators`: `domains`, `evidence_files`, `package_integrity`. */
  indicators?: Record<string, unknown>;
}

export const PUBLISHED = "2025-03-04T05:06:07Z";

const sha256 = (data: string | Buffer): string => createHash("sha256").update(data).digest("hex");

const numberOf = (name: string): number => Number.parseInt(sha256(name).slice(0, 8), 16);

export function advisory(name: string, options: AdvisoryOptions = {}): OsvRecord {
  const { ecosystem = "npm", versions, events = versions ? undefined : [{ introduced: "0" }], indicators } = options;
  return {
    schema_version: "1.7.3",
    id: options.id ?? `MAL-2025-${numberOf(`${ecosystem}:${name}`)}`,
    published: PUBLISHED,
    modified: options.modified ?? PUBLISHED,
    summary: `Malicious code in ${name} (${ecosystem})`,
    aliases: options.aliases,
    affected: [
      {
        package: { ecosystem, name },
        versions,
        ranges: events && [{ type: ecosystem === "npm" ? "SEMVER" : "ECOSYSTEM", events }],
        database_specific: indicators && { indicators },
      },
    ],
    database_specific: { cwe_ids: options.cweIds, iocs: options.iocs },
  };
}

/** An ordinary vulnerability, which is not malware. */
export const vulnerability = (name: string, options: AdvisoryOptions = {}): OsvRecord => ({
  ...advisory(name, { id: `GHSA-test-${numberOf(name)}`, cweIds: ["CWE-79"], ...options }),
  summary: `Cross-site scripting in ${name}`,
});

export const withdrawn = (record: OsvRecord, at = new Date().toISOString()): OsvRecord => ({
  ...record,
  modified: at,
  withdrawn: at,
});

export interface BucketOptions {
  /** Whether there is a `modified_id.csv`, and a file for each record. */
  changes?: boolean;
  /** What the zips hold, when they lag behind the single records as the real ones do. */
  zipped?: OsvRecord[];
}

/** The real zips hold vulnerabilities too, and an empty one is refused. */
const FILLERS = ECOSYSTEMS.flatMap((ecosystem) =>
  Array.from({ length: 20 }, (_, index) => vulnerability(`filler-${ecosystem}-${index}`, { ecosystem })),
);

const within = (ecosystem: Ecosystem, records: OsvRecord[]): OsvRecord[] =>
  [...records, ...FILLERS].filter(({ affected }) => affected.some((entry) => entry.package.ecosystem === ecosystem));

export const zipOf = (records: OsvRecord[], rawFiles: Record<string, string> = {}): Promise<Buffer> =>
  zip({ ...Object.fromEntries(records.map((record) => [`${record.id}.json`, JSON.stringify(record)])), ...rawFiles });

async function bucketFiles(records: OsvRecord[], options: BucketOptions): Promise<Map<string, Buffer | string>> {
  const files = new Map<string, Buffer | string>();
  for (const ecosystem of ECOSYSTEMS) {
    files.set(`${ecosystem}/all.zip`, await zipOf(within(ecosystem, options.zipped ?? records)));
    if (!options.changes) continue;
    const newestFirst = within(ecosystem, records).sort((a, b) => Date.parse(b.modified) - Date.parse(a.modified));
    for (const record of newestFirst) files.set(`${ecosystem}/${record.id}.json`, JSON.stringify(record));
    files.set(`${ecosystem}/modified_id.csv`, newestFirst.map(({ modified, id }) => `${modified},${id}\n`).join(""));
  }
  return files;
}

/** Writes or rewrites a folder, and gives the `file:` URL to use as `CUPEL_OSV_URL`. */
export async function writeOsvFolder(dir: string, records: OsvRecord[], options: BucketOptions = {}): Promise<string> {
  if (!options.changes) {
    for (const ecosystem of ECOSYSTEMS) await rm(join(dir, ecosystem, "modified_id.csv"), { force: true });
  }
  for (const [name, content] of await bucketFiles(records, options)) {
    const path = join(dir, name);
    await mkdir(dirname(path), { recursive: true });
    // A sync may be running, and must not meet half a file.
    await writeFile(`${path}.part`, content);
    await rename(`${path}.part`, path);
  }
  return pathToFileURL(dir).href;
}

/** `cut` drops the connection half way through the body; `stall` stops there and keeps it open. */
export type Fault = "cut" | "stall" | { status: number } | { body: Buffer | string };

export interface OsvBucket {
  url: string;
  /** `<path> <status>` of each request so far. */
  requests: string[];
  /** By path, such as `npm/all.zip`. They last until they are deleted. */
  faults: Map<string, Fault>;
  /** Replaces everything that the bucket holds. */
  publish(records: OsvRecord[], options?: BucketOptions): Promise<void>;
  close(): Promise<void>;
}

function serve(response: ServerResponse, content: Buffer | string | undefined, fault: Fault | undefined): void {
  if (typeof fault === "object" && "status" in fault) content = undefined;
  else if (typeof fault === "object") content = fault.body;
  if (content === undefined) {
    response.writeHead(typeof fault === "object" && "status" in fault ? fault.status : 404).end("<Error/>");
    return;
  }
  const body = Buffer.from(content);
  const etag = `"${sha256(body).slice(0, 32)}"`;
  if (!fault && response.req.headers["if-none-match"] === etag) {
    response.writeHead(304, { etag }).end();
    return;
  }
  response.writeHead(200, { etag, "content-length": body.length });
  if (typeof fault !== "string") response.end(body);
  else response.write(body.subarray(0, body.length >> 1), () => fault === "cut" && response.destroy());
}

export async function startOsvBucket(records: OsvRecord[] = [], options: BucketOptions = {}): Promise<OsvBucket> {
  let files = await bucketFiles(records, options);
  const requests: string[] = [];
  const faults = new Map<string, Fault>();
  const server = createServer((request, response) => {
    const path = (request.url ?? "").replace("/osv-vulnerabilities/", "");
    serve(response, files.get(path), faults.get(path));
    requests.push(`${path} ${response.statusCode}`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/osv-vulnerabilities`,
    requests,
    faults,
    async publish(next, nextOptions = { changes: options.changes }) {
      files = await bucketFiles(next, nextOptions);
    },
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}
