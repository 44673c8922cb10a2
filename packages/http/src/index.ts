export { type Allowance, TOO_LARGE } from "./allowance.ts";
export { type Answer, Client, type Request } from "./client.ts";
export { Network, type NetworkOptions } from "./network.ts";
export type { Reply } from "./reply.ts";
export { Semaphore } from "./semaphore.ts";
export type { TimeLimit } from "./time-limit.ts";
export { invalidReply, unexpectedStatus } from "./trouble.ts";
