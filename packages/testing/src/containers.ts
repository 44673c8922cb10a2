// The tests' stores where a Docker engine runs. This has been read against the library's source, and never run.
import { randomUUID } from "node:crypto";
import { freePort, type Store } from "@cupel/embedded-stores";
import { GenericContainer, getContainerRuntimeClient, Wait } from "testcontainers";

export const engineRuns = (): Promise<boolean> => getContainerRuntimeClient().then(Boolean, () => false);

async function start(image: GenericContainer, port: number, url: (address: string) => string): Promise<Store> {
  // Docker would choose another port at every restart, and the services keep the first URL.
  const host = await freePort();
  const container = await image.withExposedPorts({ container: port, host }).start();
  return {
    url: url(`${container.getHost()}:${host}`),
    // The library gives a container no time to end by itself, so this is a kill. Its own `stop` works only once.
    async crash() {
      const client = (await getContainerRuntimeClient()).container;
      await client.stop(client.getById(container.getId()), { timeout: 0 });
    },
    start: () => container.restart(),
    stop: async () => void (await container.stop()),
  };
}

export function startContainers(): Promise<[Store, Store]> {
  // The library publishes a port on every interface.
  const password = randomUUID();
  // The server that initialises the cluster listens on no port, so asking over TCP waits for the real one.
  const postgres = new GenericContainer("postgres:17")
    .withEnvironment({
      POSTGRES_USER: "cupel",
      POSTGRES_PASSWORD: password,
      POSTGRES_INITDB_ARGS: "--locale C -E UTF8",
    })
    .withCommand(["postgres", "-c", "max_connections=300", "-c", "fsync=off"])
    .withWaitStrategy(Wait.forSuccessfulCommand("pg_isready --host 127.0.0.1"));
  const redis = new GenericContainer("redis:8")
    .withCommand(["redis-server", "--save", "", "--maxmemory-policy", "noeviction", "--requirepass", password])
    .withWaitStrategy(Wait.forSuccessfulCommand(`redis-cli -a ${password} ping`));
  return Promise.all([
    start(postgres, 5432, (address) => `postgres://cupel:${password}@${address}/postgres`),
    start(redis, 6379, (address) => `redis://:${password}@${address}`),
  ]);
}
