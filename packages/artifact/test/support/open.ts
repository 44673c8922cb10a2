import { createHash } from "node:crypto";
import { openArtifact } from "../../src/index.ts";

export const open = async (layout, bytes, extra = {}) =>
  openArtifact([{ name: "sample", layout, bytes: Buffer.from(await bytes), ...extra }]);

export const digest = (content) => createHash("sha256").update(content).digest("hex");

/** The multi-file rule, written out apart from the code under test. */
export const listHash = (files) =>
  `sha256:${digest(
    Object.entries(files)
      .map(([path, content]) => `${path}\n${digest(content)}`)
      .sort()
      .map((record) => `${record}\n`)
      .join(""),
  )}`;

export const paths = (artifact, role = "member") =>
  artifact.members.filter((member) => member.role === role).map((member) => member.path);

export const texts = (artifact) => artifact.members.map((member) => member.text);

export const anomalies = (artifact) => artifact.anomalies.map(({ kind, file }) => `${kind} ${file}`);

export const refusal = (code, status = 422) => ({ status, code });
