import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { maskEnvFile, SKILL_SETTINGS, type Skill, withoutServers } from "@cupel/agent-setup";
import { sha256 } from "@cupel/artifact/hash";
import { observeScan } from "@cupel/policy";
import { listFolder, packFolder } from "../files/folder.ts";
import { localScannable, type Scannable } from "../files/target.ts";
import { blankInspection, type Inspection, record, recordFailure } from "./inspection.ts";
import type { Scans } from "./scans.ts";

/** A file of a skill, without the secrets that the skill has been set up with. */
function sentOf(path: string, bytes: Buffer): Buffer {
  if (SKILL_SETTINGS.includes(path)) return Buffer.from("{}");
  if (/(?:^|\/)\.env(?:\.(?:local|dev\w*|prod\w*|test))?$/.test(path))
    return Buffer.from(maskEnvFile(bytes.toString()));
  const text = /^skill\.md$/i.test(path) ? withoutServers(bytes) : undefined;
  return text === undefined ? bytes : Buffer.from(text);
}

async function packSkill(root: string): Promise<Scannable> {
  const folder = listFolder(root);
  const contents = new Map(folder.links.map(({ path, target }) => [path, `-> ${target}`]));
  const { archive, gaps } = await packFolder(folder, (path) => {
    const bytes = readFileSync(join(root, path));
    contents.set(path, sha256(bytes));
    return sentOf(path, bytes);
  });
  return { payload: archive, gaps, contents };
}

export async function inspectSkill(scans: Scans, skill: Skill): Promise<Inspection> {
  const { name, path } = skill;
  const found = blankInspection("skill", name, skill);
  await scans.connection.client();
  try {
    const isFolder = statSync(path).isDirectory();
    const { payload, contents, origin, gaps = [] } = await (isFolder ? packSkill(path) : localScannable(path));
    for (const [file, digest] of contents ?? []) found.pins.set(`file ${file}`, digest);
    const report = await scans.of(payload);
    if (!contents) found.pins.set(`file ${name}`, report.target_hash);
    const locate = isFolder ? (member: string): string => join(path, member) : origin?.locate;
    record(found, observeScan(report, { subject: found.subject, location: found.location, locate }));
    record(found, { problems: [], gaps });
    found.reports.push(report);
  } catch (error) {
    recordFailure(found, error, sha256(JSON.stringify([...found.pins])));
  }
  found.earlyPins = new Set(found.pins.keys());
  return found;
}
