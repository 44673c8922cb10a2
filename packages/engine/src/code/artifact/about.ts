// What an artifact says of itself.
import type { Member } from "@cupel/contract";
import { asObject, parseObject, stringsIn } from "./files.ts";

const AT_TOP = /^(?:readme[^/]*|skill\.md|pyproject\.toml|setup\.cfg|PKG-INFO|[^/]+\.dist-info\/METADATA)$/i;

const pathOf = ({ path, root }: Member): string => path.slice(root.length);

const ownManifest = (members: Member[]): Record<string, unknown> =>
  parseObject(members.find((member) => member.path === "package.json" && member.role === "member")?.text) ?? {};

/** Its manifest's names and addresses, and its README. */
export function aboutOf(members: Member[]): string {
  const { name, description, keywords, homepage, repository, dependencies } = ownManifest(members);
  const documents = members.filter((member) => member.role === "member" && AT_TOP.test(pathOf(member)));
  return [
    ...stringsIn([name, description, keywords, homepage, repository]),
    ...Object.keys(asObject(dependencies) ?? {}),
    ...new Set(documents.map(({ text }) => text ?? "").sort()),
  ].join("\n");
}

/** A command that has MCP in its name or keywords. */
export function callsItselfServer(members: Member[]): boolean {
  const { name, keywords, bin, mcpName } = ownManifest(members);
  const names = [...stringsIn([name, keywords]), ...Object.keys(asObject(bin) ?? {})];
  return mcpName !== undefined || (bin !== undefined && names.some((one) => /\bmcp\b/i.test(one)));
}
