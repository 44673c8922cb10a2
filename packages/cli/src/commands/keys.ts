import { createKey, type ListedKey, listKeys, revokeKey } from "@cupel/billing";
import { SetupError } from "@cupel/runtime";
import { withDatabase } from "../database.ts";
import { table } from "../table.ts";

export async function create(options: { credits?: number; unmetered?: boolean; private?: boolean }): Promise<void> {
  if (options.credits === undefined && !options.unmetered)
    throw new SetupError("Give either --credits N or --unmetered.");
  const { id, secret } = await withDatabase((db) =>
    db.sql.begin((sql) => createKey(sql, { kind: "operator", ...options })),
  );
  console.error(`Created ${id}. The key is shown this once:`);
  console.log(secret);
}

const describe = (key: ListedKey): string[] => [
  key.id,
  key.kind,
  key.unmetered ? "unmetered" : `${key.credits}${key.dailyAllowance ? ` + ${key.dailyAllowance} a day` : ""}`,
  key.private ? "yes" : "no",
  key.createdAt.slice(0, 10),
  key.revokedAt ? "revoked" : "active",
];

export async function list(): Promise<void> {
  const keys = await withDatabase(({ sql }) => listKeys(sql));
  console.log(table([["ID", "KIND", "CREDITS", "PRIVATE", "CREATED", "STATE"], ...keys.map(describe)]));
}

export async function revoke(key: string): Promise<void> {
  const id = await withDatabase(({ sql }) => revokeKey(sql, key));
  if (!id) throw new SetupError("There is no such key. `cupel keys list` shows the ids.");
  console.log(`Revoked ${id}.`);
}
