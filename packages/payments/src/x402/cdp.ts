// Authentication for Coinbase's hosted facilitator: a short-lived token for each request.
import { createPrivateKey, type KeyObject, randomBytes } from "node:crypto";
import { SetupError } from "@cupel/runtime";
import { SignJWT } from "jose";

export interface CdpKey {
  id: string;
  alg: "ES256" | "EdDSA";
  privateKey: KeyObject;
}

function readKey(secret: string): Omit<CdpKey, "id"> | undefined {
  if (secret.includes("-----BEGIN")) {
    // An environment file often keeps a PEM on one line, with its line breaks spelt out.
    const privateKey = createPrivateKey(secret.replaceAll("\\n", "\n"));
    return privateKey.asymmetricKeyDetails?.namedCurve === "prime256v1" ? { alg: "ES256", privateKey } : undefined;
  }
  const bytes = Buffer.from(secret, "base64");
  if (bytes.length !== 64) return undefined;
  const [d, x] = [bytes.toString("base64url", 0, 32), bytes.toString("base64url", 32)];
  return { alg: "EdDSA", privateKey: createPrivateKey({ format: "jwk", key: { kty: "OKP", crv: "Ed25519", d, x } }) };
}

export function parseCdpKey(id: string, secret: string): CdpKey {
  try {
    const key = readKey(secret);
    if (key) return { id, ...key };
  } catch {
    // A damaged key is reported in the same words as one of the wrong kind.
  }
  throw new SetupError("CUPEL_CDP_KEY_SECRET is not valid: it takes a base64 Ed25519 secret or a P-256 key in PEM.");
}

export function cdpToken({ id, alg, privateKey }: CdpKey, url: URL): Promise<string> {
  const now = Math.floor(Date.now() / 1000);
  return new SignJWT({
    sub: id,
    iss: "cdp",
    iat: now,
    nbf: now,
    exp: now + 120,
    uris: [`POST ${url.host}${url.pathname}`],
  })
    .setProtectedHeader({ alg, kid: id, typ: "JWT", nonce: randomBytes(16).toString("hex") })
    .sign(privateKey);
}
