import { CupelError } from "@cupel/contract";
import type { TimeLimit } from "@cupel/http";
import { invalidReply } from "@cupel/http";
import { type Channel, failureOfRefusal, member, type Params, type Result } from "./messages.ts";

const MOST_PAGES = 500;
const PAGING_MS = 15_000;
const METHOD_NOT_FOUND = -32601;

/** A conversation that has been opened. */
export interface Conversation {
  channel: Channel;
  /** The result of `initialize` or `server/discover`. */
  greeting: Result;
  /** Sent with every request. */
  params?: Params;
  /** Whether a 404 means that the session has expired and another may be started. */
  renewable?: boolean;
}

export class SessionExpired extends Error {}

interface Page {
  /** What stands between the brackets of `tools`. */
  items: string;
  nextCursor: unknown;
}

function advertisesTools(greeting: Result): boolean {
  const capabilities = member(greeting, "capabilities");
  return typeof capabilities === "object" && capabilities !== null && "tools" in capabilities;
}

async function pageAt(cursor: unknown, { channel, greeting, params, renewable }: Conversation): Promise<Page> {
  const outcome = await channel.call("tools/list", { ...params, cursor });
  if (!("result" in outcome)) {
    const hasNoTools = outcome.code === METHOD_NOT_FOUND && cursor === undefined && !advertisesTools(greeting);
    if (hasNoTools) return { items: "", nextCursor: undefined };
    throw outcome.status === 404 && renewable ? new SessionExpired() : failureOfRefusal("tools/list", outcome);
  }
  const tools = outcome.result.get("tools")?.toString().trim();
  if (!tools?.startsWith("[")) throw invalidReply("The MCP server", "a tool list");
  // An empty string is a cursor like any other.
  return { items: tools.slice(1, -1).trim(), nextCursor: member(outcome.result, "nextCursor") ?? undefined };
}

/**
 * Reads every page into `{ tools, instructions?, nextCursor? }`, keeping the server's own text of each tool.
 * `nextCursor` marks a listing that was cut short.
 */
export async function listTools(conversation: Conversation, timeLimit: TimeLimit): Promise<Buffer> {
  // A partial list in good time is worth more than a timeout.
  const stopAt = Date.now() + Math.min(PAGING_MS, (timeLimit.deadline - Date.now()) / 2);
  let page = await pageAt(undefined, conversation);
  const pages = [page.items];
  const cursors = new Set<unknown>();

  while (page.nextCursor !== undefined && !cursors.has(page.nextCursor)) {
    if (pages.length >= MOST_PAGES || Date.now() > stopAt) break;
    cursors.add(page.nextCursor);
    const next = await pageAt(page.nextCursor, conversation).catch((error) => {
      if (!(error instanceof CupelError)) throw error;
    });
    if (!next) break;
    // A server that ignores the cursor repeats itself.
    if (!(cursors.has(next.nextCursor) && pages.includes(next.items))) pages.push(next.items);
    page = next;
  }

  const instructions = conversation.greeting.get("instructions");
  const members = [`"tools":[${pages.filter((items) => items !== "").join(",")}]`];
  if (instructions) members.push(`"instructions":${instructions}`);
  if (page.nextCursor !== undefined) members.push('"nextCursor":"more"');
  return Buffer.from(`{${members.join(",")}}`);
}
