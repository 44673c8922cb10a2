// cupel.accepted.yaml. It is made for code review: sorted, with a line for each kind of thing that a package does.
import {
  ACCEPTED_LISTS,
  ACCEPTED_SECTIONS,
  type Acceptance,
  type Acceptances,
  type AcceptedSection,
} from "@cupel/contract/policy";
import { isRecord } from "@cupel/contract/record";
import { RISKS, type Risk } from "@cupel/contract/risk";
import { Document, visit } from "yaml";
import { isBlank, listIn, type Path, type Refuse, readYaml, refuseUnknownKeys, textsIn } from "./yaml-file.ts";

export type AcceptedFile = Record<AcceptedSection, Acceptances>;

const FORMAT_VERSION = "1";
const HEADER = ` What this project has accepted. \`cupel audit --accept\` and \`cupel agents --accept\` write it.
 Later versions pass until they gain something. Review a change to it as you would review code.`;

function tableIn(value: unknown, path: Path, refuse: Refuse): Record<string, unknown> {
  if (isBlank(value)) return {};
  return isRecord(value) ? value : refuse(path, "A mapping belongs here. Run the command with --accept to write it.");
}

function readFinding(value: unknown, path: Path, refuse: Refuse): string[] {
  const finding = Array.isArray(value) ? textsIn(value, path, refuse) : [];
  if (!RISKS.includes(finding[1] as Risk))
    refuse(path, "A finding is a list: its rule, its risk, and what it involves.");
  return finding;
}

function readAcceptance(value: unknown, path: Path, refuse: Refuse): Acceptance {
  const entry = tableIn(value, path, refuse);
  refuseUnknownKeys(entry, [...ACCEPTED_LISTS, "findings"], path, refuse);
  const texts = (key: string): string[] => textsIn(entry[key], [...path, key], refuse);
  return {
    ...{ can: texts("can"), hooks: texts("hooks"), hosts: texts("hosts"), secrets: texts("secrets") },
    findings: listIn(entry.findings, [...path, "findings"], refuse).map((finding, at) =>
      readFinding(finding, [...path, "findings", at], refuse),
    ),
    unchecked: texts("unchecked"),
  };
}

/** Throws an error that names the line and the fix. No bytes give a file in which nothing is accepted. */
export function parseAccepted(bytes: Uint8Array, file: string): AcceptedFile {
  const { value, refuse } = readYaml(bytes, file);
  const top = tableIn(value, [], refuse);
  if ((top.version ?? FORMAT_VERSION) !== FORMAT_VERSION)
    refuse(["version"], "A newer Cupel wrote this file. Upgrade.");
  refuseUnknownKeys(top, ["version", ...ACCEPTED_SECTIONS], [], refuse);
  const section = (name: AcceptedSection): Acceptances =>
    new Map(
      Object.entries(tableIn(top[name], [name], refuse)).map(([key, entry]) => [
        key,
        readAcceptance(entry, [name, key], refuse),
      ]),
    );
  return { packages: section("packages"), agents: section("agents") };
}

function written(acceptances: Acceptances): Map<string, object> {
  const filled = (entry: Acceptance): object =>
    Object.fromEntries(Object.entries(entry).filter(([, items]) => items.length > 0));
  return new Map([...acceptances].sort(([a], [b]) => (a < b ? -1 : 1)).map(([key, entry]) => [key, filled(entry)]));
}

export function formatAccepted(file: AcceptedFile): string {
  const sections = ACCEPTED_SECTIONS.filter((name) => file[name].size > 0).map((name) => [name, written(file[name])]);
  const contents = { version: Number(FORMAT_VERSION), ...Object.fromEntries(sections) };
  const document = new Document(contents, { aliasDuplicateObjects: false });
  document.commentBefore = HEADER;
  visit(document, {
    Seq(_key, list) {
      list.flow = !list.items.some((item) => isRecord(item) && "items" in item);
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
