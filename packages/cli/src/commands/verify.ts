import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Claims, Jwks, Verification } from "@cupel/contract";
import { isRecord } from "@cupel/contract/record";
import {
  knownBadProblem,
  namedSubject,
  type Observations,
  ownRule,
  type Problem,
  type Review,
  type Subject,
  targetSubject,
} from "@cupel/policy";
import { dataDir } from "@cupel/runtime/data-dir";
import { decodeText } from "@cupel/runtime/decode";
import type { Connection } from "../connection/connect.ts";
import { readStdin, shownPath } from "../files/paths.ts";
import { configuredUrl, runningInstance } from "../instance.ts";
import type { CommonOptions } from "../options.ts";
import { runCommand } from "../run-command.ts";

interface VerifyOptions extends CommonOptions {
  jwks?: string;
  issuer?: string;
}

function jsonField(text: string, field: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    return isRecord(value) ? value[field] : undefined;
  } catch {
    return undefined;
  }
}

async function readToken(argument: string): Promise<string> {
  if (argument !== "-" && !existsSync(argument)) {
    if (argument.split(".").length === 3 && !argument.includes("/")) return argument.trim();
    throw new Error("The token is neither an attestation nor the name of a file.");
  }
  const text = decodeText(argument === "-" ? await readStdin() : readFileSync(argument)).trim();
  const token = text.startsWith("{") ? jsonField(text, "attestation") : text;
  if (typeof token !== "string" || token === "") throw new Error(`There is no attestation in "${argument}".`);
  return token;
}

/** Never the token's own claim: whoever made the token chose that. */
async function usualIssuer(): Promise<string> {
  const known = configuredUrl() ?? runningInstance(dataDir(process.env))?.issuer;
  return known ?? (await import("@cupel/runtime")).address(process.env).baseUrl;
}

async function verifyOffline(token: string, file: string, issuer: string | undefined): Promise<Verification> {
  const keys = existsSync(file) ? jsonField(decodeText(readFileSync(file)), "keys") : undefined;
  if (!Array.isArray(keys)) throw new Error(`"${file}" is not a JWKS. Save the service's /.well-known/jwks.json.`);
  const { verifyAttestation } = await import("@cupel/attestation/verify");
  const checked = await verifyAttestation(token, { jwks: { keys } as Jwks, issuer: issuer ?? (await usualIssuer()) });
  const needsIssuer = !checked.valid && !issuer && checked.reason.includes("issued by");
  return {
    ...checked,
    rechecked: false,
    ...(needsIssuer && { reason: `${checked.reason} Name another with --issuer.` }),
  };
}

async function verifyOnline(token: string, connection: Connection, issuer: string | undefined): Promise<Verification> {
  const verification = await (await connection.client()).verify(token);
  if (!verification.valid || !issuer || verification.claims?.iss === issuer) return verification;
  return { valid: false, rechecked: false, reason: `It was not issued by ${issuer}.` };
}

/** No waiver can name it, since it has no ids. */
const refusal = (rule: string, subject: Subject, message: string): Problem => ({
  ...{ rule, subject, message },
  ids: [],
  risk: "critical",
  binding: true,
});

/** A true signature is not good news by itself: what it says, and what is known now, decide too. */
function observeClaims(claims: Claims, verification: Verification, isOnline: boolean): Observations {
  const { contradicted, rechecked, no_longer_listed: withdrawn } = verification;
  const { type, ref } = claims.target;
  const subject = (type !== "package_set" && targetSubject({ type, ref })) || namedSubject(claims.sub);
  const problems: Problem[] = [];
  if (contradicted) {
    const message = "The attestation is contradicted: its subject has since become known malware.";
    problems.push(knownBadProblem(contradicted.known_bad, message, { subject }));
  } else if (claims.verdict === "malicious") {
    const notes = withdrawn ? ["the advisory has since been withdrawn; scan it again"] : [];
    problems.push({ ...knownBadProblem(claims.known_bad, "It is attested as known malware.", { subject }), notes });
  } else if (claims.verdict === "flagged") {
    const message = `It is attested as flagged. \`cupel ${type === "package_set" ? "audit" : "scan"}\` shows the evidence.`;
    problems.push({ ...ownRule("attested-risk"), risk: claims.risk, subject, message });
  }
  const reasons = [
    isOnline && !rechecked && "The advisory corpus is unavailable, so a contradiction could not be looked for.",
    !isOnline && claims.known_bad.matched === null && "The attested scan did not match it against known malware.",
    (claims.analysis_partial || claims.coverage?.complete === false) && "The attested scan did not read all of it.",
  ];
  return { problems, gaps: reasons.flatMap((reason) => (reason ? { subject: subject.label, reason } : [])) };
}

async function withArtifact(outcome: Review, claims: Claims, path: string): Promise<Review> {
  const label = shownPath(path);
  if (claims.subject_kind === "package_identity") {
    const reason = "The attestation is about a package that was taken down, and has no hash to compare.";
    return { ...outcome, gaps: [...outcome.gaps, { subject: label, reason }] };
  }
  const { hash, gaps } = await (await import("../files/subject-hash.ts")).hashLocalCopy(path, claims);
  const details = { ...outcome.details, artifact_hash: hash, subject_matches: hash === claims.sub };
  if (hash === claims.sub) {
    const summary = [...outcome.summary, `The hash of ${label} is its subject.`];
    return { ...outcome, details, summary, gaps: [...outcome.gaps, ...gaps] };
  }
  const mismatch = refusal("subject-mismatch", namedSubject(label), "The attestation is about another artifact.");
  const problem = { ...mismatch, location: { file: path }, notes: [`attested: ${claims.sub}`, `this one: ${hash}`] };
  return { ...outcome, details, problems: [problem, ...outcome.problems] };
}

export const verify = (argument: string, artifact: string | undefined, options: VerifyOptions): Promise<void> =>
  runCommand("verify", { ...options, artifacts: artifact ? [artifact] : [] }, async ({ connection }) => {
    const token = await readToken(argument);
    const issuer = options.issuer?.replace(/\/+$/, "");
    const verification = await (options.jwks
      ? verifyOffline(token, options.jwks, issuer)
      : verifyOnline(token, connection, issuer));
    const { valid, claims, reason = "It is not valid." } = verification;
    if (!valid || !claims) {
      const problems = [refusal("invalid-attestation", namedSubject("attestation"), reason)];
      return { problems, gaps: [], summary: [], details: verification };
    }
    const when = new Date(claims.iat * 1000).toISOString();
    const outcome: Review = {
      ...observeClaims(claims, verification, !options.jwks),
      details: verification,
      summary: [
        `The signature is valid: ${claims.iss} attested ${claims.sub} at ${when}.`,
        `Verdict ${claims.verdict}, risk ${claims.risk}, depth ${claims.depth}, rules ${claims.rules_version}.`,
        ...(options.jwks ? ["Verified offline, so advisories since then were not consulted."] : []),
        ...(artifact ? [] : ["No artifact was given, so no hash was compared."]),
      ],
    };
    return artifact ? withArtifact(outcome, claims, resolve(artifact)) : outcome;
  });
