// Requests that cost credits. One request is charged once, however often it has to be sent.
import { ApiError, api, encodeBody } from "./api.ts";
import { Remembered } from "./remembered.ts";
import { apiKey } from "./session.ts";

/** For this long after its answer, the same request again is a double click. */
const ECHO_MS = 5000;

/** FNV-1a, since a page on plain http has no `crypto.subtle`. The service checks the request itself. */
async function digestOf(...parts: (string | Blob)[]): Promise<number> {
  const bytes = new Uint8Array(await new Blob(parts).arrayBuffer());
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 16_777_619), 2_166_136_261);
}

export async function pay<T>(path: string, given: unknown, key = apiKey.value): Promise<T> {
  const body = encodeBody(given) ?? "";
  // It outlasts a reload: the Idempotency-Key, and the time of the answer if one came.
  const attempt = new Remembered(`cupel.sent.${await digestOf(key, path, body)}`, "sessionStorage");
  const [earlier, answeredAt] = attempt.value.split(" ");
  const isRepeat = earlier && (!answeredAt || Date.now() - Number(answeredAt) < ECHO_MS);
  const token = isRepeat ? earlier : crypto.getRandomValues(new Uint32Array(4)).join("-");
  attempt.set(token);

  const send = (): Promise<T> => api<T>(path, { body, key, headers: { "Idempotency-Key": token } });
  try {
    const reply = await send().catch((error: ApiError) =>
      error.code === "unreachable" ? send() : Promise.reject(error),
    );
    attempt.set(`${token} ${Date.now()}`);
    return reply;
  } catch (error) {
    const { status, code } = error as ApiError;
    if (code === "idempotency_key_reused") attempt.set("");
    throw status === 0 ? new ApiError(0, "reply_lost", "") : error;
  }
}
