import type { Member } from "@cupel/contract";

const NOT_CODE = /\.(?:map|md|txt|css|html|svg|png|node|wasm|d\.[cm]?ts)$|lock\.json$/i;
const NAMES_SDK =
  /modelcontextprotocol|["'`]tools\/(?:list|call)["'`]|fastmcp|\bmcp[-.](?:server|framework|handler|lite|use)\b|\b(?:from|import) mcp\b/;
/** For a file that was taken out of its project, and so has no imports. */
const REGISTERS = /^[ \t]*(?:@\w+\.tool\b|(?:server|mcp)\.(?:tool|registerTool|addTool)\()/m;
const PARTS = ["mcp", "xtprotocol", "ools/"];

/** Whether an artifact uses or bundles an MCP library. Only then is its code watched for tools, which costs time. */
export const mentionsMcp = (members: Member[]): boolean =>
  members.some((member) => {
    const { path, bytes } = member;
    if (!bytes || NOT_CODE.test(path)) return false;
    // Searching the bytes spares most files from being decoded twice.
    const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    if (members.length === 1 && REGISTERS.test(member.text ?? "")) return true;
    return PARTS.some((word) => buffer.includes(word)) && NAMES_SDK.test(member.text ?? "");
  });
