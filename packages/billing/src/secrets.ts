import { createHash, randomBytes } from "node:crypto";

/** 256 random bits behind a prefix that secret scanners can look for. */
export const newSecret = (prefix: "cupel_" | "cupelw_" | "cupels_"): string => prefix + randomBytes(32).toString("hex");

/** A plain hash is enough, since the secrets are random and too long to guess. */
export const hashSecret = (secret: string): string => createHash("sha256").update(secret).digest("hex");

export const newId = (prefix: string): string => `${prefix}_${randomBytes(12).toString("hex")}`;
