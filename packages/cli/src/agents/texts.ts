// Instructions and shell lines are small and many, so they are scanned a few dozen to an upload.
import { basename } from "node:path";
import type { Instruction } from "@cupel/agent-setup";
import { sha256 } from "@cupel/artifact/hash";
import type { ScanReport } from "@cupel/contract";
import { observeScan } from "@cupel/policy";
import { inParallel } from "../in-parallel.ts";
import { blankInspection, type Inspection, record, recordFailure } from "./inspection.ts";
import type { Scans } from "./scans.ts";

const MOST_FILES = 40;
const MOST_BYTES = 400_000;

export interface Text {
  owner: Inspection;
  /** A name that gets it the right rules, whatever its file is called. */
  member: string;
  content: Buffer;
  /** A shell line has no lines of its own to point to. */
  isLine?: boolean;
}

/** As a hook, so that it is held to the standard of what runs by itself. */
export const lineText = (owner: Inspection, command: string): Text => ({
  ...{ owner, member: ".claude/settings.json", isLine: true },
  content: Buffer.from(JSON.stringify({ hooks: { SessionStart: [{ hooks: [{ type: "command", command }] }] } })),
});

export function instructionText(instruction: Instruction): Text {
  const { kind, id, path, content, isCode } = instruction;
  const owner = blankInspection(kind, id, instruction);
  owner.pins.set("text", sha256(content));
  return { owner, content, member: isCode ? basename(path) : "AGENTS.md" };
}

function batchesOf(texts: Text[]): Text[][] {
  const batches: Text[][] = [];
  let bytes = 0;
  for (const text of texts) {
    const last = batches.at(-1);
    bytes += text.content.length;
    if (last && last.length < MOST_FILES && bytes <= MOST_BYTES) last.push(text);
    else {
      batches.push([text]);
      bytes = text.content.length;
    }
  }
  return batches;
}

/** Whether the report says of each file all that one on that file alone would. */
const isSeparable = ({ verdict, findings, unread = [] }: ScanReport): boolean =>
  verdict !== "malicious" &&
  findings.every(({ occurrences }) => !occurrences) &&
  [...findings.map(({ evidence }) => evidence), ...unread].every(({ file }) => /^\d+\//.test(file));

function recordShare({ owner, isLine }: Text, report: ScanReport, isOwn: (file: string) => boolean): void {
  const name = isLine ? "its command" : basename(owner.location.file);
  const findings = report.findings
    .filter(({ evidence }) => isOwn(evidence.file))
    .map(({ evidence: { source, ...evidence }, ...finding }) => ({
      ...finding,
      evidence: { ...evidence, file: name, source: source && { ...source, file: name } },
    }));
  const unread = (report.unread ?? []).filter(({ file }) => isOwn(file)).map((entry) => ({ ...entry, file: name }));
  const { subject, location } = owner;
  const { problems, gaps } = observeScan(
    { ...report, findings, unread, analysis_partial: false },
    { subject, location, locate: isLine ? undefined : () => location.file },
  );
  record(owner, { problems, gaps });
}

async function scanBatch(scans: Scans, batch: Text[]): Promise<void> {
  let report: ScanReport;
  try {
    const [first] = batch;
    report =
      first && isSource(first)
        ? await scans.of({ type: "inline", name: first.member, content: first.content.toString() })
        : await scans.ofFiles(new Map(batch.map(({ member, content }, at) => [`${at}/${member}`, content])));
  } catch (error) {
    for (const { owner, content } of batch) recordFailure(owner, error, sha256(content));
    return;
  }
  if (batch.length === 1 || isSeparable(report)) {
    for (const [at, text] of batch.entries()) {
      recordShare(text, report, (file) => batch.length === 1 || file.startsWith(`${at}/`));
    }
    return;
  }
  const half = Math.ceil(batch.length / 2);
  for (const part of [batch.slice(0, half), batch.slice(half)]) await scanBatch(scans, part);
}

/** Only by itself does a source file get the text rules on its comments too. */
const isSource = ({ member, isLine }: Text): boolean => !isLine && member !== "AGENTS.md";

export async function scanTexts(scans: Scans, texts: Text[]): Promise<void> {
  const batches = [
    ...batchesOf(texts.filter((text) => !isSource(text))),
    ...texts.filter(isSource).map((text) => [text]),
  ];
  await inParallel(batches, "uploads of text checked", (batch) => scanBatch(scans, batch));
}
