export { ConfigError, isMcpConfig, readConfig } from "./config.ts";
export { discoverSetup, type Server, type Setup, type Skill } from "./discover.ts";
export type { Launch, Source } from "./launch/launch.ts";
export { changesBetween, formatLock, type Lock, type Pins, parseLock } from "./lock.ts";
