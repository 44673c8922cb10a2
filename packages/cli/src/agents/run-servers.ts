// Starts local servers to list their tools. Only --run-servers loads this, and no tool is called.
import type { Process, Program } from "@cupel/agent-setup";
import { riskRank } from "@cupel/contract/risk";
import { gapIn, merge, observeScan } from "@cupel/policy";
import { VERSION } from "@cupel/runtime/version";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { inParallel } from "../in-parallel.ts";
import { say } from "../terminal.ts";
import { type Inspection, record, recordFailure } from "./inspection.ts";
import { LISTED } from "./pinning.ts";
import type { Scans } from "./scans.ts";

/** Long enough for a runner to install the package first. */
const TIME_LIMIT_MS = 60_000;
const MOST_PAGES = 100;
const SHORTEST_SECRET = 8;

async function listTools(start: Process): Promise<string> {
  const client = new Client({ name: "cupel", version: VERSION });
  const options = { signal: AbortSignal.timeout(TIME_LIMIT_MS) };
  try {
    // It gets its own variables and the few that any program needs, and so not CUPEL_API_KEY.
    await client.connect(new StdioClientTransport({ ...start, stderr: "ignore" }), options);
    const tools: unknown[] = [];
    let nextCursor: unknown;
    for (
      let page = 0;
      client.getServerCapabilities()?.tools && page < MOST_PAGES && (page === 0 || nextCursor);
      page++
    ) {
      // The loose schema keeps every field, as the rules and the pins need.
      const reply = await client.request(
        { method: "tools/list", params: nextCursor ? { cursor: nextCursor } : {} },
        ResultSchema,
        options,
      );
      tools.push(...[reply.tools].flat());
      nextCursor = reply.nextCursor;
    }
    return JSON.stringify({ tools, nextCursor, instructions: client.getInstructions() });
  } finally {
    await client.close();
  }
}

async function inspectRunning(scans: Scans, found: Inspection, start: Process): Promise<void> {
  // What it says on failing may hold its secrets, so that is not shown.
  const list = await listTools(start).catch(() => undefined);
  if (list === undefined) {
    found.isComplete = false;
    found.gaps.push(gapIn(found, "It was started, but did not list its tools. Start it by hand to see why."));
    return;
  }
  const secrets = Object.values(start.env).filter(({ length }) => length >= SHORTEST_SECRET);
  const content = secrets.reduce(
    (text, secret) => text.replaceAll(JSON.stringify(secret).slice(1, -1), "masked"),
    list,
  );
  try {
    const report = await scans.of({ type: "mcp_tools", content });
    const { tools = {}, instructions } = report.tool_fingerprint ?? {};
    record(found, observeScan(report, found));
    found.reports.push(report);
    found.tools = new Map(Object.entries(tools));
    found.lacksTools = false;
    for (const [name, digest] of found.tools) found.pins.set(`${LISTED}tool ${name}`, digest);
    if (instructions) found.pins.set(`${LISTED}instructions`, instructions);
  } catch (error) {
    recordFailure(found, error, "its tool list");
  }
}

const isGrave = (found: Inspection): boolean =>
  merge([found, ...found.inherited]).problems.some(({ risk }) => riskRank(risk) >= riskRank("high"));

/** Gives how many it started. One that is switched off, or has a grave finding already, is not among them. */
export async function runServers(scans: Scans, servers: Program[], inspections: Inspection[]): Promise<number> {
  const chosen = servers.flatMap(({ id, process, isDisabled }) => {
    const found = inspections.find((one) => one.id === id);
    return found?.lacksTools && process && !isDisabled && !isGrave(found) ? [{ found, start: process() }] : [];
  });
  for (const { found } of chosen)
    say(`Starting ${found.subject.label} (${found.id.split("#", 1)[0]}) to list its tools.`);
  await inParallel(chosen, "servers listed", ({ found, start }) => inspectRunning(scans, found, start));
  return chosen.length;
}
