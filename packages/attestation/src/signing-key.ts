import { createPrivateKey, generateKeyPairSync, type KeyObject } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Jwks } from "@cupel/contract";
import { desc, type Queryable, signingKeys } from "@cupel/db";
import { SetupError, writeSecret } from "@cupel/runtime";
import { calculateJwkThumbprint } from "jose";

export interface SigningKey {
  /** The RFC 7638 thumbprint. */
  kid: string;
  x: string;
  privateKey: KeyObject;
}

async function describe(privateKey: KeyObject): Promise<SigningKey> {
  const { x = "" } = privateKey.export({ format: "jwk" });
  return { kid: await calculateJwkThumbprint({ kty: "OKP", crv: "Ed25519", x }), x, privateKey };
}

export const generateSigningKey = (): Promise<SigningKey> => describe(generateKeyPairSync("ed25519").privateKey);

export function writeSigningKey(path: string, { privateKey }: SigningKey): void {
  writeSecret(path, privateKey.export({ format: "pem", type: "pkcs8" }).toString());
}

/** Reads an Ed25519 private key, as PKCS #8 PEM or as a JWK. */
export function readSigningKey(path: string): Promise<SigningKey> {
  let cause = "holds another kind of key";
  try {
    const text = readFileSync(path, "utf8");
    const key = createPrivateKey(text.trimStart().startsWith("{") ? { key: JSON.parse(text), format: "jwk" } : text);
    if (key.asymmetricKeyType === "ed25519") return describe(key);
  } catch (error) {
    cause = error instanceof Error && "syscall" in error ? "cannot be read" : "holds no private key";
  }
  throw new SetupError(
    `CUPEL_SIGNING_KEY takes a file with an Ed25519 private key, but ${path} ${cause}. \`cupel signing-key rotate\` makes one.`,
  );
}

export async function publishKey(db: Queryable, { kid, x }: SigningKey): Promise<void> {
  await db.insert(signingKeys).values({ kid, x }).onConflictDoNothing();
}

/** Every key that was ever published, the newest first. */
export async function publishedKeys(db: Queryable): Promise<Jwks> {
  const rows = await db.select().from(signingKeys).orderBy(desc(signingKeys.createdAt));
  return { keys: rows.map(({ kid, x }) => ({ kty: "OKP", crv: "Ed25519", kid, x, alg: "EdDSA", use: "sig" })) };
}
