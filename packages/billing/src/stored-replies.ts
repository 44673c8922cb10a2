import { createCipheriv, createDecipheriv, createHash, createHmac, randomBytes } from "node:crypto";
import { CupelError, invalidRequest } from "@cupel/contract";
import { eq, type Queryable, sizeOf, storedReplies } from "@cupel/db";

export interface SealedReply {
  /** The bytes that it counts for. */
  size: number;
  /** False when another request stored its reply first. */
  store(db: Queryable, keyId?: string): Promise<boolean>;
}

/**
 * A request with an Idempotency-Key. Its reply may hold a watch token or private code, so it is sealed with a key
 * made from the caller's own secret, which the database does not have.
 */
export class Repeatable {
  readonly id: string;
  private readonly cipherKey: Buffer;
  private readonly fingerprint: string;

  /** `request` is whatever makes two requests the same: the route and the body. */
  constructor(callerSecret: string, idempotencyKey: string, request: (string | Uint8Array)[]) {
    if (idempotencyKey.length > 255) throw invalidRequest("The Idempotency-Key is longer than 255 characters.");
    const derive = (use: string): Buffer =>
      createHmac("sha256", callerSecret).update(`${use}\n${idempotencyKey}`).digest();
    this.id = derive("id").toString("hex");
    this.cipherKey = derive("seal");
    this.fingerprint = request
      .reduce((hash, piece) => hash.update(piece).update("\n"), createHash("sha256"))
      .digest("hex");
  }

  /** Tells this request from another that misuses the same key. */
  get identity(): string {
    return `${this.id} ${this.fingerprint}`;
  }

  async find<T>(db: Queryable): Promise<T | undefined> {
    const [row] = await db
      .select({ sealed: storedReplies.sealed })
      .from(storedReplies)
      .where(eq(storedReplies.id, this.id));
    if (!row) return undefined;
    const bytes = Buffer.from(row.sealed, "base64");
    const decipher = createDecipheriv("aes-256-gcm", this.cipherKey, bytes.subarray(0, 12)).setAuthTag(
      bytes.subarray(-16),
    );
    const text = Buffer.concat([decipher.update(bytes.subarray(12, -16)), decipher.final()]).toString();
    const { fingerprint, reply } = JSON.parse(text) as { fingerprint: string; reply: T };
    if (fingerprint === this.fingerprint) return reply;
    const detail = "This Idempotency-Key was used for a different request. Send a new one.";
    throw new CupelError(409, "idempotency_key_reused", detail);
  }

  /** Its size is known before it is stored, since a row that is written and rolled back takes disk too. */
  seal(reply: unknown): SealedReply {
    const nonce = randomBytes(12);
    const cipher = createCipheriv("aes-256-gcm", this.cipherKey, nonce);
    const text = JSON.stringify({ fingerprint: this.fingerprint, reply });
    const sealed = Buffer.concat([nonce, cipher.update(text), cipher.final(), cipher.getAuthTag()]).toString("base64");
    const size = sizeOf(this.id, sealed);
    const store: SealedReply["store"] = async (db, keyId) =>
      (await db.insert(storedReplies).values({ id: this.id, sealed, keyId, size }).onConflictDoNothing()).count > 0;
    return { size, store };
  }
}
