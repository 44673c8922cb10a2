// A process of its own, so that making its requests does not count against the honest caller's times.
import { apiAt } from "@cupel/testing/api";
import { GREEDY } from "./greedy.ts";

const { name, url, ...keys } = JSON.parse(process.argv[2]);
process.on("disconnect", () => process.exit(0));

async function post(...request) {
  const { status, body } = await apiAt(url).post(...request);
  process.send(status < 400 ? String(status) : `${status} ${body.error?.code ?? body.error}`);
  return status;
}

process.send("started");
await GREEDY[name]({ url, post, ...keys });
