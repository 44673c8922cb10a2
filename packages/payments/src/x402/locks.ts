import { CupelError, LIMITS, unavailable } from "@cupel/contract";
import { and, eq, gt, inSeconds, payments, type Queryable, sql } from "@cupel/db";
import type { Redis } from "ioredis";
import { SETTLE_MS } from "./facilitator.ts";
import type { Tender } from "./protocol.ts";

/** Verifying reserves no funds, so this is how many reports one wallet can draw on the same three cents. */
const MOST_UNSETTLED = 5;
const WAIT_AFTER_REFUSAL_SECONDS = 600;
/** Beyond this, the payment's row in Postgres stops a second use. */
const LONGEST_LOCK_SECONDS = 3600;
/** A payer's place frees itself after this long, in case its gateway died. */
const PLACE_MS = LIMITS.scanMs + SETTLE_MS;

const TAKE = `
  if redis.call("exists", KEYS[1]) == 1 then return "in use" end
  local now = redis.call("time")[1] * 1000
  redis.call("zremrangebyscore", KEYS[2], "-inf", now)
  if redis.call("zcard", KEYS[2]) >= tonumber(ARGV[3]) then return "no place" end
  redis.call("set", KEYS[1], "1", "ex", ARGV[1])
  redis.call("zadd", KEYS[2], now + ARGV[2], KEYS[1])
  redis.call("pexpire", KEYS[2], ARGV[2])
  return "taken"`;

const lockKey = ({ reference }: Tender): string => `cupel:payment:${reference}`;
const payerKey = ({ payer }: Tender): string => `cupel:payer:${payer}`;

export const paymentInUse = (): CupelError =>
  new CupelError(
    409,
    "payment_in_use",
    "This payment is in use by another request, or was used. Nothing was run or settled for this one; sign a new payment.",
  );

const comeBackIn = (seconds: number, code: string, why: string): CupelError =>
  new CupelError(
    429,
    code,
    `${why} Nothing was run or paid. Try again in ${seconds} s, or use a key.`,
    { retry_after_seconds: seconds },
    { "Retry-After": String(seconds) },
  );

function redisDown(): never {
  throw unavailable("payments_unavailable", "Payments cannot be locked now, so none is taken. Try again shortly.");
}

/** Lets each authorization buy one thing, across all gateways, and keeps a payer from running up a debt. */
export class PaymentLocks {
  constructor(
    private readonly redis: Redis,
    private readonly db: Queryable,
  ) {}

  async isHeld(tender: Tender): Promise<boolean> {
    return (await this.redis.exists(lockKey(tender)).catch(redisDown)) > 0;
  }

  /** The lock lasts while the authorization does. The result gives up the payer's place, once the payment has ended. */
  async take(tender: Tender, { onCredit }: { onCredit: boolean }): Promise<() => Promise<void>> {
    const places = MOST_UNSETTLED - (onCredit ? await this.debts(tender.payer) : 0);
    const seconds = Math.min(Math.ceil(tender.validBefore - Date.now() / 1000), LONGEST_LOCK_SECONDS);
    const answer = await this.redis
      .eval(TAKE, 2, lockKey(tender), payerKey(tender), seconds, PLACE_MS, places)
      .catch(redisDown);
    if (answer === "in use") throw paymentInUse();
    if (answer !== "taken") {
      throw comeBackIn(5, "too_many_unsettled", `This payer has ${MOST_UNSETTLED} payments that have not settled yet.`);
    }
    return async () => void (await this.redis.zrem(payerKey(tender), lockKey(tender)).catch(() => {}));
  }

  /** How many recent reports the payer may not have paid for. One who is known not to have paid is made to wait. */
  private async debts(payer: string): Promise<number> {
    const { state, createdAt, endedAt, item, delivered } = payments;
    const [row] = await this.db
      .select({
        unknown: sql`count(*) filter (where ${and(eq(state, "unknown"), gt(createdAt, inSeconds(-3600)))})`.mapWith(
          Number,
        ),
        wait: sql`ceil(extract(epoch from max(${endedAt}) - now()))::int + ${WAIT_AFTER_REFUSAL_SECONDS}`.mapWith(
          Number,
        ),
      })
      .from(payments)
      // The state is spelled out, since only then does the index of loose ends apply.
      .where(and(eq(payments.payer, payer), sql`${state} <> 'settled'`, eq(item, "scan"), eq(delivered, true)));
    if (row?.wait && row.wait > 0) {
      throw comeBackIn(row.wait, "payer_must_wait", "This payer's payment for an earlier scan was refused.");
    }
    return row?.unknown ?? 0;
  }
}
