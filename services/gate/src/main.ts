import { httpServer, listenOn, repeat, runService } from "@cupel/runtime";
import { createApp } from "./app.ts";
import { openGate } from "./gate.ts";

await runService("gate", async (context) => {
  const gate = await openGate(context);
  const { settings, shelf, records, log } = gate;
  const stopListening = await listenOn(httpServer(createApp(gate)), settings, "CUPEL_GATE_PORT");
  // Only now is it certain that no other gate uses this port's folder.
  shelf.clear();
  context.onStop(() => shelf.clear());
  const dropOld = (): Promise<void> => records.dropOld(settings.keepDays);
  context.onStop(repeat(600_000, dropOld, (err) => log.warn({ err }, "old records were not dropped")));
  context.onStop(stopListening);
});
