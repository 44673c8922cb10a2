import { withDatabase } from "../database.ts";

export async function migrateNow(): Promise<void> {
  await withDatabase(async () => console.log("The database is up to date."));
}
