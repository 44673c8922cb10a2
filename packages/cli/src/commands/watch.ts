import { basename, resolve } from "node:path";
import { CupelApiError, type CupelClient, type ListedPackage } from "@cupel/client/client";
import type { WatchHit, WatchList, WatchReport } from "@cupel/contract";
import { plural } from "@cupel/contract/text";
import { packageRef } from "@cupel/ecosystems";
import { type Gap, merge, type Observations, type Problem, type Review } from "@cupel/policy";
import { Connection, explain } from "../connection/connect.ts";
import { repositoryOf } from "../files/paths.ts";
import { collectLockfiles } from "../lockfiles/collect.ts";
import { coverageGaps, hitProblem } from "../lockfiles/observe.ts";
import { type ParsedLockfiles, withParsed } from "../lockfiles/parse.ts";
import type { CommonOptions } from "../options.ts";
import { toJson } from "../report/json.ts";
import { type Context, runCommand } from "../run-command.ts";
import { table } from "../table.ts";
import { inert } from "../terminal.ts";

type Watch = WatchList["watches"][number];

const labelOf = ({ name, watch_id }: Pick<Watch, "name" | "watch_id">): string => (name ? `"${name}"` : watch_id);

/** Only names and versions leave this machine. What cannot be looked up goes too, so that every read repeats it. */
function listOf({ files, manifests, packages }: ParsedLockfiles): ListedPackage[] {
  const pinned = [...packages.values()].flatMap(([first]) => first ?? []);
  const open = [...files, ...manifests].flatMap(({ lockfile }) => lockfile.unverified);
  return [
    ...pinned.map(({ ecosystem, name, version }) => ({ ecosystem, name, version })),
    ...open.map(({ ecosystem, name, version }) =>
      ecosystem ? { ecosystem, name, version } : { ecosystem: "unknown" as never, name, version: "" },
    ),
  ];
}

async function addWatch(paths: string[], name: string, { connection, policy }: Context): Promise<Review> {
  const { sources, gaps: unread } = await collectLockfiles(paths, undefined, policy);
  return withParsed(sources, async (parsed) => {
    const gaps = [
      ...unread,
      ...parsed.gaps,
      ...parsed.files.flatMap(({ lockfile, path }) => coverageGaps(lockfile, path)),
    ];
    if (parsed.packages.size === 0) {
      const reason = "No package is pinned to an exact version, so there is nothing to watch.";
      return { problems: [], gaps: [...gaps, { subject: name, reason }], summary: [] };
    }
    const client = await connection.client();
    const { watch_id, watch_token, watching, malicious, truncated } = await client.createWatch(
      { packages: listOf(parsed) },
      { name },
    );
    if (truncated) gaps.push({ subject: name, reason: "It has more packages than a watch takes. Add its parts." });
    return {
      problems: malicious.flatMap((hit) =>
        (parsed.packages.get(packageRef(hit)) ?? [{ file: resolve(), line: undefined }]).map(({ file, line }) =>
          hitProblem({ ...hit, line }, file),
        ),
      ),
      gaps,
      summary: [`Watching ${plural(watching, "package")} as "${name}" (${watch_id}).`],
      details: { watch_id, watch_token, name, watching },
    };
  });
}

export function add(paths: string[], options: CommonOptions & { name?: string }): Promise<void> {
  const first = resolve(paths.find((path) => path !== "-") ?? ".");
  const name = options.name ?? (basename(repositoryOf(first) ?? first).slice(0, 100) || "root");
  return runCommand("watch add", { ...options, projects: paths }, (context) => addWatch(paths, name, context));
}

/** Those with these ids or names, or with none given, all that the key has. */
async function watchesOf(client: CupelClient, wanted: string[] = []): Promise<Watch[]> {
  const all: Watch[] = [];
  for (let cursor: string | null | undefined; cursor !== null; ) {
    const page = await client.listWatches({ limit: 1000, cursor });
    all.push(...page.watches);
    cursor = page.next_cursor;
  }
  const isCalled = (watch: Watch, word: string): boolean => watch.watch_id === word || watch.name === word;
  const unknown = wanted.find((word) => !all.some((watch) => isCalled(watch, word)));
  if (unknown !== undefined) throw new Error(`This key has no watch "${unknown}". \`cupel watch list\` shows them.`);
  return all.filter((watch) => wanted.length === 0 || wanted.some((word) => isCalled(watch, word)));
}

function observe(report: WatchReport): Observations {
  const label = labelOf(report);
  const problem = (hit: WatchHit, note: string): Problem => ({
    ...hitProblem(hit, ""),
    location: undefined,
    notes: [`in the watch ${label}, ${note}`],
  });
  const gaps: Gap[] = report.unverified.map(({ name, version, reason }) => ({
    subject: `${`${name} ${version}`.trim()}, in the watch ${label}`,
    reason,
  }));
  if (report.truncated) gaps.push({ subject: label, reason: "It had more packages than a watch takes." });
  return {
    problems: [
      ...report.newly_malicious.map((hit) => problem(hit, "listed since the last read")),
      ...report.still_malicious.map((hit) => problem(hit, "as reported before")),
    ],
    gaps,
  };
}

/** A read uses up its alerts, so one watch's failure must not lose those of the others. */
async function readEach(client: CupelClient, watches: Watch[], peek: boolean | undefined): Promise<Review> {
  const [reports, gaps] = [[] as WatchReport[], [] as Gap[]];
  for (const watch of watches) {
    try {
      reports.push(await client.readWatch(watch.watch_id, { peek }));
    } catch (error) {
      if (!(error instanceof CupelApiError)) throw error;
      if (error.body.still_malicious) reports.push(error.body as WatchReport);
      gaps.push({ subject: labelOf(watch), reason: explain(error), outage: true });
    }
  }
  if (watches.length === 0)
    gaps.push({ subject: "this key", reason: "It has no watch. `cupel watch add` starts one." });
  const packages = reports.reduce((total, { checked }) => total + checked, 0);
  return {
    ...merge([...reports.map(observe), { problems: [], gaps }]),
    summary: [
      `Checked ${plural(packages, "package")} in ${plural(reports.length, "watch", "watches")}.`,
      ...reports.flatMap((report) =>
        report.no_longer_malicious.map(
          (id) => `${packageRef(id)}, in the watch ${labelOf(report)}, is no longer listed.`,
        ),
      ),
    ],
    details: { watches: reports },
  };
}

export const read = (wanted: string[], options: CommonOptions & { peek?: boolean }): Promise<void> =>
  runCommand("watch read", options, async ({ connection }) => {
    const client = await connection.client();
    return readEach(client, await watchesOf(client, wanted), options.peek);
  });

/** For the two that check nothing, and so have no report. */
async function withClient(work: (client: CupelClient) => Promise<void>): Promise<void> {
  const connection = new Connection();
  try {
    await work(await connection.client());
  } catch (error) {
    throw new Error(inert(explain(error)));
  } finally {
    await connection.close();
  }
}

export const list = ({ format }: { format: "text" | "json" }): Promise<void> =>
  withClient(async (client) => {
    const watches = await watchesOf(client);
    const rows = watches.map(({ watch_id, created_at, entries, name = "-" }) =>
      [watch_id, created_at.slice(0, 10), String(entries), name].map(inert),
    );
    process.stdout.write(
      format === "json" ? toJson({ watches }) : `${table([["ID", "CREATED", "ENTRIES", "NAME"], ...rows])}\n`,
    );
  });

export const remove = (wanted: string[]): Promise<void> =>
  withClient(async (client) => {
    for (const watch of await watchesOf(client, wanted)) {
      await client.deleteWatch(watch.watch_id);
      console.log(inert(`Removed ${watch.watch_id}${watch.name ? ` ("${watch.name}")` : ""}.`));
    }
  });
