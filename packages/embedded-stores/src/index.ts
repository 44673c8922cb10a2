export type { Store, StoreOptions } from "./kinds.ts";
export { freePort, signalTree } from "./machine.ts";
export { obtainProgram } from "./obtain.ts";
export { startPostgres } from "./postgres.ts";
export { startRedis } from "./redis.ts";
