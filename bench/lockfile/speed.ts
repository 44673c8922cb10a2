import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS, MiB } from "@cupel/contract";
import { parseSyml } from "@yarnpkg/parsers";
import { median } from "../service/measure.ts";
import type { Client } from "./client.ts";
import { generateLockfile, lockfileOfSize } from "./generate.ts";

const ms = (value: number): string => `${value.toFixed(1)} ms`;

async function timeCheck(client: Client, lockfile: Buffer): Promise<number> {
  const answer = await client.check(lockfile);
  if (answer.status !== 200) throw new Error(`The check failed: ${JSON.stringify(answer.body)}`);
  return answer.ms;
}

/** The times of each side. They take turns, so that other load falls on all alike, after some turns to warm up. */
async function takeTurns(rounds: number, sides: (() => Promise<number> | number)[]): Promise<number[][]> {
  const times = sides.map((): number[] => []);
  for (let round = -5; round < rounds; round += 1) {
    for (const [index, side] of sides.entries()) {
      const time = await side();
      if (round >= 0) times[index]?.push(time);
    }
  }
  return times;
}

export async function timeAgainstParseSyml(client: Client, path: string): Promise<void> {
  const bytes = readFileSync(path);
  const text = bytes.toString();
  const parseOnly = (): number => {
    const started = performance.now();
    parseSyml(text);
    return performance.now() - started;
  };
  const times = await takeTurns(41, [() => timeCheck(client, bytes), parseOnly]);
  const [check = 0, parse = 0] = times.map(median);
  const [bestCheck = 0, bestParse = 0] = times.map((side) => Math.min(...side));
  const size = (bytes.length / MiB).toFixed(1);
  console.log(`Whole HTTP check of a ${size} MiB pnpm file: ${ms(check)}; parseSyml alone: ${ms(parse)}`);
  console.log(`  ratio ${(check / parse).toFixed(2)} (at most 0.35)`);
  // Far from the medians, these show that the machine was busy.
  console.log(`  fastest rounds: ${ms(bestCheck)} and ${ms(bestParse)}`);
}

export async function timeScaling(client: Client): Promise<void> {
  const counts = [500, 5000, 50_000];
  const files = counts.map(generateLockfile);
  const turns = await takeTurns(
    11,
    files.map((file) => () => timeCheck(client, file)),
  );
  const times = turns.map(median);
  for (const [index, time] of times.entries()) {
    const before = times[index - 1];
    console.log(
      `${counts[index]} packages: ${ms(time)}${before ? `, ${(time / before).toFixed(1)} times (at most 12)` : ""}`,
    );
  }
}

export async function timeHealthDuringLargeCheck(client: Client): Promise<void> {
  const lockfile = lockfileOfSize(LIMITS.lockfileBytes);
  const rounds: { check: number; slowest: number; typical: number }[] = [];
  for (let round = 0; round < 7; round += 1) {
    let running = true;
    const probes: number[] = [];
    const probing = (async () => {
      for (; running; await sleep(5)) probes.push((await client.health()).ms);
    })();
    const check = await timeCheck(client, lockfile).finally(() => {
      running = false;
    });
    await probing;
    rounds.push({ check, slowest: Math.max(...probes), typical: median(probes) });
  }
  const of = (key: keyof (typeof rounds)[number]): string => ms(median(rounds.map((round) => round[key])));
  const ratios = rounds.map(({ check, slowest }) => slowest / check);
  const size = (lockfile.length / MiB).toFixed(1);
  console.log(
    `Check of ${size} MiB: ${of("check")}; health meanwhile: median ${of("typical")}, slowest ${of("slowest")}`,
  );
  console.log(
    `  slowest ÷ check: median ${median(ratios).toFixed(3)}, worst round ${Math.max(...ratios).toFixed(3)} (at most 0.1)`,
  );
}
