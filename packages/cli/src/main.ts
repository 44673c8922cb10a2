#!/usr/bin/env node
import { VERSION } from "@cupel/runtime/version";
import { Command, CommanderError } from "commander";
import { addClientCommands } from "./client-commands.ts";

// npm runs a checkout's script at the checkout's top, where `check` would pass Cupel's lockfile for the user's.
const { INIT_CWD: typedIn, npm_lifecycle_event: script, npm_package_name: owner } = process.env;
if (typedIn && script === "cupel" && owner === "cupel") process.chdir(typedIn);

const program = new Command("cupel")
  .description("Tells whether a package, repository, agent skill or MCP server is malware, and signs the answer.")
  .version(VERSION)
  .showHelpAfterError("Add --help to see how it is used.")
  .exitOverride();
addClientCommands(program);
// A client's command starts sooner without the operator's.
if (!program.commands.some((command) => command.name() === process.argv[2])) {
  (await import("./operator-commands.ts")).addOperatorCommands(program);
}

await program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof CommanderError)) console.error(`cupel: ${error instanceof Error ? error.message : error}`);
  process.exit(error instanceof CommanderError && error.exitCode === 0 ? 0 : 2);
});
