import { createSources } from "@cupel/sources";
import { testCertificate } from "@cupel/testing/tls";

// No test may reach a public service, so an upstream that a test does not start is a name that cannot exist.
const UNUSED = "https://unused.invalid";

export async function sourcesWith(settings = {}, options = {}) {
  const sources = createSources(
    { npmRegistry: UNUSED, pypiUrl: UNUSED, githubApiUrl: UNUSED, clawhubUrl: UNUSED, egressAllow: [], ...settings },
    { certificateAuthority: (await testCertificate()).cert, resolver: async () => [], ...options },
  );
  const resolve = (type, ref, context = {}) =>
    sources.resolve(
      { type, ref },
      { deadline: Date.now() + 30_000, allowPrivate: false, reputation: true, ...context },
    );
  async function fetch(type, ref, context = {}) {
    const resolution = await resolve(type, ref, context);
    const { parts, origin, release } = await resolution.download();
    release();
    return { parts, origin, digest: resolution.digest, text: Buffer.from(parts[0].bytes).toString() };
  }
  return { resolve, fetch };
}

export const failure = (promise) =>
  promise.then(
    () => Promise.reject(new Error("It did not fail.")),
    (error) => error,
  );

export const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString();
