import type { Origin } from "@cupel/contract";
import { type Anomaly, CupelError, excerpt, type Part, unscannable } from "@cupel/contract";
import { splitRef } from "@cupel/ecosystems";
import type { TimeLimit } from "@cupel/http";
import { type Allowance, Client, TOO_LARGE } from "@cupel/http";
import { GitHub, type Snapshot, unlistedTree } from "../github/api.ts";
import { ownerOf } from "../github/source.ts";
import { ageNotes } from "../reputation/age.ts";
import { type Fetched, originOf, type SourceFactory } from "../source.ts";
import { type Detail, type Handoff, SkillApi, type Version } from "./api.ts";

/** A GitHub-backed skill has no versions; its commit stands in for one. */
const COMMIT_PREFIX = /^[0-9a-f]{7,64}$/;

function moderationOf({ moderation }: Detail, version: Version | undefined): Anomaly[] {
  const verdicts = [moderation?.verdict, version?.security?.status, version?.security?.verdict];
  const reasons = moderation?.reasonCodes?.length ? ` (${excerpt(moderation.reasonCodes.join(", "), 200)})` : "";
  if (moderation?.isMalwareBlocked || verdicts.includes("malicious")) {
    return [{ kind: "hub_blocked", file: "SKILL.md", detail: `ClawHub marks this skill as malicious${reasons}.` }];
  }
  if (moderation?.isSuspicious || verdicts.includes("suspicious")) {
    return [{ kind: "hub_flagged", file: "SKILL.md", detail: `ClawHub marks this skill as suspicious${reasons}.` }];
  }
  return [];
}

function skillNotes(api: SkillApi, { skill, owner }: Detail, version: Version | undefined): string[] {
  const notes = ageNotes({ publishedAt: version?.createdAt, createdAt: skill.createdAt }, "skill");
  const current = `${owner?.handle ?? api.owner}/${skill.slug ?? api.slug}`;
  if (current.toLowerCase() !== `${api.owner}/${api.slug}`.toLowerCase()) {
    notes.push(`The skill has moved to ${excerpt(current)}.`);
  }
  return notes;
}

const noSuchVersion = (name: string, version: string | undefined): CupelError =>
  unscannable(
    "version_not_found",
    `ClawHub has no download of ${name}${version ? `@${version}` : ""}. For a GitHub-backed skill, leave out the version.`,
  );

export const clawhubSource: SourceFactory = (settings, network) => {
  const { clawhubUrl: upstream, egressAllow } = settings;
  const client = new Client(network, { service: "ClawHub", upstream, egressAllow });
  const github = new GitHub(settings, network);

  async function fetchFromGitHub(handoff: Handoff, timeLimit: TimeLimit, allowance: Allowance): Promise<Snapshot> {
    const segments = (handoff.path ?? "").split("/");
    const folder = segments.filter((segment) => segment !== "" && segment !== ".").join("/");
    try {
      // The hub names the repository, so it is read only if it is public, whoever the caller is.
      const repository = await github.open(handoff.repo, false, timeLimit);
      return await github.snapshot(repository, handoff.commit, { timeLimit, allowance, folder });
    } catch (error) {
      if (!(error instanceof CupelError) || error.code === TOO_LARGE || !handoff.archiveUrl) throw error;
      // The hub's own link still works when the API's rate limit is spent, but comes without the tree.
      const url = client.link(handoff.archiveUrl, client.url(""));
      const { value: bytes } = await client.archive({ url }, timeLimit, allowance).catch(() => Promise.reject(error));
      if (!bytes) throw error;
      const part: Part = { name: "repository", layout: "github", bytes, subdirectory: folder };
      return { part, unread: [unlistedTree()] };
    }
  }

  async function fetchBacked(
    name: string,
    origin: Origin,
    handoff: Handoff,
    timeLimit: TimeLimit,
    allowance: Allowance,
  ) {
    const { part, unread } = await fetchFromGitHub(handoff, timeLimit, allowance);
    const target = { ...origin.target, ref: `${name}@${handoff.commit}` };
    const publisherIds = [...origin.publisherIds, `github:${ownerOf(handoff.repo)}`];
    return { parts: [part], revealed: { target, publisherIds, unread } };
  }

  return async (ref, { reputation }, timeLimit) => {
    const [name, spelled] = splitRef(ref, "@");
    const wanted = spelled === "latest" ? undefined : spelled;
    const api = new SkillApi(client, ownerOf(name), name.slice(name.indexOf("/") + 1));

    // Only the version route admits that a skill is blocked; the others call it unknown.
    let version = wanted ? await api.version(wanted, timeLimit) : undefined;
    const detail = (await api.detail(timeLimit)) ?? (version && { skill: {} });
    if (!detail) {
      throw unscannable("skill_not_found", `${name} was not found on ClawHub. It may also be hidden or blocked there.`);
    }
    if (wanted && !version && !COMMIT_PREFIX.test(wanted)) throw noSuchVersion(name, wanted);
    const number = wanted ?? detail.latestVersion?.version ?? detail.skill.tags?.latest;
    if (number && !wanted) version = await api.version(number, timeLimit);

    const publisher = excerpt(detail.owner?.handle ?? api.owner);
    const origin = originOf({
      target: { type: "clawhub_skill", ref: version ? `${name}@${number}` : name },
      publisher,
      publisherIds: [`clawhub:${publisher}`],
      notes: reputation ? skillNotes(api, detail, version) : [],
      publishedAt: version?.createdAt,
      anomalies: moderationOf(detail, version),
    });

    async function fetch(download: TimeLimit, allowance: Allowance): Promise<Fetched> {
      const hosted = version && (await api.download(number, download, allowance));
      const found = hosted ?? (await api.download(undefined, download, allowance));
      // Without the version in the request, only a handoff says what it is.
      if (Buffer.isBuffer(found) && (hosted || !(version || wanted))) {
        return { parts: [{ name: "skill.zip", layout: "clawhub", bytes: found }] };
      }
      if (!found || Buffer.isBuffer(found) || (!hosted && !found.commit.startsWith(wanted ?? ""))) {
        throw noSuchVersion(name, number);
      }
      return fetchBacked(name, origin, found, download, allowance);
    }
    return { origin, fetch };
  };
};
