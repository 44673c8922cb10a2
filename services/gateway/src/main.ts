import { runService } from "@cupel/runtime";
import { withPage } from "@cupel/web";
import { startCoordinator } from "./coordinator.ts";
import { openGateway } from "./gateway.ts";
import { logStoppages } from "./health.ts";
import { createApp } from "./http/app.ts";
import { listen } from "./http/listen.ts";
import { ROUTES } from "./routes/index.ts";

await runService("gateway", async (context) => {
  const gateway = await openGateway(context);
  context.onStop(startCoordinator(gateway));
  context.onStop(logStoppages(gateway));
  context.onStop(await listen(withPage(createApp(ROUTES, gateway)), gateway.settings));
});
