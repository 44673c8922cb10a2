// Unpacks, hashes and analyzes, with no service around it.
import { readFileSync } from "node:fs";
import { openArtifact } from "@cupel/artifact";
import { analyze } from "@cupel/engine";

process.on("message", async ({ file, text }) => {
  const part = file
    ? { name: "package", layout: "npm", bytes: readFileSync(file) }
    : { name: "inline", layout: "file", bytes: Buffer.from(text) };
  const { members, anomalies } = await openArtifact([part]);
  process.send((await analyze({ kind: file ? "npm_package" : "inline", members, anomalies })).risk);
});
process.send("ready");
