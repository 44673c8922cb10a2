import { readdirSync, readFileSync } from "node:fs";
import { SERVICES, SETTINGS as TABLE } from "@cupel/runtime";
import { expect, test } from "vitest";
import { parse, parseAllDocuments } from "yaml";
import { serviceEnv } from "../packages/cli/src/supervisor/service-env.ts";

const at = (path) => new URL(`../${path}`, import.meta.url);
const read = (path) => readFileSync(at(path), "utf8");
const compose = parse(read("docker-compose.yml"), { merge: true });

const sources = ["packages", "services"].flatMap((group) =>
  readdirSync(at(group))
    .filter((name) => name !== "testing")
    .flatMap((name) =>
      readdirSync(at(`${group}/${name}/src`), { recursive: true }).map((file) => `${group}/${name}/src/${file}`),
    )
    .filter((file) => file.endsWith(".ts")),
);
/** Every setting that the code reads. One error code looks like one. */
const inCode = new Set(
  sources.flatMap((file) =>
    [...read(file).matchAll(/(?:"|env\.)(CUPEL_(?!REFUSED_ADDRESS)\w+)/g)].map(([, name]) => name),
  ),
);
const SETTINGS = [
  ...inCode,
  "DATABASE_URL",
  "REDIS_URL",
  "HTTPS_PROXY",
  "HTTP_PROXY",
  "NO_PROXY",
  "NODE_EXTRA_CA_CERTS",
];
/** Of the command and of `cupel up`. */
const OF_NO_SERVICE = ["ANALYZERS", "API_KEY", "CACHE_DIR", "DATA_DIR", "URL"].map((name) => `CUPEL_${name}`);
/** Inside a container the address is fixed, and the port that is published is chosen. */
const isAddress = (name) => /^CUPEL_(HOST|(?!METRICS)\w*PORT)$/.test(name);
const settingsOf = (service) =>
  Object.keys(serviceEnv(service, Object.fromEntries(SETTINGS.map((name) => [name, "x"]))));

test("every setting reaches a service under `cupel up`, and is in the table that the manual is made from", () => {
  expect(inCode.size).toBeGreaterThan(30);
  expect([...inCode].filter((name) => !(name in TABLE))).toEqual([]);
  const passed = new Set([...SERVICES.flatMap(settingsOf), ...OF_NO_SERVICE, "CUPEL_METRICS_PORT"]);
  expect(SETTINGS.filter((name) => !passed.has(name))).toEqual([]);
});

test.each(SERVICES)("Compose gives the %s the settings that `cupel up` does", (service) => {
  const { CUPEL_METRICS_PORT: _, ...environment } = compose.services[service].environment;
  expect(settingsOf(service).filter((name) => !isAddress(name) && !(name in environment))).toEqual([]);
  expect(serviceEnv(service, environment)).toEqual(environment);
  const isWired = (name) =>
    /^(DATABASE_URL|REDIS_URL|CUPEL_(SIGNING_KEY|DATA_DIR|GATE_POLICY))$/.test(name) || isAddress(name);
  const deaf = Object.entries(environment).filter(([name, value]) => value !== null && !value.includes(`\${${name}:`));
  expect(deaf.filter(([name]) => !isWired(name))).toEqual([]);
  expect(compose.services[service].volumes).toContainEqual(
    expect.stringMatching(/^\$\{NODE_EXTRA_CA_CERTS.*\.pem:ro$/),
  );
});

test("Compose builds the image once, and never pulls one of that name", () => {
  const ours = Object.values(compose.services).filter(({ image }) => image === "cupel");
  expect(ours.filter(({ build }) => build)).toHaveLength(1);
  expect(new Set(ours.map(({ pull_policy }) => pull_policy))).toEqual(new Set(["never"]));
});

test.each(SERVICES)("in Kubernetes the %s is scraped with the token, and replaced when it hangs", (service) => {
  const podOf = (file) => parseAllDocuments(read(`infra/kubernetes/${file}.yaml`))[0].toJS().spec.template;
  const [{ ports, livenessProbe }] = podOf(service).spec.containers;
  const [job] = parse(read("infra/prometheus/scrape.yaml")).scrape_configs;
  const kept = new RegExp(`^(?:${job.relabel_configs[0].regex})$`);
  expect(ports.filter(({ name }) => kept.test(`${podOf(service).metadata.labels.service};${name}`))).toHaveLength(1);
  expect(ports.map(({ name }) => name)).toContain(livenessProbe.httpGet.port);

  const { env } = podOf("hardening").spec.containers[0];
  const { name, key } = env.find(({ name }) => name === "CUPEL_METRICS_TOKEN").valueFrom.secretKeyRef;
  expect(job.authorization.credentials_file).toMatch(new RegExp(`/${name}/${key}$`));
  expect(read("docs/operations.md")).toContain(`create secret generic ${name} --from-file ${key}=`);
});
