import { generateSigningKey, publishKey, writeSigningKey } from "@cupel/attestation";
import { dataDir, textSetting } from "@cupel/runtime";
import { withDatabase } from "../database.ts";
import { defaultSigningKeyFile, runningInstance } from "../instance.ts";

export async function rotate(): Promise<void> {
  const dir = dataDir(process.env);
  const file =
    textSetting(process.env, "CUPEL_SIGNING_KEY") ?? runningInstance(dir)?.signingKeyFile ?? defaultSigningKeyFile(dir);
  const key = await generateSigningKey();
  await withDatabase(async (db) => {
    writeSigningKey(file, key);
    await publishKey(db, key);
  });
  console.log(`Wrote key ${key.kid} to ${file}. Signers that read that file use it from their next scan.`);
}
