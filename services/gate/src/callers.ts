import { randomBytes } from "node:crypto";
import { type ApiKey, findKeys, hashSecret, IS_LIVE, KEY_COLUMNS, looksLikeKey } from "@cupel/billing";
import { CupelError, type GateNotice } from "@cupel/contract";
import { and, anyOf, apiKeys, type Queryable } from "@cupel/db";
import { queueDown, type Redis } from "@cupel/pipeline";
import { coalesce } from "@cupel/runtime";

const RUN_TOKEN = /^cupelr_[0-9a-f]{64}$/;
const RUN_SECONDS = 24 * 3600;
const MOST_NOTICES = 1000;
const KEY_FIELD = "key";

// A run that has ended must not come back, and one subject has one notice of a kind.
const NOTE = `
local size = redis.call('HLEN', KEYS[1])
if size == 0 or size > ARGV[1] + 0 then return end
redis.call('HSET', KEYS[1], unpack(ARGV, 2))`;

export interface Caller {
  key: ApiKey;
  /** Set under `cupel run`: where its notices are kept. */
  run?: string;
}

const unauthorized = (code: string, detail: string): CupelError =>
  new CupelError(401, code, detail, {}, { "WWW-Authenticate": 'Basic realm="Cupel"' });

/** A bearer token, a Basic password, or the header that the gateway takes. */
export function secretIn(authorization = "", apiKey?: string): string | undefined {
  const [scheme = "", value = ""] = authorization.trim().split(/\s+/);
  if (/^bearer$/i.test(scheme)) return value;
  if (!/^basic$/i.test(scheme)) return apiKey;
  const [user, password] = Buffer.from(value, "base64").toString().split(":");
  return password || user;
}

const runOf = (token: string): string => `cupel:gate:run:${hashSecret(token)}`;

const orQueueDown = <T>(answer: Promise<T>): Promise<T> => answer.catch(() => Promise.reject(queueDown()));

/**
 * Who is asking. `cupel run` trades its key for a token, since install scripts can read whatever the package manager
 * is given. The token also gathers what that one run was refused.
 */
export class Callers {
  private readonly keyOfSecret = coalesce((secrets: string[]) => findKeys(this.db, secrets));

  private readonly keyOfId = coalesce(async (ids: string[]) => {
    const keys = await this.db
      .select(KEY_COLUMNS)
      .from(apiKeys)
      .where(and(anyOf(apiKeys.id, [...new Set(ids)]), IS_LIVE));
    return ids.map((id) => keys.find((key) => key.id === id));
  });

  constructor(
    private readonly db: Queryable,
    private readonly redis: Redis,
  ) {}

  async identify(secret: string | undefined): Promise<Caller> {
    if (!secret) {
      throw unauthorized("api_key_required", "Give a Cupel API key as the registry's token, or use `cupel run`.");
    }
    const run = RUN_TOKEN.test(secret) ? runOf(secret) : undefined;
    const keyId = run && (await orQueueDown(this.redis.hget(run, KEY_FIELD)));
    const key = keyId ? await this.keyOfId(keyId) : looksLikeKey(secret) ? await this.keyOfSecret(secret) : undefined;
    if (key) return { key, run };
    throw unauthorized("invalid_api_key", "The key is unknown, expired or revoked, or its `cupel run` has ended.");
  }

  async startRun(key: ApiKey): Promise<string> {
    const token = `cupelr_${randomBytes(32).toString("hex")}`;
    const run = runOf(token);
    await orQueueDown(this.redis.multi().hset(run, KEY_FIELD, key.id).expire(run, RUN_SECONDS).exec());
    return token;
  }

  /** The reply to the package manager says the same, so losing a notice loses no decision. */
  async note({ run }: Caller, notices: GateNotice[]): Promise<void> {
    if (!run || notices.length === 0) return;
    const fields = notices.flatMap((notice) => [`${notice.kind} ${notice.subject}`, JSON.stringify(notice)]);
    // Versions that were only left out must leave room for the refusals.
    const most = notices[0]?.kind === "left_out" ? MOST_NOTICES / 2 : MOST_NOTICES;
    await this.redis.eval(NOTE, 1, run, most, ...fields).catch(() => {});
  }

  async endRun(run: string): Promise<GateNotice[]> {
    const { [KEY_FIELD]: _, ...notices } = await orQueueDown(this.redis.hgetall(run));
    await orQueueDown(this.redis.del(run));
    return Object.values(notices).map((text) => JSON.parse(text));
  }
}
