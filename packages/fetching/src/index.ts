export { fetchJob } from "./fetcher.ts";
export { sourceSettings } from "./settings.ts";
