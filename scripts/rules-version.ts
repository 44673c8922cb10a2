// Gives the engine a new RULES_VERSION if its source has changed: `npm run rules-version`.
import { readFileSync, writeFileSync } from "node:fs";
import { RULES_VERSION } from "@cupel/engine/catalog";
import { engineDigest, RECORD, VERSION_FILE } from "../packages/engine/test/engine-digest.ts";

if (JSON.parse(readFileSync(RECORD, "utf8"))[RULES_VERSION] !== engineDigest()) {
  const today = new Date().toISOString().slice(0, 10).replaceAll("-", ".");
  // Versions are compared as text, so a second one on a day gets a counter of fixed width.
  const turn = Number(RULES_VERSION.slice(today.length + 1) || 0) + 1;
  const version =
    RULES_VERSION < today ? today : `${RULES_VERSION.slice(0, today.length)}.${String(turn).padStart(2, "0")}`;
  writeFileSync(VERSION_FILE, readFileSync(VERSION_FILE, "utf8").replace(RULES_VERSION, version));
  writeFileSync(RECORD, `${JSON.stringify({ [version]: engineDigest() }, null, 2)}\n`);
  console.log(`RULES_VERSION is now ${version}.`);
}
