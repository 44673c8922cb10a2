import {
  balanceOf,
  createKey,
  grantCredits,
  type KeyRecord,
  keyRecord,
  listKeys,
  newId,
  revokeKey,
} from "@cupel/billing";
import { KeyExpiry, Name } from "@cupel/contract";
import { grouped, plural } from "@cupel/contract/text";
import type { Queryable } from "@cupel/db";
import { SetupError } from "@cupel/runtime";
import { withDatabase } from "../database.ts";
import { table } from "../table.ts";

/** What the column holds, less room for a purchase. */
const MOST_CREDITS = 2_000_000_000;

interface CreateOptions {
  credits?: number;
  unmetered?: boolean;
  private?: boolean;
  name?: string;
  expires?: string;
}

function endOf(date: string): Date {
  const end = KeyExpiry.safeParse(date).data;
  if (!end) throw new SetupError("--expires takes a date such as 2030-06-30, or a time such as 2030-06-30T12:00:00Z.");
  if (end.getTime() <= Date.now()) throw new SetupError(`--expires ${date} has passed, so the key would never work.`);
  return end;
}

export async function create({ expires, name: given, ...options }: CreateOptions): Promise<void> {
  if (options.credits === undefined && !options.unmetered)
    throw new SetupError("Give either --credits N or --unmetered.");
  const { data: name, error } = Name.optional().safeParse(given);
  if (error) throw new SetupError("--name takes one line of 1 to 100 characters.");
  const expiresAt = expires === undefined ? undefined : endOf(expires);
  const { id, secret } = await withDatabase((db) =>
    db.transaction((tx) => createKey(tx, { kind: "operator", ...options, name, expiresAt })),
  );
  console.error(`Created ${id}. The key is shown this once:`);
  console.log(secret);
}

function stateOf({ revokedAt, expiresAt }: KeyRecord): string {
  if (revokedAt) return "revoked";
  return expiresAt && expiresAt.getTime() <= Date.now() ? "expired" : "active";
}

const day = (time: Date | null): string => time?.toISOString().slice(0, 10) ?? "-";

const describe = (key: KeyRecord): string[] => [
  key.id,
  key.kind,
  key.unmetered ? "unmetered" : `${key.credits}${key.dailyAllowance ? ` + ${key.dailyAllowance} a day` : ""}`,
  key.private ? "yes" : "no",
  day(key.createdAt),
  stateOf(key),
  day(key.expiresAt),
  String(key.scans),
  key.name ?? "-",
];

const HEADING = ["ID", "KIND", "CREDITS", "PRIVATE", "CREATED", "STATE", "EXPIRES", "SCANS", "NAME"];

export async function list(): Promise<void> {
  console.log(table([HEADING, ...(await withDatabase(listKeys)).map(describe)]));
}

async function existing(db: Queryable, idOrSecret: string): Promise<KeyRecord> {
  const key = await keyRecord(db, idOrSecret);
  if (!key) throw new SetupError("There is no such key. `cupel keys list` shows the ids.");
  return key;
}

export const revoke = (idOrSecret: string): Promise<void> =>
  withDatabase(async (db) => {
    const { id } = await existing(db, idOrSecret);
    await revokeKey(db, id);
    console.log(`Revoked ${id}.`);
  });

export const addCredits = (idOrSecret: string, credits: number): Promise<void> =>
  withDatabase(async (db) => {
    const key = await existing(db, idOrSecret);
    const { id } = key;
    if (credits === 0) throw new SetupError("Add at least 1 credit.");
    if (key.unmetered) throw new SetupError(`${id} is unmetered and has no use for credits.`);
    if (stateOf(key) !== "active") throw new SetupError(`${id} is ${stateOf(key)}. Create a new key.`);
    if (key.credits + credits > MOST_CREDITS)
      throw new SetupError(`A key holds at most ${grouped(MOST_CREDITS)} credits.`);
    await grantCredits(db, { id: newId("added"), keyId: id, credits });
    console.log(
      `Added ${plural(credits, "credit")} to ${id}, which now has ${grouped((await balanceOf(db, id)).credits ?? 0)}.`,
    );
  });
