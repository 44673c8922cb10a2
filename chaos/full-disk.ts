import assert from "node:assert/strict";
import { appendFile, rm, statfs } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { MiB } from "@cupel/contract";
import { until } from "@cupel/testing/until";
import { checkSlowest, honestKey, honestly, recoveryMs } from "./honest.ts";
import { withInstance } from "./instance.ts";

const DISK_MIB = 128;
const TMPFS = 0x01021994;

/** Writes only to the run's own small disk, and no more than that holds. */
async function fill(file) {
  const { type, blocks, bsize } = await statfs(dirname(file));
  assert(type === TMPFS && blocks * bsize === DISK_MIB * MiB, `${file} is not on the small disk`);
  for (const [size, most] of [
    [MiB, DISK_MIB],
    [4096, MiB / 4096],
  ]) {
    const chunk = Buffer.alloc(size);
    try {
      for (let count = 0; count <= most; count++) await appendFile(file, chunk);
    } catch (error) {
      if (error.code !== "ENOSPC") throw error;
    }
  }
}

/** First tables cannot grow. Then the write-ahead log cannot, which ends Postgres. */
async function scenario(instance, { within }) {
  const { db, logs } = instance;
  const key = await honestKey(instance);
  const credits = async () => (await instance.get("/v1/usage", { key })).body.credits;
  const problems = async () => (await instance.get("/v1/health")).body.problems.join();
  const filler = join(instance.dir, "filler");
  const before = await credits();
  let freed;
  const answers = await honestly(instance, key, async () => {
    await fill(filler);
    await until(async () => /disk is full/.test(await problems()), "health to name the disk");
    assert.match(logs.join(), /No space left on device/);
    await until(async () => {
      await db.sql`select pg_logical_emit_message(true, 'filler', 'x'), pg_switch_wal()`.catch(() => {});
      await fill(filler);
      return /Postgres stopped.*No space left/.test(logs.join("\n"));
    }, "Postgres to stop, and say why");
    await sleep(15_000);
    assert.match(await problems(), /Postgres|database/);
    await rm(filler);
    freed = performance.now();
  });
  const left = await until(credits, "Postgres to start again");
  const scans = answers.filter(({ kind }) => /scan/.test(kind));
  assert(left <= before - scans.filter(({ isRight }) => isRight).length, "a charge was lost");
  await recoveryMs(instance, key);
  within("recovery", performance.now() - freed, 15_000);
  checkSlowest(answers, within);
}

/** Needs Linux, and leave to make a mount namespace. */
export const fullDisk = (run) => withInstance((instance) => scenario(instance, run), { diskMiB: DISK_MIB });
