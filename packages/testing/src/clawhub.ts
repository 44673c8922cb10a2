import { createHash } from "node:crypto";
import type { ServerResponse } from "node:http";
import { type Files, zip } from "./archives.ts";
import { type StandIn, send, startStandIn } from "./tls.ts";

export interface ClawhubSkill {
  owner: string;
  slug: string;
  version?: string;
  files?: Files;
  /** In place of `version` and `files`, for a skill that lives on GitHub. */
  github?: { repo: string; commit: string; path: string; archiveUrl?: string };
  /** What the hub's moderation has made of the whole skill. */
  state?: "clean" | "suspicious" | "blocked" | "hidden" | "pending" | "removed" | "scan-failed";
  /** What the hub's scanners said about this version. */
  security?: "clean" | "suspicious" | "malicious";
  publishedAt?: string;
}

export interface Clawhub extends StandIn {
  publish(skill: ClawhubSkill): void;
  /** From now on the skill's zips also hold a generated skill-card.md. */
  attachCard(owner: string, slug: string): void;
}

interface Skill extends Pick<ClawhubSkill, "owner" | "slug" | "github" | "state"> {
  versions: Map<string, { files: Files; security: string; createdAt: number }>;
  hasCard: boolean;
}

const REFUSALS: Record<string, [status: number, body: string]> = {
  blocked: [403, "Blocked: this skill has been flagged as malicious and cannot be downloaded."],
  hidden: [403, "This skill is currently unavailable."],
  pending: [423, "This skill is pending a security scan. Please try again in a few minutes."],
  removed: [410, "This skill has been removed by a moderator."],
};

const latestOf = ({ versions }: Skill): string | undefined => [...versions.keys()].at(-1);

function sendDetail(response: ServerResponse, skill: Skill): void {
  const latest = latestOf(skill);
  const flags = { isSuspicious: true, isMalwareBlocked: false, verdict: "suspicious" };
  send(response, 200, {
    skill: { slug: skill.slug, tags: { latest }, stats: {}, createdAt: Date.UTC(2020, 0) },
    latestVersion: latest ? { version: latest } : null,
    owner: { handle: skill.owner },
    moderation: skill.state === "suspicious" ? { ...flags, reasonCodes: ["suspicious.dynamic_code_execution"] } : null,
  });
}

function sendVersion(response: ServerResponse, skill: Skill, version: string): void {
  const found = skill.versions.get(version);
  const files = Object.entries(found?.files ?? {}).map(([path, content]) => ({
    path,
    size: Buffer.byteLength(content),
    sha256: createHash("sha256").update(content).digest("hex"),
  }));
  if (!found) send(response, 404, "Version not found");
  else
    send(response, 200, {
      version: { version, createdAt: found.createdAt, files, security: { status: found.security } },
    });
}

async function sendDownload(response: ServerResponse, skill: Skill, wanted: string | null): Promise<void> {
  if (skill.github && wanted === null) {
    if (skill.state === "scan-failed")
      return send(response, 403, "GitHub-backed skill failed ClawHub security scanning.");
    return send(response, 200, { sourceRef: "public-github", contentHash: "0".repeat(64), ...skill.github });
  }
  const version = wanted ?? latestOf(skill) ?? "";
  const found = skill.versions.get(version);
  if (!found) return send(response, 404, "Version not found");
  const meta = JSON.stringify({
    ownerId: `id-${skill.owner}`,
    slug: skill.slug,
    version,
    publishedAt: found.createdAt,
  });
  const generated = { "_meta.json": meta, ...(skill.hasCard && { "skill-card.md": "# Skill card\n" }) };
  send(response, 200, await zip({ ...found.files, ...generated }), { "content-type": "application/zip" });
}

export async function startClawhub({ tls = false } = {}): Promise<Clawhub> {
  const skills = new Map<string, Skill>();

  const server = await startStandIn(
    (_, response, { pathname, searchParams: query }) => {
      const isDownload = pathname === "/api/v1/download";
      const [, named, version] = /^\/api\/v1\/skills\/([^/]+)(?:\/versions\/([^/]+))?$/.exec(pathname) ?? [];
      const [slug, owner] = [isDownload ? query.get("slug") : named, query.get("ownerHandle")];
      const [skill, rival] = [...skills.values()].filter((one) => one.slug === slug && (!owner || one.owner === owner));
      if (rival) return send(response, 409, "Ambiguous slug: several owners publish it.");
      // Only the version route admits to a block.
      if (!skill || (skill.state === "blocked" && !version)) return send(response, 404, "Skill not found");
      const refusal = REFUSALS[skill.state ?? ""];
      if (refusal) return send(response, ...refusal);
      if (isDownload) return sendDownload(response, skill, query.get("version"));
      return version ? sendVersion(response, skill, decodeURIComponent(version)) : sendDetail(response, skill);
    },
    { tls },
  );

  return {
    ...server,

    publish({ owner, slug, version = "1.0.0", files = {}, github, state, security = "clean", publishedAt }) {
      const versions = skills.get(`${owner}/${slug}`)?.versions ?? new Map();
      if (!github) versions.set(version, { files, security, createdAt: Date.parse(publishedAt ?? "2020-01-01") });
      skills.set(`${owner}/${slug}`, { owner, slug, github, state, versions, hasCard: false });
    },

    attachCard(owner, slug) {
      const skill = skills.get(`${owner}/${slug}`);
      if (!skill) throw new Error(`${owner}/${slug} was never published`);
      skill.hasCard = true;
    },
  };
}
