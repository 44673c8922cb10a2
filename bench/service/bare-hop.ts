// One of three BullMQ workers that do nothing but pass a job on; the last publishes the reply.
import { Queue, Worker } from "bullmq";
import { Redis } from "ioredis";

const [url, from, to] = process.argv.slice(2);
const connection = new Redis(url, { maxRetriesPerRequest: null });
const next = to && new Queue(to, { connection });
const pass = ({ data }) =>
  next ? next.add("job", data, { removeOnComplete: true }) : connection.publish("bare", data.id);
await new Worker(from, async (job) => void (await pass(job)), { connection, concurrency: 32 }).waitUntilReady();
process.on("disconnect", () => process.exit());
process.send("ready");
