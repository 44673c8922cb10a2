import { importIndicators, readIndicators } from "@cupel/corpus/sync";

export * from "../../engine/test/traced.ts";

export const npm = (name, version = "1.0.0") => ({ ecosystem: "npm", name, version });
export const pypi = (name, version = "1.0") => ({ ecosystem: "PyPI", name, version });

export const importCsv = (db, ...rows) => importIndicators(db, readIndicators(Buffer.from(rows.join("\n"))).indicators);

export const emptyCorpus = (db) =>
  db.sql`truncate corpus_state, corpus_feeds, advisories, operator_indicators, package_hashes`;
