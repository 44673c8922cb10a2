// Odd and damaged archives must be refused, or hide no file that node-tar, tarfile or zipfile would extract.
import { spawnSync } from "node:child_process";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { hiddenFrom, openOrRefuse, type Seen, seenByNpm } from "../packages/artifact/test/support/compare.ts";
import { damaged, oddTar, oddZip } from "../packages/artifact/test/support/odd-archives.ts";

const BATCH = 500;
const STALL_MS = 10_000;

// Reads a JSON array of base64 archives, in memory, and prints the files that each one holds.
const PYTHON = `
import base64, hashlib, io, json, sys, tarfile, zipfile
def tar(data):
    archive = tarfile.open(fileobj=data, encoding="utf-8", errors="replace")
    for entry in archive:
        if entry.isreg() or entry.type not in tarfile.SUPPORTED_TYPES:
            yield entry.name, archive.extractfile(entry).read(1 << 20)
def zip(data):
    archive = zipfile.ZipFile(data)
    for entry in archive.infolist():
        name = entry.filename
        if not entry.flag_bits & 0x800:
            name = name.encode("cp437", "replace").decode("utf-8", "replace")
        if not name.endswith("/"):
            yield name, archive.read(entry)
def seen(text):
    files = []
    try:
        for name, body in globals()[sys.argv[1]](io.BytesIO(base64.b64decode(text))):
            files.append([name, hashlib.sha256(body).hexdigest()])
    except Exception:
        pass
    return files
print(json.dumps([seen(text) for text in json.load(sys.stdin)]))
`;

const hasPython = spawnSync("python3", ["--version"]).status === 0;

function seenByPython(format: "tar" | "zip", archives: Buffer[]): Seen[][] {
  if (!hasPython) return [];
  const input = JSON.stringify(archives.map((archive) => archive.toString("base64")));
  const result = spawnSync("python3", ["-W", "ignore", "-c", PYTHON, format], { input, timeout: 60_000 });
  if (result.status !== 0) throw new Error(`python3 failed: ${result.stderr}`);
  return JSON.parse(result.stdout.toString());
}

const tally = { inputs: 0, opened: 0, compared: 0 };

async function check(layout: Parameters<typeof openOrRefuse>[0], bytes: Buffer, seen: Seen[] = []): Promise<void> {
  const sample = (): string => `Layout ${layout}, gzipped and in base64: ${gzipSync(bytes).toString("base64")}`;
  let timer: NodeJS.Timeout | undefined;
  const stalled = new Promise<never>((_, reject) => {
    timer = setTimeout(reject, STALL_MS, new Error("It never answered."));
  });
  const artifact = await Promise.race([openOrRefuse(layout, bytes), stalled])
    .catch((cause: unknown) => {
      throw new Error(`The reader failed. ${sample()}`, { cause });
    })
    .finally(() => clearTimeout(timer));
  tally.inputs++;
  if (!artifact) return;
  tally.opened++;
  tally.compared += seen.length;
  const hidden = hiddenFrom(artifact, seen, { losesFirstSegment: layout !== "wheel" });
  if (hidden.length > 0) throw new Error(`Hidden: ${JSON.stringify(hidden)}. ${sample()}`);
}

export async function run({ seed, seconds }: { seed: number; seconds: number }): Promise<void> {
  if (!hasPython) console.log("python3 was not found, so tarfile and zipfile are not compared.");
  const gzipped = oddTar.map((tar) => gzipSync(tar));
  const tools = fc.array(fc.dictionary(fc.string(), fc.jsonValue())).map((list) => Buffer.from(JSON.stringify(list)));
  const deadline = Date.now() + seconds * 1000;
  for (let round = 0; Date.now() < deadline; round++) {
    const draw = (source: fc.Arbitrary<Buffer>, numRuns = BATCH): Buffer[] =>
      fc.sample(fc.oneof(source, damaged(source)), { seed: seed + round, numRuns });

    const tars = [...draw(oddTar), ...draw(gzipped, BATCH / 5)];
    const inTars = seenByPython("tar", tars);
    for (const [index, tar] of tars.entries()) {
      await check("npm", tar, await seenByNpm(tar));
      await check("sdist", tar, inTars[index]);
      await check(index % 2 ? "file" : "upload", tar);
    }
    const zips = draw(oddZip);
    const inZips = seenByPython("zip", zips);
    for (const [index, zip] of zips.entries()) {
      await check("wheel", zip, inZips[index]);
      await check(index % 2 ? "file" : "upload", zip);
    }
    for (const list of draw(tools, BATCH / 10)) await check("mcp", list);
  }
  console.log(`${tally.inputs} inputs, ${tally.opened} opened, ${tally.compared} files compared, none hidden`);
}
