// `cupel check --history`, against only reading and parsing every version of the repository's lockfile.
//   --set DIR  a git repository with a package-lock.json at its top
import { execFileSync, spawn } from "node:child_process";
import { parseLockfile } from "@cupel/lockfiles";
import { report, timed } from "./service/measure.ts";
import { startBenchSystem } from "./service/system.ts";

async function readAndParse(cwd, blobs) {
  const git = spawn("git", ["cat-file", "--batch"], { cwd });
  git.stdin.end(`${blobs.join("\n")}\n`);
  let [chunks, held, needed] = [[], 0, 1];
  for await (const chunk of git.stdout) {
    chunks.push(chunk);
    held += chunk.length;
    while (held >= needed) {
      const bytes = Buffer.concat(chunks);
      const start = bytes.indexOf("\n") + 1;
      needed = start ? start + Number(bytes.toString("latin1", 0, start).split(" ")[2]) + 1 : held + 1;
      if (held < needed) break;
      try {
        parseLockfile(bytes.subarray(start, needed - 1));
      } catch {
        // A version with conflict markers costs both sides alike.
      }
      [chunks, held, needed] = [[bytes.subarray(needed)], held - needed, 1];
    }
  }
}

export async function run({ data, set: cwd }) {
  if (!cwd) return console.log("Skipped: it needs --set, a git repository.");
  const log =
    "log --branches --remotes --tags --full-history -m --raw --no-abbrev --format= -- package-lock.json".split(" ");
  const blobs = [...new Set(execFileSync("git", log, { cwd, encoding: "utf8" }).match(/\b(?!0{40})[\da-f]{40}\b/g))];
  const { system, key } = await startBenchSystem(data);
  try {
    const bareMs = await timed(() => readAndParse(cwd, blobs));
    const env = { CUPEL_URL: system.url, CUPEL_API_KEY: key };
    const ms = await timed(async () => {
      const { stdout } = await system.cupel(["check", "--history"], { cwd, env });
      console.log(/^History.*/m.exec(stdout)?.[0] ?? stdout);
    });
    const figure = `${(ms / 1000).toFixed(1)} / ${(bareMs / 1000).toFixed(1)} = ${(ms / bareMs).toFixed(2)}`;
    report(`Seconds, against reading and parsing ${blobs.length} versions`, figure, "≤ 2");
  } finally {
    await system.close();
  }
}
