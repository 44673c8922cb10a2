import { type CupelError, unscannable } from "@cupel/contract";
import type { Allowance, Client, Reply, TimeLimit } from "@cupel/http";
import { unexpectedStatus } from "@cupel/http";
import { z } from "zod";
import { COMMIT_ID } from "../github/api.ts";
import { maybe, maybeText, maybeTime } from "../lenient.ts";

const versionName = maybe(z.string().regex(/^[a-z\d][\w.+-]{0,99}$/i));

const Detail = z.object({
  skill: z.object({ slug: maybeText, createdAt: maybeTime, tags: maybe(z.object({ latest: versionName })) }),
  latestVersion: maybe(z.object({ version: versionName })),
  owner: maybe(z.object({ handle: maybeText })),
  moderation: maybe(
    z.object({
      isSuspicious: maybe(z.boolean()),
      isMalwareBlocked: maybe(z.boolean()),
      verdict: maybeText,
      reasonCodes: maybe(z.array(z.string())),
    }),
  ),
});
export type Detail = z.infer<typeof Detail>;

const Version = z.object({
  version: z.object({ createdAt: maybeTime, security: maybe(z.object({ status: maybeText, verdict: maybeText })) }),
});
export type Version = z.infer<typeof Version>["version"];

/** What the hub sends in place of a zip for a skill that lives on GitHub. */
const Handoff = z.object({
  repo: z.string().regex(/^[a-z\d][\w.-]*\/(?!\.+$)[\w.-]+$/i),
  commit: z.string().regex(COMMIT_ID),
  path: z.string().max(1024).nullish(),
  archiveUrl: maybeText,
});
export type Handoff = z.infer<typeof Handoff>;

/** One skill's routes. Each resolves to undefined on a 404 and throws for any other refusal. */
export class SkillApi {
  constructor(
    private readonly client: Client,
    readonly owner: string,
    readonly slug: string,
  ) {}

  detail(timeLimit: TimeLimit): Promise<Detail | undefined> {
    return this.ask(`skills/${this.slug}`, {}, timeLimit, (reply) => this.client.readJson(reply, timeLimit, Detail));
  }

  async version(version: string, timeLimit: TimeLimit): Promise<Version | undefined> {
    const path = `skills/${this.slug}/versions/${encodeURIComponent(version)}`;
    return (await this.ask(path, {}, timeLimit, (reply) => this.client.readJson(reply, timeLimit, Version)))?.version;
  }

  download(
    version: string | undefined,
    timeLimit: TimeLimit,
    allowance: Allowance,
  ): Promise<Buffer | Handoff | undefined> {
    return this.ask<Buffer | Handoff>(
      "download",
      { slug: this.slug, ...(version && { version }) },
      timeLimit,
      (reply) =>
        reply.mediaType.endsWith("json") ? this.client.readJson(reply, timeLimit, Handoff) : reply.bytes(allowance),
    );
  }

  private ask<T>(
    path: string,
    query: Record<string, string>,
    timeLimit: TimeLimit,
    read: (reply: Reply) => Promise<T>,
  ) {
    // A slug is unique only among one owner's skills.
    const url = this.client.url(`api/v1/${path}`, { ...query, ownerHandle: this.owner });
    return this.client.send({ url }, timeLimit, async (reply) => {
      if (reply.status === 200) return read(reply);
      if (reply.status === 404) return undefined;
      throw this.refusal(reply.status, await reply.opening());
    });
  }

  private refusal(status: number, body: string): CupelError {
    const skill = `${this.owner}/${this.slug}`;
    if (status === 403 && /blocked:/i.test(body) && /malicious/i.test(body)) {
      return unscannable("skill_blocked", `ClawHub has blocked ${skill} as malicious. Do not install it.`);
    }
    // The hub says the same whether its scan found malware or broke down.
    if (status === 403 && /failed .*security scan/i.test(body)) {
      return unscannable(
        "skill_failed_scan",
        `${skill} failed ClawHub's security scan, so the hub withholds it. Do not install it.`,
      );
    }
    if (status === 403) return unscannable("skill_hidden", `ClawHub has hidden ${skill}, so it cannot be checked.`);
    if (status === 410) return unscannable("skill_removed", `${skill}, or this version, was removed from ClawHub.`);
    if (status === 423) {
      return unscannable("skill_pending", `ClawHub withholds ${skill} while its own scan is pending. Try again later.`);
    }
    return unexpectedStatus(this.client.service, status);
  }
}
