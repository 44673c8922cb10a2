import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { MiB } from "@cupel/contract";
import { until } from "@cupel/testing/until";
import { expect, onTestFinished, test } from "vitest";
import { Holding, isCrowded } from "../src/http/holding.ts";
import { noteCaller, turnFor } from "../src/http/main-thread.ts";

test("unread replies count against their own caller alone, until the connection closes", async () => {
  const reply = Buffer.alloc(100 * MiB);
  let answered = 0;
  const server = createServer((_request, response) => {
    response.end(reply);
    new Holding("greedy", response).replied();
    answered++;
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  // Two of the three wait behind the first, and are never told of the close.
  const socket = connect(server.address().port, "127.0.0.1");
  socket.write("GET / HTTP/1.1\r\nHost: cupel.test\r\n\r\n".repeat(3));
  await until(() => answered === 3, "the replies");
  const isOver = (caller) => new Holding(caller).isOverShare;
  expect([isOver("greedy"), isOver("honest"), isCrowded()]).toEqual([true, false, true]);
  socket.destroy();
  await until(() => !isOver("greedy") && !isCrowded(), "the memory to be given back");
});

test("after costly work on the main thread a caller pauses, and the others go first", async () => {
  const order = [];
  async function work(caller, cpuMs) {
    noteCaller(caller);
    await turnFor(caller, () => false);
    order.push(caller);
    for (const start = process.cpuUsage(); process.cpuUsage(start).user < cpuMs * 1000; );
  }
  noteCaller("honest");
  await work("greedy", 60);
  const second = work("greedy", 0);
  for (let n = 0; n < 3; n++) await work("honest", 0);
  await second;
  expect(order).toEqual(["greedy", "honest", "honest", "honest", "greedy"]);
});
