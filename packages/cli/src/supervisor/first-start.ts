import { existsSync } from "node:fs";
import { generateSigningKey, writeSigningKey } from "@cupel/attestation";
import { createKey, hashSecret } from "@cupel/billing";
import { connect, isOutage, migrate } from "@cupel/db";
import { readIfPresent, SetupError, writeSecret } from "@cupel/runtime";
import { operatorKeyFile } from "../instance.ts";

/** Makes whatever is missing: the tables, the operator's key and the signing key. */
export async function prepare(dir: string, databaseUrl: string, signingKeyFile: string): Promise<void> {
  const db = connect(databaseUrl);
  try {
    await migrate(databaseUrl);
    // A key that the operator revoked stays revoked; one that this database has never seen is replaced.
    const secret = readIfPresent(operatorKeyFile(dir))?.trim() ?? "";
    const known = await db.sql`select from api_keys where hash = ${hashSecret(secret)}`;
    if (known.count === 0) {
      const key = await createKey(db.sql, { kind: "operator", unmetered: true, private: true });
      writeSecret(operatorKeyFile(dir), `${key.secret}\n`);
    }
  } catch (error) {
    throw isOutage(error)
      ? new SetupError("Postgres does not answer at DATABASE_URL. Start it, or unset that to get a private one.")
      : error;
  } finally {
    await db.close();
  }
  if (!existsSync(signingKeyFile)) writeSigningKey(signingKeyFile, await generateSigningKey());
}
